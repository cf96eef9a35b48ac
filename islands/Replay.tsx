import type { JSX } from "preact";
import { VIEWS } from "../components/games/all-views.ts";
import { ReplayPage, type ReplayPageProps } from "../components/play/ReplayPage.tsx";
import type { GameId } from "../game/registry.ts";

export default function Replay(
  { game, ...props }: ReplayPageProps & { game: GameId },
): JSX.Element {
  return <ReplayPage view={VIEWS[game]} {...props} />;
}

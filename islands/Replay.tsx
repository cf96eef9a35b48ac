import type { JSX } from "preact";
import { ReplayPage, type ReplayPageProps } from "../components/play/ReplayPage.tsx";
import { VIEWS } from "../components/views.ts";
import type { GameId } from "../game/registry.ts";

export default function Replay(
  { game, ...props }: ReplayPageProps & { game: GameId },
): JSX.Element {
  return <ReplayPage view={VIEWS[game]} {...props} />;
}

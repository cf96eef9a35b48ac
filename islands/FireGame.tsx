import type { JSX } from "preact";
import type { Setup } from "../client/play/setup.ts";
import { fireView } from "../components/games/fire/view.ts";
import { GamePage } from "../components/play/GamePage.tsx";

export default function FireGame({ setup }: { setup: Setup }): JSX.Element {
  return <GamePage view={fireView} setup={setup} />;
}

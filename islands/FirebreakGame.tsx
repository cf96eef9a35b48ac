import type { JSX } from "preact";
import type { Setup } from "../client/play/setup.ts";
import { firebreakView } from "../components/games/firebreak/view.ts";
import { GamePage } from "../components/play/GamePage.tsx";

export default function FirebreakGame({ setup }: { setup: Setup }): JSX.Element {
  return <GamePage view={firebreakView} setup={setup} />;
}

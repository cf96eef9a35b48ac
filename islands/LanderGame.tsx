import type { JSX } from "preact";
import type { Setup } from "../client/play/setup.ts";
import { landerView } from "../components/games/lander/view.ts";
import { GamePage } from "../components/play/GamePage.tsx";

export default function LanderGame({ setup }: { setup: Setup }): JSX.Element {
  return <GamePage view={landerView} setup={setup} />;
}

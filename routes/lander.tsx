import type { JSX } from "preact";
import type { Setup } from "../client/setup.ts";
import { landerView } from "../components/lander/view.ts";
import LanderGame from "../islands/LanderGame.tsx";
import type { Handlers, PageProps } from "../server/context.ts";
import { playHandler } from "../server/pages/play.ts";

export const handler: Handlers<Setup> = playHandler(landerView.game, landerView.aim);

export default function LanderPage({ data }: PageProps<Setup>): JSX.Element {
  return <LanderGame setup={data} />;
}

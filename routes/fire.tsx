import type { JSX } from "preact";
import type { Setup } from "../client/setup.ts";
import { fireView } from "../components/fire/view.ts";
import FireGame from "../islands/FireGame.tsx";
import type { Handlers, PageProps } from "../server/context.ts";
import { playHandler } from "../server/pages/play.ts";

export const handler: Handlers<Setup> = playHandler(fireView.game, fireView.aim);

export default function FirePage({ data }: PageProps<Setup>): JSX.Element {
  return <FireGame setup={data} />;
}

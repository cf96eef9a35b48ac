import type { JSX } from "preact";
import { Bots, type BotsProps } from "../../../components/rooms/results/Bots.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { showBots } from "../../../server/pages/bots.ts";

export const handler: Handlers<BotsProps> = pageHandlers({ GET: showBots });

export default function BotsPage({ data }: PageProps<BotsProps>): JSX.Element {
  return <Bots {...data} />;
}

import type { JSX } from "preact";
import { PlayerPage, type PlayerPageProps } from "../../../components/admin/PlayerPage.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { actFromPage, showPlayer } from "../../../server/pages/admin.ts";

export const handler: Handlers<PlayerPageProps> = pageHandlers({
  GET: showPlayer,
  POST: actFromPage,
});

export default function AdminPlayerPage({ data }: PageProps<PlayerPageProps>): JSX.Element {
  return <PlayerPage {...data} />;
}

import type { JSX } from "preact";
import { Overview, type OverviewProps } from "../components/admin/Overview.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { actFromPage, showOverview } from "../server/pages/admin.ts";

export const handler: Handlers<OverviewProps> = pageHandlers({
  GET: showOverview,
  POST: actFromPage,
});

export default function AdminPage({ data }: PageProps<OverviewProps>): JSX.Element {
  return <Overview {...data} />;
}

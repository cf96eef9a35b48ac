import type { JSX } from "preact";
import { Dashboard } from "../components/admin/Dashboard.tsx";
import { KeyForm } from "../components/admin/KeyForm.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { type AdminPage, postToAdminPage, showAdminPage } from "../server/pages/admin.ts";

export const handler: Handlers<AdminPage> = pageHandlers({
  GET: showAdminPage,
  POST: postToAdminPage,
});

export default function Admin({ data }: PageProps<AdminPage>): JSX.Element {
  return "overview" in data ? <Dashboard {...data.overview} /> : <KeyForm {...data} />;
}

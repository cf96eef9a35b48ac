import type { JSX } from "preact";
import { Entry, type EntryProps } from "../../components/site/Entry.tsx";
import { adminPages } from "../../protocol/paths.ts";
import { SESSION_HOURS } from "../../server/admin/access.ts";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { admitAdmin } from "../../server/http/features/admin.ts";
import { entryHandlers } from "../../server/pages/entry.ts";

export const handler: Handlers<EntryProps> = entryHandlers(
  () => ({
    title: "Open the admin’s page",
    explanation: `This link works once. It opens the page here for ${SESSION_HOURS} hours.`,
    button: "Open the page",
    isForBanned: true,
  }),
  async (ctx, key) => {
    await admitAdmin(ctx, key);
    return adminPages.overview();
  },
);

export default function AdminEntryPage({ data }: PageProps<EntryProps>): JSX.Element {
  return <Entry {...data} />;
}

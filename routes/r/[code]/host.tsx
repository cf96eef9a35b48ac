import type { JSX } from "preact";
import { Entry, type EntryProps } from "../../../components/site/Entry.tsx";
import { roomPages } from "../../../protocol/paths.ts";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { roomAsked } from "../../../server/http/features/rooms.ts";
import { callerOf } from "../../../server/http/guards/admission.ts";
import { entryHandlers } from "../../../server/pages/entry.ts";
import { becomeHost } from "../../../server/rooms/hosting.ts";
import { isHost } from "../../../server/rooms/rooms.ts";

export const handler: Handlers<EntryProps> = entryHandlers(
  async (ctx) => ({
    title: `Host ${(await roomAsked(ctx)).snapshot.room.title}`,
    explanation:
      "This link makes this device a host of the room, who can run, change and erase it.",
    button: "Become a host",
  }),
  async (ctx, key) => {
    const { snapshot, code, playerId } = await roomAsked(ctx);
    if (!isHost(snapshot, playerId)) {
      await becomeHost(ctx.state.site.rooms.store, await callerOf(ctx), code, key);
    }
    return roomPages.room(code);
  },
);

export default function HostEntryPage({ data }: PageProps<EntryProps>): JSX.Element {
  return <Entry {...data} />;
}

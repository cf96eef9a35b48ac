import { roomPages } from "../../../protocol/paths.ts";
import { becomeHost } from "../../../rooms/hosting.ts";
import { seeOther } from "../../../server/body.ts";
import { type Handlers, only } from "../../../server/context.ts";
import { welcome } from "../../../server/cookie.ts";
import { roomAsked } from "../../../server/rooms.ts";

/** It leads straight on, which takes the key out of an address bar that may be on a projector. */
export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, code } = await roomAsked(ctx);
    const key = ctx.url.searchParams.get("key")?.match(/^\w*/)?.[0] ?? "";
    await becomeHost(ctx.state.site.rooms, snapshot.room, await welcome(ctx), key);
    return seeOther(roomPages.room(code));
  },
});

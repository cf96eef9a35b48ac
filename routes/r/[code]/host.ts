import { roomPages } from "../../../protocol/paths.ts";
import { callerOf } from "../../../server/http/admission.ts";
import { seeOther } from "../../../server/http/body.ts";
import { type Handlers, only } from "../../../server/http/context.ts";
import { roomAsked } from "../../../server/http/rooms.ts";
import { becomeHost } from "../../../server/rooms/hosting.ts";
import { isHost } from "../../../server/rooms/rooms.ts";

/** It leads straight on, which takes the key out of an address bar that may be on a projector. */
export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, code, playerId } = await roomAsked(ctx);
    const key = ctx.url.searchParams.get("key")?.match(/^\w*/)?.[0] ?? "";
    const caller = await callerOf(ctx);
    if (!isHost(snapshot, playerId)) {
      await becomeHost(ctx.state.site.rooms.store, caller, code, key);
    }
    return seeOther(roomPages.room(code));
  },
});

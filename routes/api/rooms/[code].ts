import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { hostUrlOf } from "../../../server/http/features/rooms.ts";
import { chargeAddress } from "../../../server/http/guards/admission.ts";
import { streamJson } from "../../../server/http/messages/body.ts";
import { changeRoom } from "../../../server/rooms/change-room.ts";
import { eraseRoom } from "../../../server/rooms/erasure.ts";
import { resultsUrlOf, wholeRoomJson } from "../../../server/rooms/views/view.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}", {
  GET(asked) {
    const { ctx, arcade, snapshot } = asked;
    // These rows are cached, so they cost far less than rows read from the database.
    const rows = snapshot.seats.length * snapshot.room.heats.length;
    chargeAddress(ctx, "addressReads", Math.floor(rows / 500));
    return streamJson(wholeRoomJson(snapshot, asked, arcade.now()));
  },

  async PATCH({ ctx, rooms, caller, code, origin, body }) {
    const room = await changeRoom(rooms, caller, code, body);
    return { code, hostUrl: hostUrlOf(ctx, room), resultsUrl: resultsUrlOf(room, origin) };
  },

  async DELETE({ ctx, store, caller, code }) {
    await ctx.state.site.backups?.keepRoom(code);
    await eraseRoom(store, caller, code);
  },
});

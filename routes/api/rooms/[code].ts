import { RoomChange, type RoomKeys } from "../../../protocol/rooms.ts";
import { chargeAddress } from "../../../server/http/admission.ts";
import { noContent, readJson, streamJson } from "../../../server/http/body.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { only } from "../../../server/http/handlers.ts";
import { hostUrlOf, hostVisit, insiderVisit } from "../../../server/http/rooms.ts";
import { changeRoom } from "../../../server/rooms/change-room.ts";
import { eraseRoom } from "../../../server/rooms/erasure.ts";
import { resultsUrlOf, wholeRoomJson } from "../../../server/rooms/view.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const visit = await insiderVisit(ctx);
    const { snapshot } = visit;
    // These rows are remembered, and cost a small part of those that are read.
    const rows = snapshot.seats.length * snapshot.room.heats.length;
    chargeAddress(ctx, "addressReads", Math.floor(rows / 500));
    return streamJson(wholeRoomJson(snapshot, visit, ctx.state.site.arcade.now()));
  },

  async PATCH(ctx) {
    const { caller, code, origin } = await hostVisit(ctx);
    const change = await readJson(ctx.req, RoomChange);
    const room = await changeRoom(ctx.state.site.rooms, caller, code, change);
    const links = { hostUrl: hostUrlOf(ctx, room), resultsUrl: resultsUrlOf(room, origin) };
    return Response.json({ code, ...links } satisfies RoomKeys);
  },

  async DELETE(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    await ctx.state.site.backups?.keepRoom(code);
    await eraseRoom(store, caller, code);
    return noContent();
  },
});

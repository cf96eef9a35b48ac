import { RoomChange, type RoomKeys } from "../../../protocol/rooms.ts";
import { eraseRoom } from "../../../rooms/erasure.ts";
import { changeRoom } from "../../../rooms/hosting.ts";
import { viewOf } from "../../../rooms/view.ts";
import { chargeAddress } from "../../../server/admission.ts";
import { noContent, readJson } from "../../../server/body.ts";
import { type Handlers, only } from "../../../server/context.ts";
import { asHost, asInsider, hostUrlOf } from "../../../server/rooms.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, playerId } = await asInsider(ctx);
    const view = viewOf(snapshot, playerId);
    // These rows are remembered, and cost a small part of those that are read.
    const rows = view.heats.reduce((sum, { finishers }) => sum + finishers, view.members);
    chargeAddress(ctx, "addressReads", Math.floor(rows / 500));
    return Response.json(view);
  },

  async PATCH(ctx) {
    const { code, playerId } = await asHost(ctx);
    const change = await readJson(ctx.req, RoomChange);
    const room = await changeRoom(ctx.state.site.rooms, code, playerId, change);
    return Response.json({ code, hostUrl: hostUrlOf(ctx, room) } satisfies RoomKeys);
  },

  async DELETE(ctx) {
    await eraseRoom(ctx.state.site.arcade.store, (await asHost(ctx)).code);
    return noContent();
  },
});

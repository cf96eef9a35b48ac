import { RoomChange, type RoomKeys } from "../../../protocol/rooms.ts";
import { chargeAddress } from "../../../server/http/admission.ts";
import { noContent, readJson } from "../../../server/http/body.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { only } from "../../../server/http/handlers.ts";
import { hostUrlOf, hostVisit, insiderVisit } from "../../../server/http/rooms.ts";
import { eraseRoom } from "../../../server/rooms/erasure.ts";
import { changeRoom } from "../../../server/rooms/hosting.ts";
import { viewOf } from "../../../server/rooms/view.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, playerId } = await insiderVisit(ctx);
    const view = viewOf(snapshot, playerId);
    // These rows are remembered, and cost a small part of those that are read.
    const rows = view.heats.reduce((sum, { finishers }) => sum + finishers, view.members);
    chargeAddress(ctx, "addressReads", Math.floor(rows / 500));
    return Response.json(view);
  },

  async PATCH(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    const change = await readJson(ctx.req, RoomChange);
    const room = await changeRoom(store, caller, code, change);
    return Response.json({ code, hostUrl: hostUrlOf(ctx, room) } satisfies RoomKeys);
  },

  async DELETE(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    await eraseRoom(store, caller, code);
    return noContent();
  },
});

import { Problem } from "../../../../protocol/problem.ts";
import { NewClaim } from "../../../../protocol/rooms.ts";
import { callerOf } from "../../../../server/http/admission.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { roomAsked } from "../../../../server/http/rooms.ts";
import { claimOf, claimSeat } from "../../../../server/rooms/claims.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, playerId } = await roomAsked(ctx);
    const claim = claimOf(snapshot, playerId);
    if (!claim) throw new Problem("not-found", "You have no request waiting in this room.");
    return Response.json(claim);
  },

  async POST(ctx) {
    const { code } = await roomAsked(ctx);
    const { name } = await readJson(ctx.req, NewClaim);
    const claim = await claimSeat(ctx.state.site.rooms, await callerOf(ctx), code, name);
    return Response.json(claim, { status: 201 });
  },
});

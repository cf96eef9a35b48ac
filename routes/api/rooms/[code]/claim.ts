import { Problem } from "../../../../protocol/problem.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { claimOf, claimSeat } from "../../../../server/rooms/members/claims.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/claim", {
  GET({ snapshot, playerId }) {
    const claim = claimOf(snapshot, playerId);
    if (!claim) throw new Problem("not-found", "You have no request waiting in this room.");
    return claim;
  },

  POST: ({ rooms, caller, code, body }) => claimSeat(rooms, caller, code, body.name),
});

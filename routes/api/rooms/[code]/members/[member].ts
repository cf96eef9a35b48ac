import type { Handlers } from "../../../../../server/http/context.ts";
import { endpoints } from "../../../../../server/http/endpoints.ts";
import { removeMember } from "../../../../../server/rooms/erasure.ts";
import { changeMember } from "../../../../../server/rooms/members/members.ts";
import { isHost, refuseUnlessHost, seatOf } from "../../../../../server/rooms/rooms.ts";
import { findSeat } from "../../../../../server/rooms/snapshot.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}", {
  PATCH({ rooms, caller, snapshot, code, playerId, params: { member }, body }) {
    if (seatOf(snapshot, playerId)?.value.id !== member) refuseUnlessHost(snapshot, playerId);
    return changeMember(rooms, caller, code, member, body);
  },

  async DELETE({ ctx, rooms, caller, snapshot, code, playerId, params: { member }, query }) {
    const seat = findSeat(snapshot.seats, member)?.value;
    // Someone who leaves is never restored, so no copy is made of them.
    if (seat && seat.playerId !== playerId && isHost(snapshot, playerId)) {
      await ctx.state.site.backups?.keepMember(code, seat.id);
    }
    await removeMember(rooms, caller, code, member, !!query.strike);
  },
});

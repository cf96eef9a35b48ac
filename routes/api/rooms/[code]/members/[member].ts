import type { Handlers } from "../../../../../server/http/context.ts";
import { endpoints } from "../../../../../server/http/endpoints.ts";
import { removeMember } from "../../../../../server/rooms/erasure.ts";
import { changeMember } from "../../../../../server/rooms/members/members.ts";
import { refuseUnlessHost, seatOf } from "../../../../../server/rooms/rooms.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}", {
  PATCH({ rooms, caller, snapshot, code, playerId, params: { member }, body }) {
    if (seatOf(snapshot, playerId)?.value.id !== member) refuseUnlessHost(snapshot, playerId);
    return changeMember(rooms, caller, code, member, body);
  },

  DELETE: ({ rooms, caller, code, params, query }) =>
    removeMember(rooms, caller, code, params.member, !!query.strike),
});

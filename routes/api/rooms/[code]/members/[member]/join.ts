import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { joinSeats } from "../../../../../../server/rooms/members/claims.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}/join", {
  POST: ({ rooms, caller, code, params, body }) =>
    joinSeats(rooms, caller, code, [params.member, body.member]),
});

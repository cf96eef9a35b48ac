import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { grantClaim, refuseClaim } from "../../../../../../server/rooms/members/claims.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}/claim", {
  POST: ({ rooms, caller, code, params, body }) =>
    grantClaim(rooms, caller, code, params.member, body.pin),
  DELETE: ({ rooms, caller, code, params }) => refuseClaim(rooms, caller, code, params.member),
});

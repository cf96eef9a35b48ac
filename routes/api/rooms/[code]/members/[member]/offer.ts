import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { offerLevel, setOffer } from "../../../../../../server/rooms/members/offers.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}/offer", {
  POST: ({ rooms, caller, code, params, body }) =>
    offerLevel(rooms, caller, code, params.member, body.level),
  DELETE: ({ rooms, caller, code, params }) => setOffer(rooms, caller, code, params.member),
});

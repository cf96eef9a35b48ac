import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { reviewMark } from "../../../../../../server/rooms/class/reviews.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}/mark", {
  PATCH: ({ rooms, caller, code, params, body }) =>
    reviewMark(rooms, caller, code, params.member, body),
});

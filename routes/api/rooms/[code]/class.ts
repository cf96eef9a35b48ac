import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { changeClass } from "../../../../server/rooms/class/reviews.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/class", {
  PATCH: ({ store, caller, code, body }) => changeClass(store, caller, code, body),
});

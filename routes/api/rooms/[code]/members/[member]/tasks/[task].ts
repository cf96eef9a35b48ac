import type { Handlers } from "../../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../../server/http/endpoints.ts";
import { reviewWork, workOfPupil } from "../../../../../../../server/rooms/class/reviews.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}/tasks/{task}", {
  GET: ({ store, snapshot, params, query }) => workOfPupil(store, snapshot, params, !query.only),

  PATCH: ({ rooms, caller, code, params, body }) => reviewWork(rooms, caller, code, params, body),
});

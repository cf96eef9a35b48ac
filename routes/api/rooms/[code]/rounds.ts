import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { startRound } from "../../../../server/rooms/live/friends.ts";
import { planOf } from "../../../../server/rooms/views/view.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/rounds", {
  POST: async ({ rooms, caller, code, body }) =>
    planOf(await startRound(rooms, caller, code, body)),
});

import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { addHeat } from "../../../../server/rooms/heats/heats.ts";
import { planOf } from "../../../../server/rooms/views/view.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats", {
  POST: async ({ store, caller, code, body }) => planOf(await addHeat(store, caller, code, body)),
});

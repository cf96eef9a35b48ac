import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { startCup } from "../../../../server/rooms/heats/cups.ts";
import { planOf } from "../../../../server/rooms/views/view.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/cup", {
  async POST({ store, caller, code, body }) {
    return { heats: (await startCup(store, caller, code, body)).map(planOf) };
  },
});

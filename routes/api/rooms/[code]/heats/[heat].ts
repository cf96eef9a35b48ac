import type { Handlers } from "../../../../../server/http/context.ts";
import { endpoints } from "../../../../../server/http/endpoints.ts";
import { cancelHeat } from "../../../../../server/rooms/heats/cancelling.ts";
import { changeHeat } from "../../../../../server/rooms/heats/heats.ts";
import { planOf } from "../../../../../server/rooms/views/view.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats/{heat}", {
  async PATCH({ store, caller, code, params, body }) {
    return planOf(await changeHeat(store, caller, code, params.heat, body));
  },

  DELETE: ({ store, caller, code, params }) => cancelHeat(store, caller, code, params.heat),
});

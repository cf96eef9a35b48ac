import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { callerOf } from "../../../server/http/guards/admission.ts";
import { levelAsked, publicLevel } from "../../../server/levels/catalogue.ts";
import { setWithdrawn } from "../../../server/levels/sharing.ts";

export const handler: Handlers = endpoints("/api/levels/{id}", {
  GET: async ({ store, params }) => publicLevel(store, await levelAsked(store, params.id)),
  DELETE: async ({ ctx, store, params }) =>
    setWithdrawn(store, await callerOf(ctx), params.id, true),
});

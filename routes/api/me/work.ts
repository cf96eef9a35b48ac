import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { chargeAddress } from "../../../server/http/guards/admission.ts";
import { syncWork } from "../../../server/work/sync.ts";

export const handler: Handlers = endpoints("/api/me/work", {
  POST: ({ ctx, store, caller, body }) =>
    syncWork(store, caller, body, (items) => chargeAddress(ctx, "addressRuns", items)),
});

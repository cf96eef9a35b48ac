import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { runAsked } from "../../../server/http/features/runs.ts";
import { chargeAddress } from "../../../server/http/guards/admission.ts";

export const handler: Handlers = endpoints("/api/runs/{run}", {
  GET({ ctx }) {
    chargeAddress(ctx, "addressRuns");
    return runAsked(ctx);
  },
});

import { chargeAddress } from "../../../server/http/admission.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { runAsked } from "../../../server/http/runs.ts";

export const handler: Handlers = endpoints("/api/runs/{run}", {
  GET({ ctx }) {
    chargeAddress(ctx, "addressRuns");
    return runAsked(ctx);
  },
});

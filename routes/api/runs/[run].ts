import { chargeAddress } from "../../../server/admission.ts";
import { type Handlers, only } from "../../../server/context.ts";
import { runAsked } from "../../../server/runs.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    chargeAddress(ctx, "addressRuns");
    return Response.json(await runAsked(ctx));
  },
});

import { chargeAddress } from "../../../server/http/admission.ts";
import { type Handlers, only } from "../../../server/http/context.ts";
import { runAsked } from "../../../server/http/runs.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    chargeAddress(ctx, "addressRuns");
    return Response.json(await runAsked(ctx));
  },
});

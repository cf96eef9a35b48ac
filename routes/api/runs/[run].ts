import { chargeAddress } from "../../../server/http/admission.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { only } from "../../../server/http/handlers.ts";
import { runAsked } from "../../../server/http/runs.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    chargeAddress(ctx, "addressRuns");
    return Response.json(await runAsked(ctx));
  },
});

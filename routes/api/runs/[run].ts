import { readRun } from "../../../leaderboard/runs.ts";
import { chargeAddress } from "../../../server/admission.ts";
import { type Handlers, only } from "../../../server/context.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    chargeAddress(ctx, "addressRuns");
    return Response.json(await readRun(ctx.state.site.arcade.store, ctx.params.run));
  },
});

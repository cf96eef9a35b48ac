import { ScoreRequest } from "../../protocol/requests.ts";
import { submitRun } from "../../leaderboard/submit.ts";
import { storagePayer } from "../../server/admission.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { playerOf } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const submission = await readJson(ctx.req, ScoreRequest);
    const { arcade } = ctx.state.site;
    const playerId = await playerOf(ctx);
    const { receipt, created } = await submitRun(arcade, playerId, submission, storagePayer(ctx));
    return Response.json(receipt, { status: created ? 201 : 200 });
  },
});

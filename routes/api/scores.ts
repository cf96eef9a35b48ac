import { ScoreRequest } from "../../protocol/requests.ts";
import { submitRun } from "../../leaderboard/submit.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { playerOf } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const submission = await readJson(ctx.req, ScoreRequest);
    const playerId = await playerOf(ctx);
    const { receipt, created } = await submitRun(ctx.state.site.arcade, playerId, submission);
    return Response.json(receipt, { status: created ? 201 : 200 });
  },
});

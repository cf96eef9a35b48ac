import { ScoreRequest } from "../../leaderboard/schemas.ts";
import { submitRun } from "../../leaderboard/submit.ts";
import { readJson } from "../(_lib)/body.ts";
import { type Handlers, only } from "../(_lib)/context.ts";
import { playerOf } from "../(_lib)/cookie.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const submission = await readJson(ctx.req, ScoreRequest);
    const playerId = await playerOf(ctx);
    const { receipt, created } = await submitRun(ctx.state.site.arcade, playerId, submission);
    return Response.json(receipt, { status: created ? 201 : 200 });
  },
});

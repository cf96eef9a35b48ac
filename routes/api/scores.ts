import { ScoreRequest } from "../../protocol/requests.ts";
import { submitRun } from "../../leaderboard/submit.ts";
import { readClaims } from "../../protocol/ticket.ts";
import { submitToHeat } from "../../rooms/runs.ts";
import { storagePayer } from "../../server/admission.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { playerOf } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const submission = await readJson(ctx.req, ScoreRequest);
    const { arcade, rooms } = ctx.state.site;
    const sent = [playerOf(ctx), submission, storagePayer(ctx)] as const;
    const { receipt, created } = readClaims(submission.ticket).room
      ? await submitToHeat(rooms, ...sent)
      : await submitRun(arcade, ...sent);
    return Response.json(receipt, { status: created ? 201 : 200 });
  },
});

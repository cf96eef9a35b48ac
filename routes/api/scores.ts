import { ScoreRequest } from "../../protocol/requests.ts";
import { readClaims } from "../../protocol/ticket.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { senderOf } from "../../server/http/admission.ts";
import { readJson } from "../../server/http/body.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { submitToHeat } from "../../server/rooms/runs.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const submission = await readJson(ctx.req, ScoreRequest);
    const { arcade, rooms } = ctx.state.site;
    const { receipt, created } = readClaims(submission.ticket).room
      ? await submitToHeat(arcade, rooms, senderOf(ctx), submission)
      : await submitRun(arcade, senderOf(ctx), submission);
    return Response.json(receipt, { status: created ? 201 : 200 });
  },
});

import { readClaims } from "../../protocol/ticket.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { senderOf } from "../../server/http/admission.ts";
import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { submitToHeat } from "../../server/rooms/runs.ts";

export const handler: Handlers = endpoints("/api/scores", {
  async POST({ ctx, arcade, rooms, body }) {
    const { receipt, created } = readClaims(body.ticket).room
      ? await submitToHeat(arcade, rooms, senderOf(ctx), body)
      : await submitRun(arcade, senderOf(ctx), body);
    return { answer: receipt, created };
  },
});

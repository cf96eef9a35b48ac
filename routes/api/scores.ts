import { readClaims } from "../../protocol/ticket.ts";
import { submitRun } from "../../server/boards/submit.ts";
import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { senderOf } from "../../server/http/guards/admission.ts";
import { submitToHeat } from "../../server/rooms/heats/runs.ts";

export const handler: Handlers = endpoints("/api/scores", {
  async POST({ ctx, arcade, rooms, body }) {
    const { receipt, created } = readClaims(body.ticket).room
      ? await submitToHeat(arcade, rooms, senderOf(ctx), body)
      : await submitRun(arcade, senderOf(ctx), body);
    return { answer: receipt, created };
  },
});

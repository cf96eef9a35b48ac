import { readClaims } from "../../protocol/ticket.ts";
import { submitRun } from "../../server/boards/submit.ts";
import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { senderOf } from "../../server/http/guards/admission.ts";
import { noteRace } from "../../server/rivals/racing.ts";
import { submitToHeat } from "../../server/rooms/heats/runs.ts";

export const handler: Handlers = endpoints("/api/scores", {
  async POST({ ctx, arcade, rooms, body }) {
    const sender = senderOf(ctx);
    const { receipt, created } = readClaims(body.ticket).room
      ? await submitToHeat(arcade, rooms, sender, body)
      : await submitRun(arcade, sender, body);
    const rivals = body.raced && await noteRace(arcade.store, sender, receipt.runId, body.raced);
    return { answer: { ...receipt, rivals }, created };
  },
});

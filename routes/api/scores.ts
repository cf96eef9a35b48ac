import { readClaims } from "../../protocol/ticket.ts";
import { submitRun } from "../../server/boards/submit.ts";
import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { senderOf } from "../../server/http/guards/admission.ts";
import { amongPeople, rivalsMade, startRace } from "../../server/rivals/racing.ts";
import { submitToHeat } from "../../server/rooms/heats/runs.ts";

export const handler: Handlers = endpoints("/api/scores", {
  async POST({ ctx, arcade, rooms, body }) {
    const [sender, claims] = [senderOf(ctx), readClaims(body.ticket)];
    const raced = body.raced && amongPeople(claims, body.raced);
    const { receipt, created } = claims.room
      ? await submitToHeat(arcade, rooms, sender, body)
      : await submitRun(arcade, sender, body, (tx, run) => raced && startRace(tx, run, raced));
    const rivals = raced && await rivalsMade(arcade.store, receipt.runId, raced);
    return { answer: { ...receipt, rivals }, created };
  },
});

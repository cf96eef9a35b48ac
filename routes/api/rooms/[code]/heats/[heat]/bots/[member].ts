import type { Handlers } from "../../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../../server/http/endpoints.ts";
import { chargeAddress } from "../../../../../../../server/http/guards/admission.ts";
import { botHeatNumbered, handInAsked } from "../../../../../../../server/rooms/bots/hand-ins.ts";
import { keepRounds } from "../../../../../../../server/rooms/bots/tournament.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats/{heat}/bots/{member}", {
  GET: ({ rooms, snapshot, playerId, params: { heat, member } }) =>
    handInAsked(rooms, snapshot, botHeatNumbered(snapshot.room, heat), playerId, member),

  POST({ ctx, rooms, caller, snapshot, params, body }) {
    chargeAddress(ctx, "addressWrites", body.rounds.length);
    // These are a whole class's runs, which one player's allowance would not hold.
    const pay = (bytes: number) => chargeAddress(ctx, "addressBytes", bytes);
    const payForGround = () => chargeAddress(ctx, "addressGrounds");
    return keepRounds(rooms, { ...caller, pay }, snapshot, params, body, payForGround);
  },
});

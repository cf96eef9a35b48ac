import { RoundsRun } from "../../../../../../../protocol/tournaments.ts";
import { chargeAddress } from "../../../../../../../server/http/admission.ts";
import { noContent, readJson } from "../../../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../../../server/http/context.ts";
import { only } from "../../../../../../../server/http/handlers.ts";
import { hostVisit, insiderVisit } from "../../../../../../../server/http/rooms.ts";
import { botHeatNumbered, handInAsked } from "../../../../../../../server/rooms/hand-ins.ts";
import { keepRounds } from "../../../../../../../server/rooms/tournament.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, playerId } = await insiderVisit(ctx);
    const heat = botHeatNumbered(snapshot.room, ctx.params.heat);
    return Response.json(
      await handInAsked(ctx.state.site.rooms, snapshot, heat, playerId, ctx.params.member),
    );
  },

  async POST(ctx) {
    const { snapshot, caller } = await hostVisit(ctx);
    const sent = await readJson(ctx.req, RoundsRun);
    chargeAddress(ctx, "addressWrites", sent.rounds.length);
    // These are a whole class's runs, which one player's allowance would not hold.
    const pay = (bytes: number) => chargeAddress(ctx, "addressBytes", bytes);
    const payForGround = () => chargeAddress(ctx, "addressGrounds");
    await keepRounds(
      ctx.state.site.rooms,
      { ...caller, pay },
      snapshot,
      ctx.params,
      sent,
      payForGround,
    );
    return noContent();
  },
});

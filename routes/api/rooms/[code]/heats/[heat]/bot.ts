import { NewHandIn } from "../../../../../../protocol/tournaments.ts";
import { callerOf } from "../../../../../../server/http/admission.ts";
import { readJson } from "../../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { insiderVisit } from "../../../../../../server/http/rooms.ts";
import { botHeatNumbered, handIn, handInAsked } from "../../../../../../server/rooms/hand-ins.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, playerId } = await insiderVisit(ctx);
    const heat = botHeatNumbered(snapshot.room, ctx.params.heat);
    return Response.json(await handInAsked(ctx.state.site.rooms, snapshot, heat, playerId));
  },

  async PUT(ctx) {
    const { code } = await insiderVisit(ctx);
    const { source } = await readJson(ctx.req, NewHandIn);
    const { rooms } = ctx.state.site;
    const { held, created } = await handIn(
      rooms,
      await callerOf(ctx),
      code,
      ctx.params.heat,
      source,
    );
    return Response.json(held, { status: created ? 201 : 200 });
  },
});

import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../../../server/http/rooms.ts";
import { botHeatNumbered } from "../../../../../../server/rooms/hand-ins.ts";
import { tournamentOf } from "../../../../../../server/rooms/tournament.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { store, snapshot } = await hostVisit(ctx);
    return Response.json(
      await tournamentOf(store, snapshot, botHeatNumbered(snapshot.room, ctx.params.heat)),
    );
  },
});

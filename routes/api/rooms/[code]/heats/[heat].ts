import { HeatChange } from "../../../../../protocol/rooms.ts";
import { noContent, readJson } from "../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../server/http/context.ts";
import { only } from "../../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../../server/http/rooms.ts";
import { cancelHeat } from "../../../../../server/rooms/cancelling.ts";
import { changeHeat } from "../../../../../server/rooms/heats.ts";
import { planOf } from "../../../../../server/rooms/view.ts";

export const handler: Handlers = only({
  async PATCH(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    const change = await readJson(ctx.req, HeatChange);
    const heat = await changeHeat(store, caller, code, ctx.params.heat, change);
    return Response.json(planOf(heat));
  },

  async DELETE(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    await cancelHeat(store, caller, code, ctx.params.heat);
    return noContent();
  },
});

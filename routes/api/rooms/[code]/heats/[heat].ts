import { HeatChange } from "../../../../../protocol/rooms.ts";
import { cancelHeat, changeHeat } from "../../../../../rooms/heats.ts";
import { planOf } from "../../../../../rooms/view.ts";
import { noContent, readJson } from "../../../../../server/body.ts";
import { type Handlers, only } from "../../../../../server/context.ts";
import { asHost } from "../../../../../server/rooms.ts";

export const handler: Handlers = only({
  async PATCH(ctx) {
    const { code } = await asHost(ctx);
    const change = await readJson(ctx.req, HeatChange);
    const heat = await changeHeat(ctx.state.site.rooms, code, ctx.params.heat, change);
    return Response.json(planOf(heat));
  },

  async DELETE(ctx) {
    await cancelHeat(ctx.state.site.rooms, (await asHost(ctx)).code, ctx.params.heat);
    return noContent();
  },
});

import { NewHeat } from "../../../../protocol/rooms.ts";
import { addHeat } from "../../../../rooms/heats.ts";
import { planOf } from "../../../../rooms/view.ts";
import { readJson } from "../../../../server/body.ts";
import { type Handlers, only } from "../../../../server/context.ts";
import { asHost } from "../../../../server/rooms.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { code } = await asHost(ctx);
    const heat = await addHeat(ctx.state.site.rooms, code, await readJson(ctx.req, NewHeat));
    return Response.json(planOf(heat), { status: 201 });
  },
});

import { startCup } from "../../../../rooms/heats.ts";
import { planOf } from "../../../../rooms/view.ts";
import { type Handlers, only } from "../../../../server/context.ts";
import { asHost } from "../../../../server/rooms.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const heats = await startCup(ctx.state.site.rooms, (await asHost(ctx)).code);
    return Response.json({ heats: heats.map(planOf) }, { status: 201 });
  },
});

import { NewHeat } from "../../../../protocol/rooms.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../server/http/rooms.ts";
import { addHeat } from "../../../../server/rooms/heats.ts";
import { planOf } from "../../../../server/rooms/view.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    const heat = await addHeat(store, caller, code, await readJson(ctx.req, NewHeat));
    return Response.json(planOf(heat), { status: 201 });
  },
});

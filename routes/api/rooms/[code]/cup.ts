import { NewCup } from "../../../../protocol/rooms.ts";
import { readJsonIfMeant } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../server/http/rooms.ts";
import { startCup } from "../../../../server/rooms/cups.ts";
import { planOf } from "../../../../server/rooms/view.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    const heats = await startCup(store, caller, code, await readJsonIfMeant(ctx.req, NewCup));
    return Response.json({ heats: heats.map(planOf) }, { status: 201 });
  },
});

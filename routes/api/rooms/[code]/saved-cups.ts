import { CupSaving } from "../../../../protocol/rooms.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../server/http/rooms.ts";
import { saveCup } from "../../../../server/rooms/cups.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    const saved = await saveCup(store, caller, code, await readJson(ctx.req, CupSaving));
    return Response.json(saved, { status: 201 });
  },
});

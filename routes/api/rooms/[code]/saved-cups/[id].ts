import { noContent } from "../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../server/http/context.ts";
import { only } from "../../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../../server/http/rooms.ts";
import { forgetCup } from "../../../../../server/rooms/cups.ts";

export const handler: Handlers = only({
  async DELETE(ctx) {
    const { store, caller, code } = await hostVisit(ctx);
    await forgetCup(store, caller, code, ctx.params.id);
    return noContent();
  },
});

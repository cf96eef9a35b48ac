import { callerOf } from "../../../server/http/admission.ts";
import { noContent } from "../../../server/http/body.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { only } from "../../../server/http/handlers.ts";
import { levelAsked, publicLevel } from "../../../server/levels/catalogue.ts";
import { setWithdrawn } from "../../../server/levels/sharing.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { store } = ctx.state.site.arcade;
    return Response.json(await publicLevel(store, await levelAsked(store, ctx.params.id)));
  },

  async DELETE(ctx) {
    await setWithdrawn(ctx.state.site.arcade.store, await callerOf(ctx), ctx.params.id, true);
    return noContent();
  },
});

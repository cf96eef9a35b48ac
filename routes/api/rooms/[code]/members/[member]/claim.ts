import { ClaimGrant } from "../../../../../../protocol/rooms.ts";
import { noContent, readJson } from "../../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../../../server/http/rooms.ts";
import { grantClaim, refuseClaim } from "../../../../../../server/rooms/claims.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { caller, code } = await hostVisit(ctx);
    const { pin } = await readJson(ctx.req, ClaimGrant);
    await grantClaim(ctx.state.site.rooms, caller, code, ctx.params.member, pin);
    return noContent();
  },

  async DELETE(ctx) {
    const { caller, code } = await hostVisit(ctx);
    await refuseClaim(ctx.state.site.rooms, caller, code, ctx.params.member);
    return noContent();
  },
});

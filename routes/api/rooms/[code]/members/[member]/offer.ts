import { NewOffer } from "../../../../../../protocol/rooms.ts";
import { callerOf } from "../../../../../../server/http/admission.ts";
import { noContent, readJson } from "../../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { insiderVisit } from "../../../../../../server/http/rooms.ts";
import { offerLevel, setOffer } from "../../../../../../server/rooms/offers.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { code } = await insiderVisit(ctx);
    const { level } = await readJson(ctx.req, NewOffer);
    const { rooms } = ctx.state.site;
    return Response.json(
      await offerLevel(rooms, await callerOf(ctx), code, ctx.params.member, level),
    );
  },

  async DELETE(ctx) {
    const { code } = await insiderVisit(ctx);
    await setOffer(ctx.state.site.rooms, await callerOf(ctx), code, ctx.params.member);
    return noContent();
  },
});

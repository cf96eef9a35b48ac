import { OtherSeat } from "../../../../../../protocol/rooms.ts";
import { noContent, readJson } from "../../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../../../server/http/rooms.ts";
import { joinSeats } from "../../../../../../server/rooms/claims.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { caller, code } = await hostVisit(ctx);
    const { member } = await readJson(ctx.req, OtherSeat);
    await joinSeats(ctx.state.site.rooms, caller, code, [ctx.params.member, member]);
    return noContent();
  },
});

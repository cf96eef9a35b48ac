import { parse } from "../../../../../protocol/fields.ts";
import { MemberChange, RemovalQuery } from "../../../../../protocol/rooms.ts";
import { callerOf } from "../../../../../server/http/admission.ts";
import { noContent, readJson } from "../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../server/http/context.ts";
import { only } from "../../../../../server/http/handlers.ts";
import { insiderVisit, roomAsked } from "../../../../../server/http/rooms.ts";
import { removeMember } from "../../../../../server/rooms/erasure.ts";
import { changeMember } from "../../../../../server/rooms/members.ts";
import { refuseUnlessHost, seatOf } from "../../../../../server/rooms/rooms.ts";

export const handler: Handlers = only({
  async PATCH(ctx) {
    const { snapshot, code, playerId } = await roomAsked(ctx);
    const { member } = ctx.params;
    if (seatOf(snapshot, playerId)?.value.id !== member) refuseUnlessHost(snapshot, playerId);
    const change = await readJson(ctx.req, MemberChange);
    const { rooms } = ctx.state.site;
    return Response.json(await changeMember(rooms, await callerOf(ctx), code, member, change));
  },

  async DELETE(ctx) {
    const { code } = await insiderVisit(ctx);
    const { strike } = parse(RemovalQuery, Object.fromEntries(ctx.url.searchParams));
    await removeMember(
      ctx.state.site.rooms,
      await callerOf(ctx),
      code,
      ctx.params.member,
      !!strike,
    );
    return noContent();
  },
});

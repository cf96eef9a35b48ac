import { MemberName, type Membership } from "../../../../../protocol/rooms.ts";
import { removeMember } from "../../../../../rooms/erasure.ts";
import { renameMember, seatWithId } from "../../../../../rooms/members.ts";
import { refuseUnlessHost } from "../../../../../rooms/rooms.ts";
import { noContent, readJson } from "../../../../../server/body.ts";
import { type Handlers, only } from "../../../../../server/context.ts";
import { asHost, asInsider } from "../../../../../server/rooms.ts";

export const handler: Handlers = only({
  async PATCH(ctx) {
    const { code } = await asHost(ctx);
    const asked = await readJson(ctx.req, MemberName);
    const { rooms } = ctx.state.site;
    const { id, name } = await renameMember(rooms, code, ctx.params.member, asked.name);
    return Response.json({ member: id, name } satisfies Membership);
  },

  async DELETE(ctx) {
    const { snapshot, code, playerId } = await asInsider(ctx);
    const seat = seatWithId(snapshot, ctx.params.member);
    if (seat.value.playerId !== playerId) refuseUnlessHost(snapshot, playerId);
    await removeMember(ctx.state.site.arcade.store, code, seat);
    return noContent();
  },
});

import { MemberName, type Membership } from "../../../../protocol/rooms.ts";
import { joinRoom } from "../../../../rooms/members.ts";
import { storagePayer } from "../../../../server/admission.ts";
import { readJson } from "../../../../server/body.ts";
import { type Handlers, only } from "../../../../server/context.ts";
import { welcome } from "../../../../server/cookie.ts";
import { roomAsked } from "../../../../server/rooms.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { code } = await roomAsked(ctx);
    const { name } = await readJson(ctx.req, MemberName);
    const { rooms } = ctx.state.site;
    const playerId = await welcome(ctx);
    const { member, created } = await joinRoom(rooms, code, playerId, name, storagePayer(ctx));
    const membership: Membership = { member: member.id, name: member.name };
    return Response.json(membership, { status: created ? 201 : 200 });
  },
});

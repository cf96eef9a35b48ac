import { MemberName, type Membership } from "../../../../protocol/rooms.ts";
import { callerOf } from "../../../../server/http/admission.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { roomAsked } from "../../../../server/http/rooms.ts";
import { joinRoom } from "../../../../server/rooms/members.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { code } = await roomAsked(ctx);
    const { name } = await readJson(ctx.req, MemberName);
    const { rooms } = ctx.state.site;
    const { member, created } = await joinRoom(rooms, await callerOf(ctx), code, name);
    const membership: Membership = { member: member.id, name: member.name };
    return Response.json(membership, { status: created ? 201 : 200 });
  },
});

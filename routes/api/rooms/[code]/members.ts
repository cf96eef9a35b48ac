import { NewMember } from "../../../../protocol/rooms.ts";
import { callerOf } from "../../../../server/http/admission.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { roomAsked } from "../../../../server/http/rooms.ts";
import { joinRoom } from "../../../../server/rooms/members.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { snapshot: { room } } = await roomAsked(ctx);
    const asked = await readJson(ctx.req, NewMember);
    const { rooms } = ctx.state.site;
    const { membership, created } = await joinRoom(rooms, await callerOf(ctx), room, asked);
    return Response.json(membership, { status: created ? 201 : 200 });
  },
});

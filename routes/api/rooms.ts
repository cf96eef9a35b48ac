import { NewRoom, type RoomKeys } from "../../protocol/rooms.ts";
import { readJson } from "../../server/http/body.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { hostUrlOf, makeRoom } from "../../server/http/rooms.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const room = await makeRoom(ctx, (await readJson(ctx.req, NewRoom)).title);
    const keys: RoomKeys = { code: room.code, hostUrl: hostUrlOf(ctx, room) };
    return Response.json(keys, { status: 201 });
  },
});

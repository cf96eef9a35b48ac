import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { hostUrlOf, makeRoom } from "../../server/http/features/rooms.ts";

export const handler: Handlers = endpoints("/api/rooms", {
  async POST({ ctx, body }) {
    const room = await makeRoom(ctx, body.title);
    return { code: room.code, hostUrl: hostUrlOf(ctx, room) };
  },
});

import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { hostUrlOf, makeRoom } from "../../../../server/http/features/rooms.ts";
import { asCopyOf } from "../../../../server/rooms/class/set-up.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/copies", {
  async POST({ ctx, snapshot, body }) {
    const room = await makeRoom(ctx, body.title, {
      furnish: (tx, room) => asCopyOf(snapshot, tx, room),
    });
    return { code: room.code, hostUrl: hostUrlOf(ctx, room) };
  },
});

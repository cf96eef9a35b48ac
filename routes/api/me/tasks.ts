import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { playerOf } from "../../../server/http/guards/cookie.ts";
import { ownTasksOf } from "../../../server/rooms/class/own-tasks.ts";

export const handler: Handlers = endpoints("/api/me/tasks", {
  async GET({ ctx, rooms, query }) {
    const playerId = await playerOf(ctx);
    return playerId ? await ownTasksOf(rooms, playerId, query.since) : { stamp: "", rooms: [] };
  },
});

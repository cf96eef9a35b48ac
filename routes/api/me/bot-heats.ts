import type { Handlers } from "../../../server/http/context.ts";
import { playerOf } from "../../../server/http/cookie.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { openBotHeats } from "../../../server/rooms/hand-ins.ts";

export const handler: Handlers = endpoints("/api/me/bot-heats", {
  async GET({ ctx, rooms }) {
    const playerId = await playerOf(ctx);
    return playerId ? await openBotHeats(rooms, playerId) : { heats: [] };
  },
});

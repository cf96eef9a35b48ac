import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { playerOf } from "../../../server/http/guards/cookie.ts";
import { openBotHeats } from "../../../server/rooms/bots/hand-ins.ts";

export const handler: Handlers = endpoints("/api/me/bot-heats", {
  async GET({ ctx, rooms }) {
    const playerId = await playerOf(ctx);
    return playerId ? await openBotHeats(rooms, playerId) : { heats: [] };
  },
});

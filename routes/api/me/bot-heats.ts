import type { Handlers } from "../../../server/http/context.ts";
import { playerOf } from "../../../server/http/cookie.ts";
import { only } from "../../../server/http/handlers.ts";
import { openBotHeats } from "../../../server/rooms/hand-ins.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const playerId = await playerOf(ctx);
    return Response.json(
      playerId ? await openBotHeats(ctx.state.site.rooms, playerId) : { heats: [] },
    );
  },
});

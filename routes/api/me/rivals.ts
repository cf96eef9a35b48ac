import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { playerOf } from "../../../server/http/guards/cookie.ts";
import { listRivals } from "../../../server/rivals/rivals.ts";

export const handler: Handlers = endpoints("/api/me/rivals", {
  async GET({ ctx, store }) {
    const playerId = await playerOf(ctx);
    return { rivals: playerId ? await listRivals(store, playerId) : [] };
  },
});

import type { Handlers } from "../server/http/context.ts";
import { only } from "../server/http/handlers.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    await ctx.state.site.checkHealth();
    return Response.json({ status: "ok" });
  },
});

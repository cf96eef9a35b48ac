import { type Handlers, only } from "../server/http/context.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    await ctx.state.site.checkHealth();
    return Response.json({ status: "ok" });
  },
});

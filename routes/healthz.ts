import { type Handlers, only } from "../server/context.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    await ctx.state.site.arcade.capacity.checkHealth();
    return Response.json({ status: "ok" });
  },
});

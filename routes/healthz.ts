import { keys } from "../leaderboard/records.ts";
import { type Handlers, only } from "../server/context.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    await ctx.state.site.arcade.store.get(keys.format());
    return Response.json({ status: "ok" });
  },
});

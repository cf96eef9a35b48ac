import { readRun } from "../../../leaderboard/runs.ts";
import { type Handlers, only } from "../../../server/context.ts";

export const handler: Handlers = only({
  GET: async (ctx) => Response.json(await readRun(ctx.state.site.arcade.store, ctx.params.run)),
});

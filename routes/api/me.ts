import { erasePlayer, playerData, renamePlayer } from "../../leaderboard/players.ts";
import { RenameRequest } from "../../protocol/requests.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { forget, playerOf, welcome } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    return Response.json(await playerData(ctx.state.site.arcade.store, await playerOf(ctx)));
  },

  async PATCH(ctx) {
    const { name } = await readJson(ctx.req, RenameRequest);
    const { store } = ctx.state.site.arcade;
    return Response.json({ name: await renamePlayer(store, await welcome(ctx), name) });
  },

  async DELETE(ctx) {
    const playerId = await playerOf(ctx);
    if (playerId) await erasePlayer(ctx.state.site.arcade.store, playerId);
    forget(ctx);
    return new Response(null, { status: 204 });
  },
});

import { erasePlayer, playerData, renamePlayer } from "../../leaderboard/players.ts";
import { Problem } from "../../protocol/problem.ts";
import { RenameRequest } from "../../protocol/requests.ts";
import type { NameResponse } from "../../protocol/responses.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { forget, playerOf, welcome } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    return Response.json(await playerData(ctx.state.site.arcade.store, await playerOf(ctx)));
  },

  async PATCH(ctx) {
    const { name, firstFor } = await readJson(ctx.req, RenameRequest);
    const onlyFirst = firstFor !== undefined;
    if (onlyFirst && firstFor !== await playerOf(ctx)) {
      throw new Problem(
        "other-player",
        "That name was meant for another player than this cookie's.",
      );
    }
    const { store } = ctx.state.site.arcade;
    const stored = await renamePlayer(store, await welcome(ctx), name, { onlyFirst });
    return Response.json({ name: stored } satisfies NameResponse);
  },

  async DELETE(ctx) {
    const playerId = await playerOf(ctx);
    if (playerId) await erasePlayer(ctx.state.site.arcade.store, playerId);
    forget(ctx);
    return new Response(null, { status: 204 });
  },
});

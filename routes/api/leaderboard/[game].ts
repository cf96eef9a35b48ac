import { gameNamed } from "../../../leaderboard/boards.ts";
import { readQuery, sharedPage } from "../../../leaderboard/query.ts";
import { type Handlers, only } from "../../(_lib)/context.ts";
import { playerOf } from "../../(_lib)/cookie.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { arcade } = ctx.state.site;
    const params = ctx.url.searchParams;
    const me = params.has("around") ? await playerOf(ctx) : undefined;
    const query = readQuery(gameNamed(ctx.params.game), params, arcade.now(), me);
    const { json, etag } = await sharedPage(arcade, query);
    const headers = {
      "content-type": "application/json",
      "cache-control": "private, no-cache",
      etag,
    };
    return ctx.req.headers.get("if-none-match")?.includes(etag.slice(2))
      ? new Response(null, { status: 304, headers })
      : new Response(json, { headers });
  },

  /** The preflight of another site's poll. */
  OPTIONS() {
    const headers = { "access-control-allow-headers": "if-none-match" };
    return new Response(null, { status: 204, headers });
  },
});

import { gameNamed } from "../../../leaderboard/courses.ts";
import { DAY_MS } from "../../../protocol/calendar.ts";
import { readQuery, sharedPage } from "../../../leaderboard/query.ts";
import { type Handlers, only } from "../../../server/context.ts";
import { playerOf } from "../../../server/cookie.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { arcade } = ctx.state.site;
    const { search } = ctx.url;
    const game = gameNamed(ctx.params.game);
    const me = search && ctx.url.searchParams.has("around") ? await playerOf(ctx) : undefined;
    // Remembered by address too, since reading the query costs more than finding its page.
    const { json, etag } = await arcade.cache.get(
      `${game.id} ${Math.floor(arcade.now() / DAY_MS)} ${me} ${search}`,
      async () => await sharedPage(arcade, readQuery(game, ctx.url.searchParams, arcade.now(), me)),
    );
    const unchanged = ctx.req.headers.get("if-none-match")?.includes(etag.slice(2));
    const response = unchanged ? new Response(null, { status: 304 }) : new Response(json);
    // One by one, which in Deno is quicker than handing over a record.
    response.headers.set("content-type", "application/json");
    response.headers.set("cache-control", "private, no-cache");
    response.headers.set("etag", etag);
    return response;
  },

  /** The preflight of another site's poll. */
  OPTIONS() {
    const headers = { "access-control-allow-headers": "if-none-match" };
    return new Response(null, { status: 204, headers });
  },
});

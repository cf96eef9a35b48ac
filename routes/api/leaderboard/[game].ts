import { gameNamed } from "../../../leaderboard/courses.ts";
import { boardAsked, type Query, readQuery } from "../../../leaderboard/query.ts";
import { Recent } from "../../../leaderboard/recent.ts";
import { DAY_MS } from "../../../protocol/calendar.ts";
import { boardReader } from "../../../server/admission.ts";
import { type Context, type Handlers, only } from "../../../server/context.ts";
import { playerOf } from "../../../server/cookie.ts";

const MAX_REMEMBERED_LENGTH = 300;

/** Reading a query costs more than finding its page, and watchers send the same one again and again. */
const queries = new Recent<string, Query>(1000);

function queryOf({ params, url, state }: Context, me: string | undefined): Query {
  const now = state.site.arcade.now();
  const address = `${params.game} ${Math.floor(now / DAY_MS)} ${me} ${url.search}`;
  const known = queries.get(address);
  if (known) return known;
  const query = readQuery(gameNamed(params.game), url.searchParams, now, me);
  if (address.length <= MAX_REMEMBERED_LENGTH) queries.set(address, query);
  return query;
}

export const handler: Handlers = only({
  async GET(ctx) {
    const isAround = ctx.url.search !== "" && ctx.url.searchParams.has("around");
    const { arcade } = ctx.state.site;
    const query = queryOf(ctx, isAround ? await playerOf(ctx) : undefined);
    const board = await boardAsked(arcade, query);
    const { json, etag } = await arcade.cache.get(board, query.range, boardReader(ctx));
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

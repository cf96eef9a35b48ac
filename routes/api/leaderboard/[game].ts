import { gzipSync } from "node:zlib";
import type { SharedPage } from "../../../leaderboard/page-cache.ts";
import { gameNamed } from "../../../leaderboard/courses.ts";
import { boardAsked, type Query, readQuery } from "../../../leaderboard/query.ts";
import { Recent } from "../../../leaderboard/recent.ts";
import { DAY_MS } from "../../../protocol/calendar.ts";
import { boardReader } from "../../../server/admission.ts";
import { accepts, MIN_COMPRESSED_BYTES } from "../../../server/body.ts";
import { type Context, type Handlers, only } from "../../../server/context.ts";
import { likelyPlayerOf, playerOf } from "../../../server/cookie.ts";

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

/** A page is compressed once, however many ask for it. */
function sendPage(req: Request, page: SharedPage): Response {
  const unchanged = req.headers.get("if-none-match")?.includes(page.etag.slice(2));
  const isZipped = !unchanged && page.json.length >= MIN_COMPRESSED_BYTES && accepts(req, "gzip");
  const body = isZipped ? page.gzipped ??= new Uint8Array(gzipSync(page.json)) : page.json;
  const response = unchanged ? new Response(null, { status: 304 }) : new Response(body);
  // One by one, which in Deno is quicker than handing over a record.
  response.headers.set("content-type", "application/json");
  response.headers.set("cache-control", "private, no-cache");
  response.headers.set("vary", "accept-encoding");
  response.headers.set("etag", page.etag);
  if (isZipped) response.headers.set("content-encoding", "gzip");
  return response;
}

export const handler: Handlers = only({
  async GET(ctx) {
    const { search } = ctx.url;
    const has = (name: string) => search !== "" && ctx.url.searchParams.has(name);
    const isPoll = has("poll");
    const { arcade } = ctx.state.site;
    const query = queryOf(
      ctx,
      has("around") ? await (isPoll ? likelyPlayerOf : playerOf)(ctx) : undefined,
    );
    const board = query.takesRulesOfDay ? await boardAsked(arcade, query) : query.board;
    const page = await arcade.cache.get(board, query.range, boardReader(ctx), isPoll);
    return sendPage(ctx.req, page);
  },

  /** The preflight of another site's poll. */
  OPTIONS() {
    const headers = { "access-control-allow-headers": "if-none-match" };
    return new Response(null, { status: 204, headers });
  },
});

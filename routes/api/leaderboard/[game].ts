import { gzipSync } from "node:zlib";
import type { CachedPage } from "../../../server/boards/page-cache.ts";
import { boardAsked, readQuery } from "../../../server/boards/query.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { rivalsPage } from "../../../server/http/features/rivals.ts";
import { rowsPayer } from "../../../server/http/guards/admission.ts";
import { likelyPlayerOf, playerOf } from "../../../server/http/guards/cookie.ts";
import { accepts, MIN_COMPRESSED_BYTES } from "../../../server/http/messages/compress.ts";
import { gameNamed } from "../../../server/runs/courses.ts";

/** Sends a cached page, which is compressed only once however many ask for it. */
function sendPage(req: Request, page: CachedPage): Response {
  const unchanged = req.headers.get("if-none-match")?.includes(page.etag.slice(2));
  const isZipped = !unchanged && page.json.length >= MIN_COMPRESSED_BYTES && accepts(req, "gzip");
  const body = isZipped ? page.gzipped ??= new Uint8Array(gzipSync(page.json)) : page.json;
  const response = unchanged ? new Response(null, { status: 304 }) : new Response(body);
  // Headers are set one by one, which in Deno is quicker than passing a record.
  response.headers.set("content-type", "application/json");
  response.headers.set("cache-control", "private, no-cache");
  response.headers.set("vary", "accept-encoding");
  response.headers.set("etag", page.etag);
  if (isZipped) response.headers.set("content-encoding", "gzip");
  return response;
}

export const handler: Handlers = endpoints("/api/leaderboard/{game}", {
  async GET({ ctx, arcade, params, query: asked }) {
    const isPoll = asked.poll !== undefined;
    const me = asked.around && await (isPoll ? likelyPlayerOf : playerOf)(ctx);
    const query = readQuery(gameNamed(params.game), asked, arcade.now(), me);
    const board = await boardAsked(arcade, query);
    if (asked.scope === "rivals") return await rivalsPage(ctx, board, await playerOf(ctx) ?? "");
    const page = await arcade.cache.get(board, query.range, rowsPayer(ctx), isPoll);
    return sendPage(ctx.req, page);
  },

  OPTIONS() {
    const headers = { "access-control-allow-headers": "if-none-match" };
    return new Response(null, { status: 204, headers });
  },
});

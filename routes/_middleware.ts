import { addressOf, isHttps, refuseCrossSite } from "../server/sender.ts";
import type { Context } from "../server/context.ts";
import { tokenOf } from "../server/cookie.ts";
import { problemOf, problemResponse } from "../server/errors.ts";

/** These are the same for everyone, so any site may read them. */
const PUBLIC = /^\/api\/(leaderboard\/|runs\/|openapi\.json$)/;
const FOR_PROGRAMS = /^\/(api(\/|$)|healthz$)/;

export async function handler(ctx: Context): Promise<Response> {
  const { pathname } = ctx.url;
  let response: Response;
  try {
    admit(ctx);
    response = await ctx.next();
  } catch (error) {
    const problem = problemOf(error);
    ctx.state.site.log.explain(ctx.req, problem);
    if (!FOR_PROGRAMS.test(pathname)) throw problem;
    response = problemResponse(problem);
  }
  const { headers } = response;
  if (ctx.state.cookie) headers.set("set-cookie", ctx.state.cookie);
  if (isHttps(ctx)) headers.set("strict-transport-security", "max-age=31536000");
  if (PUBLIC.test(pathname)) {
    headers.set("access-control-allow-origin", "*");
    headers.set("access-control-expose-headers", "etag, retry-after");
  }
  return response;
}

function admit(ctx: Context): void {
  const { config, limiter } = ctx.state.site;
  const writes = !["GET", "HEAD", "OPTIONS"].includes(ctx.req.method);
  if (writes) refuseCrossSite(ctx);
  if (!config.rateLimit) return;
  // The player first, so that one who floods does not use up their neighbours' allowance.
  const token = writes && tokenOf(ctx);
  if (token) limiter.spend("playerWrites", token);
  limiter.spend(writes ? "addressWrites" : "addressReads", addressOf(ctx));
}

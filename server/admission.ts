import type { Context } from "./context.ts";
import { tokenOf } from "./cookie.ts";
import { throwIfStandIn } from "./errors.ts";
import { addressOf, refuseCrossSite } from "./sender.ts";

/** Throws a `Problem` if a request must not reach its route. */
export function admit(ctx: Context): void {
  throwIfStandIn(ctx.req);
  const { config, limiter } = ctx.state.site;
  const writes = !["GET", "HEAD", "OPTIONS"].includes(ctx.req.method);
  if (writes) refuseCrossSite(ctx);
  if (!config.rateLimit) return;
  // The player pays first, so that one who floods does not use up their neighbours' allowance.
  const token = writes && tokenOf(ctx);
  if (token) limiter.spend("playerWrites", token);
  limiter.spend(writes ? "addressWrites" : "addressReads", addressOf(ctx));
}

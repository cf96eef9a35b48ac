import { admit } from "../server/http/admission.ts";
import type { Context } from "../server/http/context.ts";
import { withRouteHeaders } from "../server/http/headers.ts";

export async function handler(ctx: Context): Promise<Response> {
  admit(ctx);
  return withRouteHeaders(ctx, await ctx.next());
}

import { admit } from "../server/admission.ts";
import type { Context } from "../server/context.ts";
import { withRouteHeaders } from "../server/headers.ts";

export async function handler(ctx: Context): Promise<Response> {
  admit(ctx);
  return withRouteHeaders(ctx, await ctx.next());
}

import type { Context } from "../server/http/context.ts";
import { admit } from "../server/http/guards/admission.ts";
import { withRouteHeaders } from "../server/http/messages/headers.ts";

export async function handler(ctx: Context): Promise<Response> {
  admit(ctx);
  return withRouteHeaders(ctx, await ctx.next());
}

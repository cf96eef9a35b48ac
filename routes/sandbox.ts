import type { Handlers } from "../server/http/context.ts";
import { SANDBOX_PAGE } from "../server/http/guards/sandbox.ts";
import { only } from "../server/http/handlers.ts";

export const handler: Handlers = only({
  GET: () =>
    new Response(SANDBOX_PAGE, { headers: { "content-type": "text/html; charset=utf-8" } }),
});

// The same routes and islands as a Fresh 2 app. `deno task fresh` builds and serves it.

import { App, type Context, csp, staticFiles } from "fresh";
import { readConfig } from "./server/http/config.ts";
import type { State } from "./server/http/context.ts";
import { orExit, serve } from "./server/http/listen.ts";
import { openSite, type Site } from "./server/http/site.ts";

/** Fresh builds as it starts. Instances that start apart only make browsers fetch their offline copy again. */
const STARTED = String(Date.now());

let opening: Promise<Site> | undefined;
const site = () => opening ??= openSite(readConfig(Deno.env.get));

export const app: App<State> = new App<State>()
  .use(staticFiles())
  .use(async (ctx) => {
    ctx.state.site = await site();
    ctx.state.asset = (path) => path;
    ctx.state.release = STARTED;
    return ctx.next();
  })
  .fsRoutes();

if (import.meta.main) {
  const { Builder } = await import("fresh/dev");
  const builder = new Builder<State>({ serverEntry: "fresh.config.ts" });
  (await builder.build({ snapshot: "memory" }))(app);
  const handle = app.handler();
  // Fresh renders error pages outside all middleware, and their islands need the nonce too.
  const addNonce = csp<State>({ useNonce: true });
  const handler: typeof handle = async (...args) =>
    await addNonce({ next: () => handle(...args) } as Context<State>);
  await orExit(async () => serve(await site(), handler));
}

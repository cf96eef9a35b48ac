// The same routes and islands as a Fresh 2 app. `deno task fresh` builds and serves it.

import { App, csp, staticFiles } from "fresh";
import type { State } from "./server/context.ts";
import { orExit, serve } from "./server/listen.ts";
import { readConfig } from "./server/config.ts";
import { openSite, type Site } from "./server/site.ts";

let opening: Promise<Site> | undefined;
const site = () => opening ??= openSite(readConfig(Deno.env.get));

export const app: App<State> = new App<State>()
  .use(csp({ useNonce: true }), staticFiles())
  .use(async (ctx) => {
    ctx.state.site = await site();
    ctx.state.asset = (path) => path;
    return ctx.next();
  })
  .fsRoutes();

if (import.meta.main) {
  const { Builder } = await import("fresh/dev");
  const builder = new Builder<State>({ serverEntry: "fresh.config.ts" });
  (await builder.build({ snapshot: "memory" }))(app);
  await orExit(async () => serve(await site(), app.handler()));
}

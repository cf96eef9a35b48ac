// The same routes and islands as a Fresh 2 app. `deno task fresh` builds and serves it, and
// `deno task fresh build` writes _fresh/ for `deno serve`.

import { App, type Context, csp, staticFiles } from "fresh";
import { readConfig } from "./server/http/config.ts";
import type { State } from "./server/http/context.ts";
import { orExit, serve } from "./server/http/listen.ts";
import { pipeline } from "./server/http/pipeline.ts";
import { openSite, type Site } from "./server/http/site.ts";

/** Instances that start apart only make browsers fetch their offline copy again. */
const STARTED = String(Date.now());

type Arrival = Deno.ServeHandlerInfo & { site: Site };

const onlyBuilds = import.meta.main && Deno.args[0] === "build";
const ownSite = onlyBuilds ? undefined : await orExit(() => openSite(readConfig(Deno.env.get)));

/** Fresh's server takes `handler()` alone, and middleware would miss its error pages. */
class Arcade extends App<State> {
  override handler(site: Site = ownSite!): ReturnType<App<State>["handler"]> {
    const route = super.handler();
    const addNonce = csp<State>({ useNonce: true });
    const handle = pipeline(site, (req, { remoteAddr }) => {
      const next = () => route(req, { remoteAddr, site } as Arrival);
      return addNonce({ next } as Context<State>);
    });
    return async (req, info) => await handle(req, info!);
  }
}

export const app: Arcade = new Arcade();
app
  .use(staticFiles())
  .use((ctx) => {
    ctx.state.site = (ctx.info as Arrival).site;
    ctx.state.asset = (path) => path;
    ctx.state.release = STARTED;
    return ctx.next();
  })
  .fsRoutes();

if (import.meta.main) {
  const { Builder } = await import("fresh/dev");
  const builder = new Builder<State>({ serverEntry: "fresh.config.ts" });
  // Fresh bundles islands alone, and a worker is none.
  builder.onTransformStaticFile(
    { pluginName: "worker", filter: /pilot-worker\.js$/ },
    async ({ path }) => {
      const { build } = await import("esbuild");
      return {
        content: (await build({
          entryPoints: [path],
          bundle: true,
          minify: true,
          write: false,
          format: "esm",
        })).outputFiles[0].text,
      };
    },
  );
  const giveBuild = await builder.build({ snapshot: ownSite ? "memory" : "disk" });
  if (!ownSite) Deno.exit();
  giveBuild(app);
  await orExit(() => serve(ownSite, app.handler()));
}

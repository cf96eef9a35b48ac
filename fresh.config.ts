// The same routes and islands as a Fresh 2 app. `deno task fresh` builds and serves it, and
// `deno task fresh build` writes _fresh/ for `deno serve`.

import { App, type Context, csp, staticFiles } from "fresh";
import { asset } from "fresh/runtime";
import type { State } from "./server/http/context.ts";
import { pipeline } from "./server/http/pipeline.ts";
import { FLAGS_HELP, readFlags } from "./server/http/process/flags.ts";
import { orExit, serve } from "./server/http/process/listen.ts";
import { openSite, type Site } from "./server/http/process/site.ts";
import { assetResponse } from "./server/standalone/assets.ts";
import { pythonAssets } from "./server/standalone/python-assets.ts";

type Arrival = Deno.ServeHandlerInfo & { site: Site };

const ownSite = await orExit(() => {
  // Under `deno serve`, the flags are Deno's own.
  const { config, rest } = readFlags(import.meta.main ? Deno.args : []);
  if (rest.join() === "build") return undefined;
  if (rest.length > 0) {
    throw new Error(`Unknown argument ${rest[0]}. It takes "build", or:\n${FLAGS_HELP}`);
  }
  return openSite(config());
});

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

const PYTHON_FILES = pythonAssets();

export const app: Arcade = new Arcade();
app
  .use(staticFiles())
  .use((ctx) => {
    const file = PYTHON_FILES[ctx.url.pathname];
    return file ? assetResponse(ctx.req, file) : ctx.next();
  })
  .use((ctx) => {
    ctx.state.site = (ctx.info as Arrival).site;
    ctx.state.asset = asset;
    // Fresh tells its build's id only as a part of an asset's address.
    ctx.state.release = asset("/").split("=")[1];
    return ctx.next();
  })
  .fsRoutes();

if (import.meta.main) {
  const { Builder } = await import("fresh/dev");
  const builder = new Builder<State>({ serverEntry: "fresh.config.ts" });
  // Fresh bundles islands alone, and would leave a sheet's imports to be fetched one by one.
  builder.onTransformStaticFile({
    pluginName: "bundle",
    filter: /-worker\.js$|static.[\w-]+\.css$/,
  }, async ({ path }) => {
    const { build } = await import("esbuild");
    const { outputFiles } = await build({
      entryPoints: [path],
      bundle: true,
      minify: true,
      write: false,
      format: "esm",
    });
    return { content: outputFiles[0].text };
  });
  const giveBuild = await builder.build({ snapshot: ownSite ? "memory" : "disk" });
  if (!ownSite) Deno.exit();
  giveBuild(app);
  await orExit(() => serve(ownSite, app.handler()));
}

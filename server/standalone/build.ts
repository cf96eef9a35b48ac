// Writes dist/. Its server.js holds the server, its packages and the browser's assets. The other
// files are for the `bot` command alone.

import { join } from "node:path";
import * as esbuild from "esbuild";
import { modulesIn, ROOT } from "./app.ts";
import { buildAssets, BUNDLING } from "./bundle.ts";

/**
 * `deno task start` builds each time, and quality 11 would add three seconds to save 2% of the
 * bytes.
 */
const BROTLI_QUALITY = 10;

function entryScript(assets: object): string {
  const imports: string[] = [];
  const table = (folder: "routes" | "islands") =>
    modulesIn(folder).map(([name, path], i) => {
      imports.push(`import * as ${folder}${i} from ${JSON.stringify(`./${path}`)};`);
      return `${JSON.stringify(name)}: ${folder}${i}`;
    }).join(", ");
  const app = `{ routes: { ${table("routes")} }, islands: { ${table("islands")} } }`;
  return `
    import { createHandler } from "./server/standalone/handler.ts";
    import { main } from "./server/standalone/main.ts";
    ${imports.join("\n")}
    const assets = ${JSON.stringify(assets)};
    await main({
      adapterFor: (site) => createHandler(${app}, assets, site),
      pythonAssets: () => assets.files,
      pilotWorker: new URL("./pilot-worker.js", import.meta.url),
    });`;
}

async function bundle(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({ ...options, ...BUNDLING, external: ["node:*"] });
  return outputFiles[0].text;
}

if (import.meta.main) {
  const contents = entryScript(await buildAssets(BROTLI_QUALITY));
  const files = {
    "server.js": await bundle({ stdin: { contents, resolveDir: ROOT } }),
    "pilot-worker.js": await bundle({ entryPoints: ["server/standalone/bot/worker.ts"] }),
    "kit.js": await bundle({ entryPoints: ["game/kit.ts"] }),
    "imports.json": JSON.stringify({ imports: { "slow-burn": "./kit.js" } }),
    "LICENSE": await Deno.readTextFile(join(ROOT, "LICENSE")),
  };
  await esbuild.stop();

  const dist = join(ROOT, "dist");
  await Deno.mkdir(dist, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    // Renamed into place, so that a server starting meanwhile never reads half of it.
    const partial = join(dist, `${name}.${Deno.pid}.partial`);
    await Deno.writeTextFile(partial, text);
    await Deno.rename(partial, join(dist, name));
  }
}

// Writes dist/server.js: the server, its packages and the browser's assets, in one file.

import { join } from "node:path";
import * as esbuild from "esbuild";
import { modulesIn, ROOT } from "./app.ts";
import { buildAssets, BUNDLING } from "./bundle.ts";

function entryScript(assets: object): string {
  const imports = ['import { main } from "./server/standalone/main.ts";'];
  const table = (folder: "routes" | "islands") =>
    modulesIn(folder).map(([name, path], i) => {
      imports.push(`import * as ${folder}${i} from ${JSON.stringify(`./${path}`)};`);
      return `${JSON.stringify(name)}: ${folder}${i}`;
    }).join(", ");
  const app = `{ routes: { ${table("routes")} }, islands: { ${table("islands")} } }`;
  return `${imports.join("\n")}\nawait main(${app}, ${JSON.stringify(assets)});`;
}

if (import.meta.main) {
  const { outputFiles: [server] } = await esbuild.build({
    ...BUNDLING,
    stdin: { contents: entryScript(await buildAssets()), resolveDir: ROOT },
    external: ["node:*"],
  });
  await esbuild.stop();

  const dist = join(ROOT, "dist");
  await Deno.mkdir(dist, { recursive: true });
  // Renamed into place, so that a server starting meanwhile never reads half of it.
  const partial = join(dist, `server.${Deno.pid}.partial`);
  await Deno.writeFile(partial, server.contents);
  await Deno.rename(partial, join(dist, "server.js"));
  await Deno.copyFile(join(ROOT, "LICENSE"), join(dist, "LICENSE"));
}

// The same command line as dist/server.js, run from the source: for `dev` and `admin`.

import { importApp } from "./app.ts";
import { buildAssets } from "./bundle.ts";
import { main } from "./main.ts";

if (import.meta.main) {
  const serves = Deno.args.length === 0;
  const assets = serves ? await buildAssets() : { files: {}, urls: {}, scripts: {} };
  await main(await importApp(), assets);
}

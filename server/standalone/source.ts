// The same command line as dist/server.js, run from the source: for `dev`, `admin` and `bot`.

import { importApp } from "./app.ts";
import { buildAssets } from "./bundle.ts";
import { createHandler } from "./handler.ts";
import { main } from "./main.ts";
import { pythonAssets } from "./python-assets.ts";

if (import.meta.main) {
  await main({
    adapterFor: async (site) => createHandler(await importApp(), await buildAssets(), site),
    pilotWorker: new URL("./bot/worker.ts", import.meta.url),
    pythonAssets,
  });
}

// The real app on a free loopback port, in this process, with a clock that can be moved on.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Adapter, pipeline } from "../../server/http/pipeline.ts";
import { readConfig } from "../../server/http/process/config.ts";
import { Log } from "../../server/http/process/log.ts";
import { Outlet } from "../../server/http/process/outlet.ts";
import { createSite, type Site } from "../../server/http/process/site.ts";
import { importApp, ROOT } from "../../server/standalone/app.ts";
import type { Assets } from "../../server/standalone/assets.ts";
import { createHandler } from "../../server/standalone/handler.ts";
import { Store } from "../../server/store/store.ts";
import { JOBS } from "../../server/upkeep/jobs.ts";
import { prepareDatabase } from "../../server/upkeep/migrations.ts";

export interface Server {
  url: string;
  /** Lets this much time pass, as the server sees it. */
  pass(ms: number): void | Promise<void>;
}

export interface LocalServer extends Server, AsyncDisposable {
  site: Site;
  logged: string[];
  /** Answers a request with no socket in between. */
  handle(request: Request): Promise<Response>;
}

interface Options {
  env?: Record<string, string>;
  assets?: Assets;
  kv?: Deno.Kv;
  /** Whether the database is taken for a remote one. */
  isRemote?: boolean;
  /** The clock starts here and stands still. Otherwise it runs. */
  frozenAt?: number;
}

const LOOPBACK: Deno.ServeHandlerInfo = {
  remoteAddr: { transport: "tcp", hostname: "127.0.0.1", port: 0 },
  completed: Promise.resolve(),
};

/** Whether these servers run what `deno task fresh build` has made. */
const ON_FRESH = Deno.env.get("ADAPTER") === "fresh";

async function freshHandler(site: Site): Promise<Adapter> {
  const load = (path: string) => import(pathToFileURL(join(ROOT, path)).href);
  // Loading the server gives the app its build, and opens a site that is not used.
  await load("_fresh/server.js");
  return (await load("fresh.config.ts")).app.handler(site);
}

export async function startLocal(options: Options = {}): Promise<LocalServer> {
  const { env = {}, assets = { files: {}, urls: {}, scripts: {} }, frozenAt } = options;
  let passed = 0;
  const config = readConfig((name) =>
    ({ KV_PATH: env.DENO_DEPLOY ? "" : ":memory:", ...env })[name]
  );
  const now = () => (frozenAt ?? Date.now()) + passed;
  const store = new Store(options.kv ?? await Deno.openKv(":memory:"), {
    isRemote: options.isRemote,
    jobs: JOBS,
    now,
    maxBytes: config.maxDatabaseBytes,
  });
  await prepareDatabase(store);
  const logged: string[] = [];
  const log = new Log(new Outlet((text) => void logged.push(...text.trimEnd().split("\n"))));
  const site = createSite(config, store, log);
  const handler = ON_FRESH
    ? await freshHandler(site)
    : pipeline(site, createHandler(await importApp(), assets, site));
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    handler,
  );
  return {
    url: `http://127.0.0.1:${server.addr.port}`,
    site,
    logged,
    handle: async (request) => await handler(request, LOOPBACK),
    pass(ms) {
      passed += Math.ceil(ms);
    },
    async [Symbol.asyncDispose]() {
      site.stopping = true;
      await server.shutdown();
      await log.flush();
      store.close();
    },
  };
}

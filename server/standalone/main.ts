// The command line of dist/server.js.

import manifest from "../../deno.json" with { type: "json" };
import { type Config, CONFIG_HELP, readConfig } from "../http/config.ts";
import { orExit, serve } from "../http/listen.ts";
import { localOrigin } from "../http/network.ts";
import { openSite } from "../http/site.ts";
import { isRemote } from "../store/connection.ts";
import { ADMIN_HELP, runAdmin } from "./admin.ts";
import type { Assets } from "./assets.ts";
import { type App, createHandler } from "./handler.ts";

const HELP = `Slow Burn ${manifest.version}: a browser arcade with a verified leaderboard.

With no arguments, it serves the arcade. Otherwise:
${ADMIN_HELP}
  --help, --version

Settings come from the environment:
${CONFIG_HELP}`;

export function main(app: App, assets: Assets): Promise<void> {
  return orExit(async () => {
    const [command, ...args] = Deno.args;
    if (Deno.args.some((arg) => arg === "--help" || arg === "-h")) return console.log(HELP);
    if (command === "--version") return console.log(manifest.version);
    if (command && command !== "admin") throw new Error(`Unknown argument ${command}. Try --help.`);

    const config = readConfig(Deno.env.get);
    if (command) return await runAdmin(config.kvPath, args, localOrigin(config.host, config.port));
    const site = await openSite(config);
    serve(site, createHandler(app, assets, site));
    dropPermissions(config);
  });
}

/** The network stays, to listen again after a flood. A remote database may yet need its token. */
function dropPermissions({ kvPath }: Config): void {
  // Deno Deploy has a sandbox of its own, and runs its own code in the process.
  if (kvPath === undefined) return;
  for (const name of ["read", "write", "sys", "run", "ffi"] as const) {
    Deno.permissions.revokeSync({ name });
  }
  if (!isRemote(kvPath)) Deno.permissions.revokeSync({ name: "env" });
}

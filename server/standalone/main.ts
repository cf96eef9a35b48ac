// The command line of dist/server.js.

import manifest from "../../package.json" with { type: "json" };
import { pipeline } from "../http/pipeline.ts";
import { type Config, CONFIG_HELP } from "../http/process/config.ts";
import { FLAGS_HELP, readFlags } from "../http/process/flags.ts";
import { orExit, serve } from "../http/process/listen.ts";
import { openSite } from "../http/process/site.ts";
import { isRemote } from "../store/connection.ts";
import { ADMIN_HELP, runAdmin } from "./admin.ts";
import { runBot } from "./bot/command.ts";
import type { Program } from "./program.ts";

const HELP = `Slow Burn ${manifest.version}: a browser arcade with a verified leaderboard.

With no command, it serves the arcade.
${FLAGS_HELP}

Commands:
  bot FILE                      score a pilot; "bot --help" says more
${ADMIN_HELP}
  --help, --version

Settings come from the environment:
${CONFIG_HELP}`;

export function main(program: Program): Promise<void> {
  return orExit(async () => {
    const { config, rest, rest: [command, ...args] } = readFlags(Deno.args);
    if (command === "bot") return await runBot(program, config().dataFolder, args);
    if (rest.some((arg) => arg === "--help" || arg === "-h")) return console.log(HELP);
    if (command === "--version") return console.log(manifest.version);
    if (command === "admin") return await runAdmin(config(), args);
    if (command) throw new Error(`Unknown argument ${command}. Try --help.`);

    const site = await openSite(config());
    serve(site, pipeline(site, await program.adapterFor(site)));
    dropPermissions(site.config);
  });
}

/**
 * Revokes the permissions that a running server does not need. The network stays, to listen again
 * after a flood.
 */
function dropPermissions({ kvPath, backupFolder }: Config): void {
  // Deno Deploy has a sandbox of its own, and runs its own code in the process.
  if (kvPath === undefined) return;
  const needed = { read: backupFolder, write: backupFolder, env: isRemote(kvPath) };
  for (const name of ["read", "write", "env", "sys", "run", "ffi"] as const) {
    if (!needed[name as keyof typeof needed]) Deno.permissions.revokeSync({ name });
  }
}

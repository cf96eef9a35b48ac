#!/usr/bin/env node
// The `slow-burn` command of the npm package. Node runs this, and it runs the built server on Deno.

import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { buildIn, denoIn } from "./first-start.js";

/** Where this system's programs keep what must last, and what can be made again. */
function homes() {
  const { platform, env } = process;
  const inHome = (...path) => join(homedir(), ...path, "slow-burn");
  const under = (folder) => folder && join(folder, "slow-burn");
  if (platform === "darwin") {
    return { data: inHome("Library", "Application Support"), cache: inHome("Library", "Caches") };
  }
  if (platform === "win32") {
    const data = under(env.LOCALAPPDATA) || inHome("AppData", "Local");
    return { data, cache: join(data, "cache") };
  }
  return {
    data: under(env.XDG_DATA_HOME) || inHome(".local", "share"),
    cache: under(env.XDG_CACHE_HOME) || inHome(".cache"),
  };
}

function prepare(cache) {
  try {
    const deno = denoIn(cache);
    return { deno, dist: buildIn(cache, deno) };
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

const shell = process.ppid;
const { data, cache } = homes();
const { deno, dist } = prepare(cache);

const child = spawn(deno, [
  ...["run", "--allow-all", "--no-config", "--unstable-kv", "--unstable-no-legacy-abort"],
  "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=30",
  `--import-map=${join(dist, "imports.json")}`,
  join(dist, "server.js"),
  ...process.argv.slice(2),
], {
  stdio: "inherit",
  env: {
    SLOW_BURN_DATA: data,
    DENO_NO_UPDATE_CHECK: "1",
    ...process.env,
    INIT_CWD: process.cwd(),
  },
});

// On Windows a signal cannot be passed on, only a kill, and the console's own reach the server too.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
// Ending npx ends only the shell that it has put between us, which would leave the port taken.
if (process.env.npm_command === "exec") {
  setInterval(() => process.ppid === shell || child.kill(), 500);
}
child.on("exit", (code) => process.exit(code ?? 1));

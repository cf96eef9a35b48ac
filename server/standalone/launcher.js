#!/usr/bin/env node
// The `slow-burn` command of the npm package. Node runs this, and it runs dist/server.js on the Deno
// that npm has installed. That is a peer dependency, since Deno would fetch any other kind itself.

import { execSync, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const inDist = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

/** Where this system's programs keep what must last. */
function dataHome() {
  const { platform, env } = process;
  if (platform === "win32") return env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (platform === "darwin") return join(homedir(), "Library", "Application Support");
  return env.XDG_DATA_HOME || join(homedir(), ".local", "share");
}

/** The program itself. The package's own command would stand between it and our signals. */
function denoPath() {
  const require = createRequire(import.meta.url);
  try {
    const folder = dirname(require.resolve("deno/package.json"));
    return require(join(folder, "install_api.cjs")).runInstall();
  } catch (error) {
    if (error.code !== "MODULE_NOT_FOUND") throw error;
    // `npx .` links a folder, and installs none of its dependencies.
    const { deno } = require("../../package.json").peerDependencies;
    const options = { encoding: "utf8", cwd: homedir(), stdio: ["ignore", "pipe", "inherit"] };
    return execSync(`npx -y deno@${deno} eval "console.log(Deno.execPath())"`, options).trim();
  }
}

const child = spawn(denoPath(), [
  ...["run", "--allow-all", "--no-config", "--unstable-kv", "--unstable-no-legacy-abort"],
  "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=30",
  `--import-map=${inDist("imports.json")}`,
  inDist("server.js"),
  ...process.argv.slice(2),
], {
  stdio: "inherit",
  env: {
    SLOW_BURN_DATA: join(dataHome(), "slow-burn"),
    DENO_NO_UPDATE_CHECK: "1",
    ...process.env,
    INIT_CWD: process.cwd(),
  },
});

// On Windows a signal cannot be passed on, only a kill, and Ctrl+C reaches the server by itself.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
// Ending npx ends only the shell that it has put between us, which would leave the port taken.
if (process.env.npm_command === "exec") {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || child.kill(), 500);
}
child.on("exit", (code) => process.exit(code ?? 1));

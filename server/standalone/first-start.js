// Fetches Deno and builds the arcade, each once, into the user's cache. The package has no install
// script, since npm 12 runs none. A build is named after a hash of its source, so none is ever stale.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const DENO = "deno@2.9.6";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Returns the path of Deno's program. */
export function denoIn(cache) {
  const folder = madeOnce(join(cache, DENO), "Fetching Deno, which runs the arcade", (work) => {
    fs.writeFileSync(join(work, "package.json"), "{}");
    const install = `npm install ${DENO} --prefix . --ignore-scripts --no-audit --no-fund`;
    run(install, [], { cwd: work, shell: true });
    return work;
  });
  return createRequire(import.meta.url)(join(folder, "node_modules/deno/install_api.cjs"))
    .runInstall();
}

/** Returns the folder that holds server.js. */
export function buildIn(cache, deno) {
  const { files: parts } = JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8"));
  const files = parts.flatMap(filesUnder).sort().map((
    path,
  ) => [path, fs.readFileSync(join(ROOT, path))]);
  const hash = createHash("sha256");
  for (const [path, bytes] of files) hash.update(`${path} ${bytes.length} `).update(bytes);
  const build = join(cache, `build-${hash.digest("hex").slice(0, 16)}`);
  return madeOnce(build, "Building this version of Slow Burn", (work) => {
    // Deno does not run TypeScript that lies under node_modules, as an installed package does.
    for (const [path, bytes] of files) {
      fs.mkdirSync(dirname(join(work, path)), { recursive: true });
      fs.writeFileSync(join(work, path), bytes);
    }
    run(deno, ["task", "-q", "build"], { cwd: work });
    return join(work, "dist");
  });
}

function filesUnder(path) {
  if (!fs.statSync(join(ROOT, path)).isDirectory()) return [path];
  return fs.readdirSync(join(ROOT, path)).filter((name) => !name.startsWith("."))
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** `make` works in a scratch folder and returns what to keep, so a start that is cut short leaves no half. */
function madeOnce(path, doing, make) {
  if (fs.existsSync(path)) return path;
  console.error(`${doing}. This is done once, and needs the internet…`);
  fs.mkdirSync(dirname(path), { recursive: true });
  const work = fs.mkdtempSync(`${path}-`);
  try {
    fs.renameSync(make(work), path);
  } catch (error) {
    // Another start may have finished first.
    if (!fs.existsSync(path)) throw new Error(`${doing} failed. ${error.message}`);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
  return path;
}

function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    ...options,
    encoding: "utf8",
  });
  if (status === 0) return;
  throw new Error(`Check the connection, and try again.\n${error?.message ?? stdout + stderr}`);
}

// Runs every test, or the `quick` tier, or the files named as arguments. The *.spec.js files need permissions, a browser,
// dist/ or many seconds, which is why plain `deno test` does not look for them.

import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { orExit } from "../server/http/process/listen.ts";
import { filesIn } from "../server/standalone/app.ts";
import { buildAssets } from "../server/standalone/bundle.ts";
import { ensureChromium } from "../tools/rig/chromium.ts";
import { scratchFolder } from "../tools/rig/process.ts";

/**
 * These start early, so that none of them is left running alone at the end. Deno keeps this order
 * only among folders whose names are equally long, and takes those with longer names first.
 */
const LONGEST = /interruptions|install|presses|everyone|growth/;

/** The client, HTTP and room tests, which need no browser. */
const QUICK = /^(client|http|rooms|server)\/.*\.(test|spec)\.js$/;

await orExit(async () => {
  const isQuick = Deno.args[0] === "quick";
  const named = Deno.args.slice(isQuick ? 1 : 0);
  // Many tests wait for a real clock, which leaves a core free for one more file.
  const jobs = Deno.env.get("DENO_JOBS") ?? `${navigator.hardwareConcurrency + 1}`;
  await using folder = await scratchFolder();
  const env = {
    ...!isQuick && { CHROME_PATH: await ensureChromium() },
    DENO_JOBS: jobs,
    TEST_ASSETS: folder.path("assets.json"),
  };
  const deno = (args, stdout) => new Deno.Command(Deno.execPath(), { args, env, stdout }).spawn();
  const [build, assets] = await Promise.all([deno(["task", "build"]).status, buildAssets()]);
  await Deno.writeTextFile(env.TEST_ASSETS, JSON.stringify(assets));
  if (!build.success) throw new Error("The build failed.");

  // Another server can stand in for the browser tests only.
  const wanted = Deno.env.get("BASE_URL")
    ? /^browser\/.*\.spec\.js$/
    : isQuick
    ? QUICK
    : /\.(test|spec)\.js$/;
  const all = filesIn("tests").filter((path) => wanted.test(path)).map((path) => `tests/${path}`)
    .sort((a, b) => LONGEST.test(b) - LONGEST.test(a));
  // Files take turns on a server that they would otherwise have to share.
  const parallel = Deno.env.get("BASE_URL") ? [] : ["--parallel"];
  const tests = deno(
    ["test", "-A", "--no-check", ...parallel, ...named.length > 0 ? named : all],
    "piped",
  );
  let summary;
  const skipped = [];
  for await (const line of createInterface({ input: Readable.from(tests.stdout) })) {
    console.log(line);
    summary = line.match(/(\d+) passed.*?\| (\d+) failed/) ?? summary;
    if (/\.\.\. \S*ignored/.test(line)) skipped.push(line);
  }
  if (skipped.length > 0) console.log(`These were not run:\n${skipped.join("\n")}`);
  if (summary) console.log(`${summary[1]} passed, ${summary[2]} failed`);
  Deno.exitCode = (await tests.status).code;
});

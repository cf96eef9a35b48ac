// The ways that someone gets the arcade without a checkout, each outside this one.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import jsqr from "jsqr";
import { readConfig } from "../../server/http/config.ts";
import { greeting } from "../../server/http/greeting.ts";
import { ROOT } from "../../server/standalone/app.ts";
import { readFlags } from "../../server/standalone/flags.ts";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { run } from "../support/command.js";
import { copyOfSource } from "../support/copy.js";
import { until } from "../support/until.js";

/** It leaves out what `npx deno task` has told its children. */
function cleanEnv(more) {
  const own = Object.entries(Deno.env.toObject())
    .filter(([name]) =>
      !/^npm_(config_(call|package|local_prefix|yes)|package|lifecycle)/.test(name)
    );
  return { ...Object.fromEntries(own), ...more };
}

async function must(program, args, options) {
  const { code, stdout, stderr } = await run(program, args, options);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

Deno.test("npx serves the tarball, the git URL and the folder, and keeps their data for good", async () => {
  await using source = await copyOfSource();
  await using place = await scratchFolder();
  const git = (...args) =>
    must("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", ...args], {
      cwd: source.path(),
    });
  await git("init", "-q");
  await git("add", ".");
  await git("commit", "-qm", "All");
  const env = cleanEnv({ XDG_DATA_HOME: place.path("home") });
  await must("npm", ["pack", "--pack-destination", place.path()], {
    cwd: source.path(),
    env,
    clearEnv: true,
  });
  const tarball = readdirSync(place.path()).find((name) => name.endsWith(".tgz"));
  const example = Deno.readTextFileSync(join(ROOT, "docs/bots.md")).match(/```js\n([^]*?)```/)[1];
  await Deno.writeTextFile(place.path("my bot.js"), example);

  const options = { cwd: place.path(), env, clearEnv: true };
  let cookie;
  for (const spec of [`file:${tarball}`, `git+${pathToFileURL(source.path())}`, source.path()]) {
    const npx = (...args) => must("npx", ["-y", spec, ...args], options);
    assert.match(await npx("bot", "my bot.js", "--level", "1"), /First Light .* silver/);
    const args = ["-y", spec, "--port", "0"];
    await using server = await startProcess(env, { command: "npx", args, cwd: place.path() });
    const home = Deno.build.os === "linux" ? place.path("home") : "";
    assert.ok(server.said.includes(join(home, "slow-burn", "slow-burn.sqlite")), server.said);

    const visitor = Object.assign(new Visitor(server), cookie && { cookie });
    if (!cookie) await visitor.send("/api/rooms", { title: "Kept" });
    cookie = visitor.cookie;
    assert.match((await visitor.request("/rooms")).text, /Kept/);
    assert.match(await npx("admin", "rooms"), /Kept/);
    const backups = join(dirname(server.said.match(/data in (.*)/)[1]), "backups");
    await until("there is a backup", () => readdirSync(backups).join().endsWith(".jsonl"));
  }
});

Deno.test("the Dockerfile's own commands build a server that passes its health check", async () => {
  await using source = await copyOfSource();
  await using root = await scratchFolder();
  const lines = Deno.readTextFileSync(join(ROOT, "Dockerfile"))
    .replace(/(?<=[ ="])\/(app|data)\b/g, root.path("$1"));
  const argumentOf = (word) => lines.match(new RegExp(`^${word} (.*)`, "m"))[1];
  const built = await source.deno(...argumentOf("RUN deno").split(" "));
  assert.equal(built.code, 0, built.stderr);
  const [from, to] = argumentOf("COPY --from=build").split(" ");
  cpSync(from.replace(argumentOf("WORKDIR"), source.path()), to, { recursive: true });

  const settings = Object.fromEntries(argumentOf("ENV").split(" ").map((each) => each.split("=")));
  const env = { ...settings, HOST: "127.0.0.1", PORT: "0" };
  const args = JSON.parse(argumentOf("ENTRYPOINT")).slice(1);
  const server = await startProcess(env, { args, cwd: root.path() });
  const check = async () =>
    (await run(Deno.execPath(), JSON.parse(argumentOf("HEALTHCHECK CMD")).slice(1), {
      cwd: root.path(),
      env: { PORT: new URL(server.url).port },
    })).code;
  assert.equal(await check(), 0);
  await until("there is a backup", () => readdirSync(env.BACKUP_DIR).join().endsWith(".jsonl"));
  await new Visitor(server).send("/api/rooms", { title: "The last lesson" });
  assert.equal((await server.stop()).code, 0);
  assert.match(
    Deno.readTextFileSync(join(env.BACKUP_DIR, readdirSync(env.BACKUP_DIR)[0])),
    /The last lesson/,
  );
  assert.equal(await check(), 1);
});

Deno.test("the start-up line's QR code holds the address that others can reach", () => {
  const networkOrigin = "http://192.0.2.7:8000";
  const text = greeting({ config: readConfig(() => undefined), networkOrigin }, 8000);
  assert.ok(text.startsWith(`Slow Burn is at ${networkOrigin}/`));
  const rows = text.split("\n").filter((line) => /[█▀▄]/.test(line))
    .map((line) => stripVTControlCharacters(line))
    .flatMap((line) => ["█▀", "█▄"].map((lit) => Array.from(line, (each) => lit.includes(each))));
  const SCALE = 4;
  const pixels = rows.flatMap((row) =>
    Array(SCALE).fill(row.flatMap((isLit) => Array(4 * SCALE).fill(isLit ? 255 : 0))).flat()
  );
  const found = jsqr(new Uint8ClampedArray(pixels), rows[0].length * SCALE, rows.length * SCALE, {
    inversionAttempts: "dontInvert",
  });
  assert.equal(found.data, `${networkOrigin}/`);
});

Deno.test("flags mean the same from any shell", () => {
  const clean = readFlags(["admin", "--data", "my folder", "verify", "--port", "81", "--lan"]);
  assert.deepEqual(clean.rest, ["admin", "verify"]);
  assert.deepEqual([clean.settings.PORT, clean.settings.HOST], ["81", "0.0.0.0"]);
  for (const folder of ["'my folder'", 'my folder"', "my folder/"]) {
    const typed = ["--", "–lan", "--port=81", "admin", "verify", `--data=${folder}`];
    assert.deepEqual(readFlags(typed), clean);
  }
  assert.ok(!readFlags(["--data", "~/arcade"]).settings.SLOW_BURN_DATA.includes("~"));
  for (const args of [["--port"], ["--port", "--lan"], ["--data", "--lan"], ["--lan=no"]]) {
    assert.throws(() => readFlags(args), new RegExp(`${args[0].slice(0, 5)}.* takes`));
  }
});

// What the first release stored and exported must keep working.

import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { keys } from "../../leaderboard/records.ts";
import { DIST, RUN, scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import exportsOfRelease from "../fixtures/game-exports-v1.json" with { type: "json" };
import { playerId } from "../support/arcade.js";
import { command } from "../support/command.js";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

async function unpackDatabase(path) {
  await Deno.writeFile(path, gunzipSync(await Deno.readFile(fixture("database-v1.sqlite.gz"))));
}

Deno.test("format 1's database and export open whole, and replay to the same scores", async () => {
  await using folder = await scratchFolder();
  const exported = await Deno.readTextFile(fixture("export-v1.jsonl"));
  await unpackDatabase(folder.path("stored"));
  await Deno.writeTextFile(folder.path("export"), exported);
  await command(["admin", "restore", folder.path("export")], { KV_PATH: folder.path("restored") });
  const facts = (text) => text.trim().split("\n").slice(1).map((line) => JSON.parse(line));
  for (const name of ["stored", "restored"]) {
    const env = { KV_PATH: folder.path(name) };
    assert.match((await command(["admin", "verify"], env)).stdout, /18 runs .* 0 faults/, name);
    assert.deepEqual(
      facts((await command(["admin", "export"], env)).stdout),
      facts(exported),
      name,
    );
    await using server = await startProcess(env);
    const returning = Object.assign(new Visitor(server), { cookie: `player=${"1".repeat(48)}` });
    const { name: player, progress } =
      (await returning.request("/api/me/summary?game=fire&mode=daily")).json;
    assert.deepEqual(
      [player, progress.streak],
      ["Bot 李 🔥", { days: 1, last: "2026-06-17" }],
      name,
    );
  }
});

Deno.test("a migration survives kill -9 midway, and two processes that start at once", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db"), PORT: "0" };
  await unpackDatabase(env.KV_PATH);
  using kv = await Deno.openKv(env.KV_PATH);
  // These players' dailies are enough for many batches, and some batches end among one player's.
  const [players, days] = [1000, 29];
  for (let player = 0; player < players; player++) {
    const atomic = kv.atomic();
    for (let day = 1; day <= days; day++) {
      const date = `2026-01-${String(day).padStart(2, "0")}`;
      const run = { id: date, playerId: playerId(player), game: "fire", mode: "daily", date };
      atomic.set(keys.played(run.playerId, run.game, run.mode, run.id), run);
    }
    await atomic.commit();
  }

  const mark = () => kv.get(keys.migration()).then(({ value }) => value, () => null);
  const doomed = new Deno.Command(Deno.execPath(), { args: [...RUN, DIST], env, stdout: "null" })
    .spawn();
  while (!(await mark())?.after);
  doomed.kill("SIGKILL");
  await doomed.status;
  assert.ok(await mark(), "The kill must land before the migration has ended.");

  const servers = await Promise.all([startProcess(env), startProcess(env)]);
  await Promise.all(servers.map((server) => server.stop()));
  assert.deepEqual([(await kv.get(keys.format())).value, await mark()], [2, null], "It has ended.");
  for (let player = 0; player < players; player++) {
    const { value } = await kv.get(keys.days(playerId(player), "fire"));
    assert.deepEqual(value, [[20454, 20454 + days - 1]], `The days of player ${player}`);
  }
  assert.match((await command(["admin", "verify"], env)).stdout, /18 runs .* 0 faults/);
});

Deno.test("game/ still exports all that the first release did", async () => {
  for (const [path, names] of Object.entries(exportsOfRelease)) {
    const module = await import(`../../game/${path}`);
    assert.deepEqual(names.split(" ").filter((name) => !(name in module)), [], path);
  }
});

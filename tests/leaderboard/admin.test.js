import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { exportLines } from "../../leaderboard/admin/export.ts";
import { linesOf } from "../../leaderboard/admin/lines.ts";
import { restore } from "../../leaderboard/admin/restore.ts";
import { verify } from "../../leaderboard/admin/verify.ts";
import { banPlayer, renamePlayer } from "../../leaderboard/players.ts";
import { submitRun } from "../../leaderboard/submit.ts";
import { dump, played, playerId, scored, testArcade } from "../support/arcade.js";

const quiet = () => {};
const exported = async ({ store }) => (await Array.fromAsync(exportLines(store))).join("");

/** In chunks of seven bytes, which cut characters and line endings in two. */
function restoreFrom({ store }, file) {
  const bytes = Buffer.from(file);
  const chunks = Array.from(
    { length: Math.ceil(bytes.length / 7) },
    (_, i) => bytes.subarray(7 * i, 7 * i + 7),
  );
  return restore(store, () => linesOf(chunks), quiet);
}

async function populated() {
  const arcade = await testArcade();
  for (const player of [1, 2, 3, 1]) await scored(arcade, playerId(player));
  await scored(arcade, playerId(2), "lander", "daily");
  await renamePlayer(arcade.store, playerId(2), "李小龍");
  await banPlayer(arcade.store, playerId(3));
  return arcade;
}

const facts = async ({ kv }) =>
  (await dump(kv)).filter(([key, value]) => key[0] !== "secrets" && value?.value !== 0n);

Deno.test("an export restores to the same database, however an editor has saved it", async () => {
  using source = await populated();
  const text = await exported(source);
  for (
    const file of [
      text,
      "\ufeff" + text.replaceAll("\n", "\r\n\r\n"),
      "\n" + text.replaceAll("\n", " \r").trimEnd(),
      Buffer.from("\ufeff" + text, "utf16le"),
    ]
  ) {
    using copy = await testArcade();
    assert.deepEqual(await restoreFrom(copy, file), { added: 4, present: 0, refused: [] });
    assert.deepEqual(await facts(copy), await facts(source));
  }
});

Deno.test("restoring twice adds nothing, and a ticket from before the move is still good", async () => {
  using source = await populated();
  using copy = await testArcade();
  const pending = await played(source, playerId(4));
  await restoreFrom(copy, await exported(source));
  assert.deepEqual(await restoreFrom(copy, await exported(source)), {
    added: 0,
    present: 4,
    refused: [],
  });
  copy.time = source.time;
  assert.ok((await submitRun(copy, playerId(4), pending)).created, "The run is stored.");
});

Deno.test("a bad line is named, and nothing is changed", async () => {
  using source = await populated();
  using copy = await testArcade();
  const lines = (await exported(source)).trimEnd().split("\n");
  for (
    const [damaged, complaint] of [
      [lines.with(3, "{oops"), /Line 4: it is not JSON/],
      [
        lines.with(5, lines[5].replace(/"landingSpeed":[\d.]+/, '"landingSpeed":0.001')),
        /Line 6: the run replays to/,
      ],
      [lines.with(2, lines[2].replace('"lander"', '"pong"')), /Line 3: Fix "game"/],
      [lines.with(0, lines[0].replace('"format":2', '"format":3')), /Line 1: .*formats up to 2/],
      [lines.toSpliced(2, 1), /Line 8: it counts/],
      [lines.slice(0, -1), /cut short/],
      [[], /cut short/],
    ]
  ) {
    await assert.rejects(restoreFrom(copy, damaged.join("\n")), complaint);
    assert.deepEqual(await dump(copy.kv), []);
  }
});

Deno.test("verify passes a sound database, and names each kind of damage", async () => {
  using arcade = await populated();
  const faults = async () => (await verify(arcade.store, quiet)).faults.join("\n");
  assert.equal(await faults(), "");
  const entries = await dump(arcade.kv);
  for (
    const [kind, damage, complaint] of [
      ["run", (run) => ({ ...run, score: { ...run.score, flightSeconds: 1 } }), /replays to/],
      ["count", () => new Deno.KvU64(77n), /counter .* is 77/],
      ["entry", () => undefined, /is not on/],
      ["best", () => undefined, /stray/],
      ["days", () => [[1, 9]], /streak in lander/],
      ["played", () => undefined, /no player lists it/],
    ]
  ) {
    const [key, value] = entries.find(([key]) => key[0] === kind);
    await (damage(value) ? arcade.kv.set(key, damage(value)) : arcade.kv.delete(key));
    assert.match(await faults(), complaint);
    await arcade.kv.set(key, value);
  }
});

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { restore } from "../../server/backup/restore.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { renamePlayer } from "../../server/players/renaming.ts";
import { exportText } from "../../tools/rig/backups.ts";
import {
  caller,
  dump,
  faultsIn,
  moderate,
  played,
  playerId,
  scored,
  testArcade,
} from "../support/arcade.js";
import { forAll } from "../support/property.js";

const exported = ({ store }) => exportText(store);

/** In chunks of seven bytes, which cut characters and line endings in two. */
function restoreFrom({ store }, file) {
  const bytes = Buffer.from(file);
  const chunks = Array.from(
    { length: Math.ceil(bytes.length / 7) },
    (_, i) => bytes.subarray(7 * i, 7 * i + 7),
  );
  return restore(store, () => ReadableStream.from(chunks), () => {});
}

async function populated() {
  const arcade = await testArcade();
  for (const player of [1, 2, 3, 1]) await scored(arcade, playerId(player));
  await scored(arcade, playerId(2), "lander", "daily");
  await renamePlayer(arcade.store, caller(playerId(2)), "李小龍");
  await moderate(arcade.store, "ban", playerId(3));
  return arcade;
}

const facts = async ({ kv }) =>
  (await dump(kv)).filter(([key, value]) =>
    !["secrets", "revision"].includes(key[0]) && value?.value !== 0n
  );

Deno.test("an export restores to the same database, however an editor has saved it", async () => {
  using source = await populated();
  const text = await exported(source);
  for (
    const file of [
      text,
      "\ufeff" + text.replaceAll("\n", "\r\n\r\n"),
      "\n" + text.replaceAll("\n", " \r").trimEnd(),
      Buffer.from("\ufeff" + text, "utf16le"),
      Buffer.from("\ufeff" + text, "utf16le").swap16(),
    ]
  ) {
    using copy = await testArcade();
    const { added, present, refused } = await restoreFrom(copy, file);
    assert.deepEqual([added.run, present, refused], [4, 0, []]);
    assert.deepEqual(await facts(copy), await facts(source));
  }
});

Deno.test("restoring twice adds nothing, and a ticket from before the move is still good", async () => {
  using source = await populated();
  using copy = await testArcade();
  const pending = await played(source, playerId(4));
  await restoreFrom(copy, await exported(source));
  const { added, present, refused } = await restoreFrom(copy, await exported(source));
  assert.deepEqual([added, present, refused], [{}, 4, []]);
  copy.time = source.time;
  assert.ok((await submitRun(copy, caller(playerId(4)), pending)).created, "The run is stored.");
});

Deno.test("a bad line is named, and nothing is changed", async () => {
  using source = await populated();
  using copy = await testArcade();
  const before = await dump(copy.kv);
  const lines = (await exported(source)).trimEnd().split("\n");
  for (
    const [damaged, complaint] of [
      [lines.with(3, "{oops"), /Line 4: it is not JSON/],
      [
        lines.with(5, lines[5].replace(/"landingSpeed":[\d.]+/, '"landingSpeed":0.001')),
        /Line 6: the run replays to/,
      ],
      [lines.with(2, lines[2].replace('"lander"', '"pong"')), /Line 3: Fix "game"/],
      [lines.with(0, lines[0].replace('"format":4', '"format":5')), /Line 1: .*formats up to 4/],
      [lines.toSpliced(2, 1), /Line 10: it counts/],
      [lines.slice(0, -1), /cut short/],
      [[], /cut short/],
    ]
  ) {
    await assert.rejects(restoreFrom(copy, damaged.join("\n")), complaint);
    assert.deepEqual(await dump(copy.kv), before);
  }
});

Deno.test("verify passes a sound database, and names each kind of damage", async () => {
  using arcade = await populated();
  const faults = async () => (await faultsIn(arcade.store)).join("\n");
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

Deno.test("a name that a legacy encoding has garbled is refused", async () => {
  using source = await populated();
  using copy = await testArcade();
  await renamePlayer(source.store, caller(playerId(1)), "José");
  const file = Buffer.from((await exported(source)).replace("李小龍", "Li"), "latin1");
  await assert.rejects(restoreFrom(copy, file), /Line 2: the name is garbled/);
});

Deno.test("whatever the server has stored restores whole", () => {
  const step = fc.record({
    kind: fc.constantFrom("play", "play", "copy", "copy", "rename", "remove", "erase", "ban"),
    player: fc.nat(2).map(playerId),
    name: fc.oneof(
      fc.constantFrom(undefined, "Jos\ufffd", "\ufeffa", "a\u00a0b", '"\\', "\uffff\u{10ffff}"),
      fc.string({ unit: "binary", maxLength: 8 }),
    ),
  });
  return forAll([fc.array(step, { minLength: 8 })], 25, async (steps) => {
    using source = await testArcade();
    using copy = await testArcade();
    const { store } = source;
    let [last, runId] = [{}, ""];
    const submit = async (player, name, changes) => {
      last = { ...await played(source, player), ...changes, name, nameless: true };
      runId = (await submitRun(source, caller(player), last)).receipt.runId;
    };
    for (const { kind, player, name } of steps) {
      const act = {
        play: () => submit(player, name),
        copy: () => submit(player, name, { inputs: last.inputs ?? [], score: last.score }),
        rename: () => renamePlayer(store, caller(player), name ?? ""),
        remove: () => moderate(store, "remove", runId),
        erase: () => erasePlayer(store, caller(player)),
        ban: () => moderate(store, "ban", player),
      };
      await act[kind]().catch((error) => assert.ok(error.status < 500, error));
    }
    const text = await exported(source);
    assert.deepEqual((await restoreFrom(copy, text)).refused, [], "Nothing is left out.");
    const body = (text) => text.slice(text.indexOf("\n"));
    assert.equal(body(await exported(copy)), body(text));
    assert.deepEqual(await faultsIn(copy.store), []);
  });
});

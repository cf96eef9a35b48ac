// The work that a request causes is counted here, and never timed.

import assert from "node:assert/strict";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { addDays } from "../../protocol/calendar.ts";
import { exportLines } from "../../server/backup/export.ts";
import { gradeOf, mainBoard } from "../../server/boards/boards.ts";
import { readProgress, readStreak } from "../../server/boards/progress.ts";
import { cleanName } from "../../server/identity/names.ts";
import { downloadPlayer } from "../../server/players/download.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { renamePlayer } from "../../server/players/renaming.ts";
import { Rooms } from "../../server/rooms/rooms.ts";
import { steadyClock } from "../../server/store/steady-clock.ts";
import { AS_SERVER, Store } from "../../server/store/store.ts";
import { JOBS } from "../../server/upkeep/jobs.ts";
import { BackupBuilder, idNumbered, restoreText } from "../../tools/rig/backups.ts";
import { addRun, caller, moderate, NOON, playerId, testArcade } from "../support/arcade.js";
import { assertAtMost } from "../support/bounds.js";

const ADA = playerId(1);
const BOARD = mainBoard(courseOf(fire, "classic"), NOON);

function runOf(number, changes) {
  const id = String(number).padStart(20, "0");
  const round = { game: "fire", mode: "classic", seed: 0, rulesVersion: 1, inputs: "" };
  const score = { noFireSeconds: 1, burntCount: number % 7 };
  return { id, playerId: ADA, ...round, score, at: NOON + number, ...changes };
}

/** How many calls `work` makes to KV. */
async function callsOf(arcade, work) {
  let calls = 0;
  const counted = new Proxy(arcade.kv, {
    get: (kv, name) => (...args) => {
      calls++;
      return kv[name](...args);
    },
  });
  await work({ ...arcade, store: new Store(counted, { jobs: JOBS }) });
  return calls;
}

Deno.test("cleanName refuses a long name before it normalises it", () => {
  const { normalize } = String.prototype;
  String.prototype.normalize = () => assert.fail("It was normalised.");
  try {
    const name = "a" + "\u0344".repeat(32000) + "\u0316".repeat(32000);
    assert.throws(() => cleanName(name), /at most 20/);
  } finally {
    String.prototype.normalize = normalize;
  }
});

Deno.test("a streak takes one key, however many dailies lie behind it", async () => {
  using arcade = await testArcade();
  for (let day = 0; day < 60; day++) {
    await addRun(arcade.store, runOf(day, { mode: "daily", date: addDays("2026-06-17", -day) }));
  }
  arcade.store.list = () => assert.fail("A list grows with the player.");
  assert.equal(await readStreak(arcade, ADA, fire), 60);
  assert.equal((await readProgress(arcade, ADA, courseOf(fire, "daily"))).streak.days, 60);
});

for (
  const [name, work] of Object.entries({
    downloading: async ({ store }) =>
      await Array.fromAsync(await downloadPlayer(new Rooms(store), ADA)),
    exporting: ({ store }) => Array.fromAsync(exportLines(store)),
    erasing: ({ store }) => erasePlayer(store, caller(ADA)),
    banning: ({ store }) => moderate(store, "ban", ADA),
  })
) {
  Deno.test(`${name} 100 runs takes few calls`, async () => {
    using arcade = await testArcade();
    for (let i = 0; i < 100; i++) await addRun(arcade.store, runOf(i));
    assertAtMost(await callsOf(arcade, work), 32, "the calls to KV");
  });
}

Deno.test("a download reads no more runs than its reader has taken", async () => {
  using arcade = await testArcade();
  for (let i = 0; i < 120; i++) {
    await addRun(arcade.store, runOf(i, { inputs: "1b1a".repeat(900) }));
  }
  const first = async ({ store }) => await (await downloadPlayer(new Rooms(store), ADA)).next();
  assertAtMost(await callsOf(arcade, first), 12, "the calls for the first piece");
  const pieces = await Array.fromAsync(await downloadPlayer(new Rooms(arcade.store), ADA));
  assertAtMost(Math.max(...pieces.map(({ length }) => length)), 64_000, "the longest piece");
  assert.equal(JSON.parse(pieces.join("")).runs.length, 120);
});

Deno.test("a page is remembered until its own board or a name changes, and a failure never", async () => {
  using arcade = await testArcade();
  const { store, cache } = arcade;
  let reads = 0;
  const top = () => cache.get(BOARD, { limit: 5 }, () => reads++);
  await addRun(store, runOf(1));
  store.list = () => Promise.reject(new Error("down"));
  await assert.rejects(top(), /down/);
  delete store.list;
  await top();
  await addRun(store, runOf(2, { mode: "level-1", playerId: playerId(2) }));
  await top();
  assert.equal(reads, 2, "Another board's run leaves it.");
  await addRun(store, runOf(3, { playerId: playerId(3) }));
  assert.equal((await top()).page.total, 2);
  await renamePlayer(store, caller(ADA), "Grace");
  assert.equal((await top()).page.entries[1].name, "Grace");
});

Deno.test("Store never sends a call that has waited past its patience", async () => {
  let sent = 0;
  const answer = Promise.withResolvers();
  const store = new Store({ get: () => (sent++, answer.promise) }, { patienceMs: 5 });
  await Promise.allSettled(Array.from({ length: 100 }, () => store.get(["key"])));
  answer.resolve({ value: null });
  await store.get(["key"]);
  assertAtMost(sent, 9, "the calls sent");
});

Deno.test("commits that wait go as one, unless one could affect another, fails or is too large", async () => {
  using arcade = await testArcade();
  const claim = (store, name, value) =>
    store.transact(AS_SERVER, (tx) => {
      // This is what a transaction would have read, had it been the first.
      tx.check({ key: [name], value: null, versionstamp: null });
      for (let i = 0; i < 10; i++) tx.set(i ? [name, i] : [name], value);
      tx.add(["claims"], 1);
    });
  const claimAll = (names, value = 1) => ({ store }) =>
    Promise.all([...names].map((name) => claim(store, name, value)));
  assert.equal(await callsOf(arcade, claimAll("abcdef")), 2, "The first goes alone.");
  assert.equal(await callsOf(arcade, claimAll("klmno", "x".repeat(30_000))), 3, "Two fit in one.");
  const claimIfFree = (name) =>
    arcade.store.transact(AS_SERVER, async (tx) => {
      if (await tx.get([name])) return false;
      tx.set([name], 1);
      tx.add(["claims"], 1);
      return true;
    });
  // Either of the two that want "h" may read first.
  const names = [..."ghhaij"];
  const won = await Promise.all(names.map(claimIfFree));
  assert.deepEqual(names.filter((_, i) => won[i]), [..."ghij"]);
  assert.equal((await arcade.kv.get(["claims"])).value.value, 15n);
});

Deno.test("a first name reads rows in proportion to the runs behind it", async () => {
  const rowsAfter = async (days) => {
    using arcade = await testArcade();
    const { store } = arcade;
    await restoreText(store, new BackupBuilder(NOON).player(1, "").dailies(days).text);
    let rows = 0;
    for (const method of ["list", "getMany"]) {
      const read = store[method].bind(store);
      store[method] = (...args) => read(...args).then((found) => (rows += found.length, found));
    }
    await renamePlayer(store, caller(idNumbered(1)), "Ada");
    return rows;
  };
  assertAtMost(
    await rowsAfter(200),
    4.5 * await rowsAfter(50),
    "the rows read for four times the runs",
  );
});

Deno.test("steadyClock rides out a small step back, catches up, and follows a large one", () => {
  let [wall, monotonic] = [1e9, 0];
  const now = steadyClock(() => wall, () => monotonic);
  const pass = (ms, stepMs = 0) => {
    [wall, monotonic] = [wall + ms + stepMs, monotonic + ms];
    return now() - wall;
  };
  assert.deepEqual(
    [pass(1000), pass(10_000, -5000), pass(490_000), pass(0, -3_600_000), pass(0, 60_000)],
    [0, 4900, 0, 0, 0],
  );
});

Deno.test("a score beyond a ranking's range has the grade of its end", () => {
  const grade = (burntCount) => gradeOf(BOARD, { noFireSeconds: 30, burntCount });
  assert.deepEqual([grade(499), grade(9000)], ["000000", "000000"]);
});

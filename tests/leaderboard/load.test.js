// The work that a request causes is counted here, and never timed.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { exportLines } from "../../admin/export.ts";
import { gradeOf, mainBoard, placeOf } from "../../leaderboard/boards.ts";
import { downloadPlayer } from "../../leaderboard/download.ts";
import { FairQueue } from "../../leaderboard/fair-queue.ts";
import { cleanName } from "../../leaderboard/names.ts";
import { banPlayer, erasePlayer, renamePlayer } from "../../leaderboard/players.ts";
import { readProgress, readStreak } from "../../leaderboard/progress.ts";
import { addRun } from "../../leaderboard/run-commits.ts";
import { readPage } from "../../leaderboard/standings.ts";
import { steadyClock } from "../../leaderboard/steady-clock.ts";
import { Store } from "../../leaderboard/store.ts";
import { WholeBoards } from "../../leaderboard/whole-board.ts";
import { addDays } from "../../protocol/calendar.ts";
import { NOON, playerId, testArcade } from "../support/arcade.js";
import { assertAtMost } from "../support/bounds.js";
import { forAll } from "../support/property.js";

const ADA = playerId(1);
const BOARD = mainBoard(courseOf(fire, "classic"), NOON);
const READER = { address: "here", onLeave() {}, pay() {} };

function runOf(number, changes) {
  const id = String(number).padStart(20, "0");
  const round = { game: "fire", mode: "classic", seed: 0, rulesVersion: 1, inputs: "" };
  const score = { noFireSeconds: 1, burntCount: number % 7 };
  return { id, playerId: ADA, ...round, score, at: NOON + number, ...changes };
}

const add = (store, run) => addRun(store, run, () => "Ada");

/** How many calls `work` makes to KV. */
async function callsOf(arcade, work) {
  let calls = 0;
  const counted = new Proxy(arcade.kv, {
    get: (kv, name) => (...args) => {
      calls++;
      return kv[name](...args);
    },
  });
  await work({ ...arcade, store: new Store(counted) });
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
    await add(arcade.store, runOf(day, { mode: "daily", date: addDays("2026-06-17", -day) }));
  }
  arcade.store.list = () => assert.fail("A list grows with the player.");
  assert.equal(await readStreak(arcade, ADA, fire), 60);
  assert.equal((await readProgress(arcade, ADA, courseOf(fire, "daily"))).streak.days, 60);
});

for (
  const [name, work] of Object.entries({
    downloading: async ({ store }) => await Array.fromAsync(await downloadPlayer(store, ADA)),
    exporting: ({ store }) => Array.fromAsync(exportLines(store)),
    erasing: ({ store }) => erasePlayer(store, ADA),
    banning: ({ store }) => banPlayer(store, ADA),
  })
) {
  Deno.test(`${name} 100 runs takes few calls`, async () => {
    using arcade = await testArcade();
    for (let i = 0; i < 100; i++) await add(arcade.store, runOf(i));
    assertAtMost(await callsOf(arcade, work), 30, "the calls to KV");
  });
}

Deno.test("a download reads no more runs than its reader has taken", async () => {
  using arcade = await testArcade();
  for (let i = 0; i < 120; i++) await add(arcade.store, runOf(i, { inputs: "1b1a".repeat(900) }));
  const first = async ({ store }) => await (await downloadPlayer(store, ADA)).next();
  assertAtMost(await callsOf(arcade, first), 7, "the calls for the first piece");
  const pieces = await Array.fromAsync(await downloadPlayer(arcade.store, ADA));
  assertAtMost(Math.max(...pieces.map(({ length }) => length)), 64_000, "the longest piece");
  assert.equal(JSON.parse(pieces.join("")).runs.length, 120);
});

Deno.test("a page is remembered until its own board or a name changes, and a failure never", async () => {
  using arcade = await testArcade();
  const { store, cache } = arcade;
  let reads = 0;
  const top = () => cache.get(BOARD, { limit: 5 }, { ...READER, pay: () => reads++ });
  await add(store, runOf(1));
  store.list = () => Promise.reject(new Error("down"));
  await assert.rejects(top(), /down/);
  delete store.list;
  await top();
  await add(store, runOf(2, { mode: "level-1", playerId: playerId(2) }));
  await top();
  assert.equal(reads, 2, "Another board's run leaves it.");
  await add(store, runOf(3, { playerId: playerId(3) }));
  assert.equal((await top()).page.total, 2);
  await renamePlayer(store, ADA, "Grace");
  assert.equal((await top()).page.entries[1].name, "Grace");
});

Deno.test("a page from the whole board is the page that is read by itself", async () => {
  using arcade = await testArcade();
  const runs = Array.from({ length: 30 }, (_, i) => runOf(i, { playerId: playerId(i) }));
  await Promise.all(runs.map((run) => add(arcade.store, run)));
  const place = fc.constantFrom(...runs.map((run) => placeOf(BOARD, run)));
  const start = fc.oneof(
    fc.constant({}),
    fc.record({ cursor: place }),
    fc.record({ before: place }),
    fc.record({ around: fc.nat(33).map(playerId) }),
  );
  const ranges = fc.array(fc.tuple(start, fc.integer({ min: 1, max: 35 })), { minLength: 50 });
  const whole = new WholeBoards(arcade.store);
  await forAll([ranges], 3, (ranges) =>
    Promise.all(ranges.map(async ([start, limit]) => {
      const range = { ...start, limit };
      const alone = await readPage(arcade.store, BOARD, range);
      assert.deepEqual(await whole.page(BOARD, range, new Map()), alone, JSON.stringify(range));
    })));
});

Deno.test("FairQueue takes addresses in turn, and drops a job whose asker has left", async () => {
  const queue = new FairQueue(1);
  const done = [];
  const ask = (address, onLeave = () => {}) =>
    queue.run({ address, onLeave }, () => Promise.resolve(done.push(address)));
  const jobs = [ask("flood"), ask("flood"), ask("flood"), ask("flood"), ask("other")];
  await assert.rejects(ask("gone", (leave) => leave()), { status: 503 });
  await Promise.all(jobs);
  assert.deepEqual(done, ["flood", "flood", "other", "flood", "flood"]);
});

Deno.test("Store never sends a call that has waited past its patience", async () => {
  let sent = 0;
  const answer = Promise.withResolvers();
  const store = new Store({ get: () => (sent++, answer.promise) }, { patienceMs: 5 });
  await Promise.allSettled(Array.from({ length: 100 }, () => store.get(["key"])));
  answer.resolve();
  await store.get(["key"]);
  assertAtMost(sent, 9, "the calls sent");
});

Deno.test("commits that wait go as one, unless one could affect another or fails", async () => {
  using arcade = await testArcade();
  const absent = (name) => ({ key: [name], versionstamp: null });
  const claim = (store, name) =>
    store.commit((commit) => commit.check(absent(name)).set([name], 1).sum(["claims"], 1n));
  const claimAll = (names) => ({ store }) =>
    Promise.all([...names].map((name) => claim(store, name)));
  assert.equal(await callsOf(arcade, claimAll("abcdef")), 2, "The first goes alone.");
  assert.deepEqual(await claimAll("ghhaij")(arcade), [true, true, false, false, true, true]);
  assert.equal((await arcade.kv.get(["claims"])).value.value, 10n);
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

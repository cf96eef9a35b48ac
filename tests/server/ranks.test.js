import assert from "node:assert/strict";
import * as fc from "fast-check";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { DAY_MS, weekOf } from "../../protocol/calendar.ts";
import { boardOf, periodsAt } from "../../server/boards/boards.ts";
import { readPage, standingOf } from "../../server/boards/standings.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { addRun, caller, moderate, NOON, playerId, testArcade } from "../support/arcade.js";
import { forAll } from "../support/property.js";

const CLASSIC = courseOf(fire, "classic");
const PERIODS = periodsAt(CLASSIC, NOON);
const ALL_TIME = boardOf(CLASSIC, fire.rankings[1], PERIODS[0]);

function runOf(number, player, noFireSeconds, burntCount, at = NOON + number) {
  const id = String(number).padStart(20, "0");
  const round = { game: "fire", mode: "classic", seed: 0, rulesVersion: 1, inputs: "" };
  return { id, playerId: playerId(player), ...round, score: { noFireSeconds, burntCount }, at };
}

const brief = (entries) => entries.map(({ rank, runId }) => [rank, runId]);

/** The board as a plain sorted array. */
function model(runs, { ranking, period }) {
  const other = fire.rankings.find((each) => each !== ranking).field;
  const byScore = (a, b) =>
    b.score[ranking.field] - a.score[ranking.field] || b.score[other] - a.score[other];
  const bests = runs.filter((run) => period.kind === "all" || weekOf(run.at) === period.name)
    .sort((a, b) => byScore(a, b) || a.at - b.at)
    .filter((run, i, all) => all.findIndex(({ playerId }) => playerId === run.playerId) === i);
  return bests.map((run) => ({
    run,
    runId: run.id,
    rank: 1 + bests.filter((other) => byScore(other, run) < 0).length,
    worse: bests.filter((other) => byScore(other, run) > 0).length,
  }));
}

async function assertBoard(store, board, expected, limit) {
  const listed = [];
  let cursor;
  do {
    const page = await readPage(store, board, { limit, cursor });
    const earlier = page.previous && await readPage(store, board, { limit, before: page.previous });
    assert.deepEqual(earlier?.entries ?? [], listed.slice(-limit), "Previous is the page before.");
    assert.equal(page.total, expected.length);
    listed.push(...page.entries);
    cursor = page.next;
  } while (cursor);
  assert.deepEqual(brief(listed), brief(expected));

  for (const [i, { run, rank, worse }] of expected.entries()) {
    const { entries } = await readPage(store, board, { limit, around: run.playerId });
    const from = Math.max(i - Math.floor(limit / 2), 0);
    assert.deepEqual(brief(entries), brief(expected.slice(from, from + limit)));
    const standing = await standingOf(store, board, run);
    assert.equal(standing.rank, rank);
    assert.equal(standing.betterThan, Math.floor(100 * worse / (expected.length - 1 || 1)));
  }
}

Deno.test("boards match a sorted array through concurrent submissions and deletions", () => {
  const change = fc.record({
    kind: fc.constantFrom("add", "add", "add", "add", "add", "remove", "erase"),
    player: fc.nat(11),
    // Few values, so that ties are common, and far apart, so that every digit of a grade is used.
    seconds: fc.constantFrom(0, 0.02, 5.35, 29.98, 30),
    burnt: fc.constantFrom(0, 1, 99, 451),
    lastWeek: fc.boolean(),
    pick: fc.nat(),
  });
  const batches = fc.array(fc.array(change, { minLength: 4, maxLength: 10 }), {
    minLength: 3,
    maxLength: 4,
  });
  return forAll([batches, fc.integer({ min: 1, max: 6 })], 12, async (batches, limit) => {
    using arcade = await testArcade();
    const { store } = arcade;
    let [runs, count] = [[], 0];
    for (const batch of batches) {
      const earlier = [...runs];
      await Promise.all(batch.map(({ kind, player, seconds, burnt, lastWeek, pick }) => {
        if (kind === "add") {
          const run = runOf(++count, player, seconds, burnt, NOON + count - lastWeek * 7 * DAY_MS);
          runs.push(run);
          return addRun(store, run);
        }
        // An erasure that races with the same player's run may fairly go either way.
        if (
          kind === "erase" && !batch.some((each) => each.kind === "add" && each.player === player)
        ) {
          runs = runs.filter((run) => run.playerId !== playerId(player));
          return erasePlayer(store, caller(playerId(player)));
        }
        const victim = earlier[pick % earlier.length];
        runs = runs.filter((run) => run !== victim);
        return victim &&
          moderate(store, "remove", victim.id).catch(({ code }) => assert.equal(code, "not-found"));
      }));
      for (const ranking of fire.rankings) {
        for (const period of PERIODS) {
          const board = boardOf(CLASSIC, ranking, period);
          await assertBoard(store, board, model(runs, board), limit);
        }
      }
    }
  });
});

Deno.test("equal scores share a rank, 1 2 2 4, and the earlier is listed first", async () => {
  using arcade = await testArcade();
  for (const [number, burnt] of [[3, 5], [1, 2], [2, 5], [4, 9]]) {
    await addRun(arcade.store, runOf(number, number, 1, burnt));
  }
  const { entries } = await readPage(arcade.store, ALL_TIME, { limit: 9 });
  assert.deepEqual(entries.map(({ rank, runId }) => [rank, Number(runId)]), [
    [1, 4],
    [2, 2],
    [2, 3],
    [4, 1],
  ]);
});

Deno.test("a page read during writes is one consistent picture", async () => {
  using arcade = await testArcade();
  for (let i = 1; i <= 40; i++) {
    const [{ entries, total }] = await Promise.all([
      readPage(arcade.store, ALL_TIME, { limit: 50 }),
      addRun(arcade.store, runOf(i, i, 1, i)),
    ]);
    assert.deepEqual(
      entries.map(({ rank }) => rank),
      Array.from({ length: total }, (_, i) => i + 1),
    );
  }
});

Deno.test("a page takes as many reads on a large board as on a small one", async () => {
  using arcade = await testArcade();
  let keysRead = 0;
  for (const method of ["list", "getMany"]) {
    const read = arcade.store[method].bind(arcade.store);
    arcade.store[method] = (...args) =>
      read(...args).then((found) => (keysRead += found.length, found));
  }
  const costAt = async (from, to) => {
    for (let i = from; i <= to; i++) await addRun(arcade.store, runOf(i, i, 1, 7));
    keysRead = 0;
    await readPage(arcade.store, ALL_TIME, { limit: 5, around: playerId(to - 10) });
    return keysRead;
  };
  assert.equal(await costAt(1, 20), await costAt(21, 120));
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { courseOf } from "../../game/course.ts";
import { lander } from "../../game/lander/mod.ts";
import { addDays, DAY_MS } from "../../protocol/calendar.ts";
import { mainBoard } from "../../server/boards/boards.ts";
import { lastStreak, withDates } from "../../server/boards/days.ts";
import { readStreak } from "../../server/boards/progress.ts";
import { readPage } from "../../server/boards/standings.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { renamePlayer } from "../../server/players/renaming.ts";
import { caller, faultsIn, played, playerId, scored, testArcade } from "../support/arcade.js";
import { forAll } from "../support/property.js";

const [ADA, BOB] = [playerId(1), playerId(2)];
const today = ({ store, time }) =>
  readPage(store, mainBoard(courseOf(lander, "daily"), time), { limit: 9 });

async function scoredNameless(arcade, player) {
  const submission = await played(arcade, player, "lander", "daily");
  return (await submitRun(arcade, caller(player), {
    ...submission,
    name: undefined,
    nameless: true,
  }))
    .receipt;
}

/** Ada has played on more days than one commit can list. */
async function withFortnight() {
  const arcade = await testArcade();
  for (let day = 0; day < 14; day++) {
    arcade.time += DAY_MS;
    await scoredNameless(arcade, ADA);
  }
  return arcade;
}

Deno.test("a nameless player has a streak and is on no board, until any name lists every run", async () => {
  for (const name of [(a) => renamePlayer(a.store, caller(ADA), "Ada"), (a) => scored(a, ADA)]) {
    using arcade = await withFortnight();
    assert.deepEqual([await readStreak(arcade, ADA, lander), await faultsIn(arcade.store)], [
      14,
      [],
    ]);
    assert.equal((await today(arcade)).total, 0);
    await name(arcade);
    assert.deepEqual([(await today(arcade)).total, await faultsIn(arcade.store)], [1, []]);
  }
});

Deno.test("a nameless player is told the rank that a name then gives them", async () => {
  using arcade = await testArcade();
  await scored(arcade, BOB, "lander", "daily");
  const { listed, ranks, runId } = await scoredNameless(arcade, ADA);
  await renamePlayer(arcade.store, caller(ADA), "Ada");
  const { entries, total } = await today(arcade);
  const promised = ranks.find(({ by }) => by === "time");
  assert.deepEqual(
    [listed, promised.rank, promised.total],
    [false, entries.find((entry) => entry.runId === runId).rank, total],
  );
});

Deno.test("dates in any order give the streak that counting back gives", () =>
  forAll([fc.array(fc.nat(20), { minLength: 1, maxLength: 30 })], 100, (days) => {
    const last = Math.max(...days);
    let length = 0;
    while (days.includes(last - length)) length++;
    assert.deepEqual(
      lastStreak(withDates(null, days.map((day) => addDays("2026-12-20", day)))),
      { days: length, last: addDays("2026-12-20", last) },
    );
  }));

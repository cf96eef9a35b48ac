import assert from "node:assert/strict";
import { botPlay } from "../../game/bots.ts";
import { lander } from "../../game/lander/mod.ts";
import { twistOf } from "../../game/medals.ts";
import { GAMES } from "../../game/registry.ts";
import { addDays, dayOf } from "../../protocol/calendar.ts";
import { runKeys } from "../../server/runs/records.ts";
import { dailySeed } from "../../server/runs/tickets.ts";
import { testArcade } from "../support/arcade.js";

Deno.test("the best bot lands every daily, with silver or better, for a year of dates", async () => {
  using arcade = await testArcade();
  await arcade.kv.set(runKeys.secrets(), ["0".repeat(64)]);
  const seeds = new Set();
  for (let day = 0; day < 366; day++) {
    const date = addDays("2027-01-01", day);
    const seed = await dailySeed(arcade, lander, date);
    const { score } = botPlay(lander, { mode: "daily", seed }).outcome;
    assert.ok(score?.flightSeconds <= twistOf(lander.twists, seed).medals[1], `Silver on ${date}`);
    seeds.add(seed);
  }
  assert.equal(seeds.size, 366);
});

for (const game of GAMES) {
  Deno.test(`${game.id}: no two days of any fortnight have the same twist`, async () => {
    using arcade = await testArcade();
    const names = [];
    for (let day = 0; day < 40; day++) {
      const date = addDays("2027-01-01", day);
      const seed = await dailySeed(arcade, game, date);
      names.push(twistOf(game.twists, seed).name);
      assert.equal(twistOf(game.twists, dayOf(date)).name, names.at(-1), "A date names it too.");
      assert.equal(new Set(names.slice(-14)).size, Math.min(names.length, 14), date);
    }
  });
}

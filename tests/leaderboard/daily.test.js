import assert from "node:assert/strict";
import { botPlay } from "../../game/bots.ts";
import { lander } from "../../game/lander/mod.ts";
import { addDays } from "../../protocol/calendar.ts";
import { keys } from "../../leaderboard/records.ts";
import { dailySeed } from "../../leaderboard/tickets.ts";
import { testArcade } from "../support/arcade.js";

Deno.test("the best bot lands every daily for a year of dates", async () => {
  using arcade = await testArcade();
  await arcade.kv.atomic().set(keys.format(), 1).set(keys.secrets(), ["0".repeat(64)]).commit();
  const seeds = new Set();
  for (let day = 0; day < 366; day++) {
    const date = addDays("2027-01-01", day);
    const seed = await dailySeed(arcade, lander, date);
    assert.ok(botPlay(lander, { mode: "daily", seed }).outcome.score, date);
    seeds.add(seed);
  }
  assert.equal(seeds.size, 366);
});

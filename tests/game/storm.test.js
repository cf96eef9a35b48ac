import assert from "node:assert/strict";
import { initialSettings } from "../../game/dials.ts";
import { fire } from "../../game/fire/mod.ts";
import { marked } from "../../game/fire/rules.ts";
import { cloudAt } from "../../game/fire/weather.ts";
import { distanceSquared, largestRegion } from "../../game/forest/board.ts";
import { levelMode } from "../../game/modes.ts";
import { assertAtMost, assertNear } from "../support/bounds.js";
import { forAll, seeds } from "../support/property.js";

const LEVEL_MODES = fire.levels.map((_, i) => levelMode(i));
const levels = LEVEL_MODES.map((mode, i) => fire.start(mode, fire.levels[i].seed));

Deno.test("storm: Classic has none", () => {
  assert.equal(fire.start("classic", 1).storm, undefined);
});

Deno.test("storm: it drifts, and strikes under the cloud where the hero can reach", () => {
  for (
    const { storm, strikes, board } of [...levels, fire.start("daily", 1), fire.start("daily", 2)]
  ) {
    assert.notDeepEqual(cloudAt(storm, 0), cloudAt(storm, 900));
    const reachable = new Set(largestRegion(board));
    for (const { tick, cell } of strikes) {
      assertAtMost(
        distanceSquared(cell, cloudAt(storm, tick)),
        storm.radius ** 2,
        "a strike's distance from the cloud, squared",
      );
      assert.ok(reachable.has(cell), "A strike can be reached.");
    }
  }
});

Deno.test("storm: each strike is marked for over a second before it lands, and not after", () => {
  for (const state of levels) {
    for (const strike of state.strikes) {
      const isMarked = (early) => marked({ ...state, tick: strike.tick - early }).includes(strike);
      assert.deepEqual([200, 61, 1, 0].map(isMarked), [false, true, true, false]);
    }
  }
});

Deno.test("levels: eight terrains, all different, and the same under any seed", () => {
  assert.equal(new Set(levels.map(({ board }) => board.join(""))).size, 8);
  LEVEL_MODES.forEach((mode, i) =>
    assert.deepEqual(fire.start(mode, 12345).board, levels[i].board)
  );
});

Deno.test("custom: each setting changes what it names", () => {
  const start = (settings) =>
    fire.start("custom", 1, { ...initialSettings(fire.dials), ...settings });
  assert.equal(start({ burn: 4 }).spreadTicks, 15);
  assertNear(start({ lightning: 60, storm: 0 }).strikes.length, 30, 3, "strikes in a round");
  assert.deepEqual([!!start({ storm: 1 }).storm, !!start({ storm: 0 }).storm], [true, false]);
  const maze = fire.dials.find(({ id }) => id === "terrain").choices.indexOf("maze");
  assert.deepEqual(start({ terrain: maze }).board, levels[7].board);
});

Deno.test("custom: the most lightning flashes at most three times in any second", () =>
  forAll([seeds], 30, (seed) => {
    const lightning = fire.dials.find(({ id }) => id === "lightning").max;
    const ticks = [
      ...new Set(fire.start("custom", seed, { lightning }).strikes.map(({ tick }) => tick)),
    ];
    assert.ok(
      ticks.length > 50 && ticks.every((tick, i) => i < 3 || tick - ticks[i - 3] > 60),
      "No second has four flashes.",
    );
  }));

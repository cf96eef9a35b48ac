import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { FireLevel } from "../../game/fire/level-schema.ts";
import { fire } from "../../game/fire/mod.ts";
import { TERRAINS } from "../../game/fire/terrain.ts";
import { LanderLevel } from "../../game/lander/level-schema.ts";
import { LEVELS } from "../../game/lander/levels.ts";
import { lander } from "../../game/lander/mod.ts";
import { checkAllLevels } from "../../game/level-check.ts";
import { checkLevels } from "../../game/level-schema.ts";
import { GAMES } from "../../game/registry.ts";

Deno.test("every level is sound, and is the same after a trip through JSON", () => {
  assert.doesNotThrow(checkAllLevels);
  for (const { id, levels } of GAMES) {
    assert.deepEqual(JSON.parse(JSON.stringify(levels)), levels, id);
  }
});

Deno.test("checkLevels names the level and the field at fault", () => {
  for (
    const [change, complaint] of [
      [{ ground: [{ paint: "lava" }] }, /Fire's level 2, ground.0.paint/],
      [{ ground: [{ paint: "water", blocks: [[0, 0, 100, 100]] }] }, /ground: .* to walk on/],
      [{ route: [[5, 5], [5, 100]] }, /level 2, route.1.1/],
      [{ forecast: { ...fire.levels[0].forecast, gap: 0.1 } }, /level 2, forecast.gap/],
      [{ medals: [20, 10, 28] }, /level 2, medals: each must be harder/],
      [{ storm: true }, /level 2, storm/],
    ]
  ) {
    const levels = [fire.levels[0], { ...fire.levels[0], ...change }];
    assert.throws(() => checkLevels({ ...fire, levels }, FireLevel), complaint);
  }
});

Deno.test("a roof across the world's seam is refused, since ships would pass through it", () => {
  const cave = LEVELS.find(({ conditions }) => conditions.mission?.roof);
  const levels = [{ ...cave, conditions: { ...cave.conditions, padX: 10 } }];
  assert.throws(() => checkLevels({ ...lander, levels }, LanderLevel), /padX: a roof must not/);
});

Deno.test("Fire's terrains are cell for cell those of rules version 1", () => {
  const hash = createHash("sha256");
  for (const paint of Object.values(TERRAINS)) {
    const board = new Uint8Array(10_000);
    paint(board, { seed: 1 });
    hash.update(board);
  }
  assert.equal(hash.digest("hex").slice(0, 16), "d09371d34853ed6c");
});

// The Classic rules of Fire, as docs/playing.md numbers them. What they say of keys and pictures is
// in tests/browser/rules.spec.js.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { modesOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { flashing, scoreSoFar } from "../../game/fire/rules.ts";
import * as cells from "../../game/forest/board.ts";
import { HOLD_DELAY_TICKS } from "../../game/forest/hero.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../game/game.ts";
import { playOut, recording, replay } from "../../game/replay.ts";
import { assertAtLeast, assertAtMost, assertNear } from "../support/bounds.js";
import { draw, hold, scene, tap } from "../support/fire.js";
import { anyInputs, forAll, seeds } from "../support/property.js";

const { BRICK, BURNT, FIRE, WATER, WOOD, cellAt, pointOf } = cells;
const share = (board, kind) => board.filter((cell) => cell === kind).length / board.length;

Deno.test("fire rule 1: the board is 100 × 100, and neither hero nor fire wraps round it", () => {
  const state = scene("H");
  assert.equal(state.board.length, 100 * 100);
  state.board.fill(WOOD);
  for (
    const [x, y, ways] of [[0, 0, [UP, LEFT]], [99, 99, [DOWN, RIGHT]], [99, 5, [RIGHT]], [0, 5, [
      LEFT,
    ]]]
  ) {
    state.hero.cell = cellAt(x, y);
    assert.deepEqual(pointOf(tap(state, ...ways).hero.cell), [x, y]);
  }
  state.strikes = [{ tick: state.tick + 1, cell: cellAt(99, 50) }];
  assert.equal(hold(state, 0, 30).burning, 4);
  assert.equal(state.board[cellAt(0, 51)], WOOD);
});

Deno.test("fire rule 2: new terrain each round, about 80% wood, 15% water and 5% brick", () =>
  forAll([seeds], 60, (seed) => {
    const { board } = fire.start("classic", seed);
    assertNear(share(board, WOOD), 0.8, 0.02, "the share of wood");
    assertNear(share(board, WATER), 0.15, 0.02, "the share of water");
    assertNear(share(board, BRICK), 0.05, 0.01, "the share of brick");
    assert.notDeepEqual(board, fire.start("classic", seed ^ 1).board);
  }));

Deno.test("fire rule 3: a cell is wood, water, brick, fire or burnt", () => {
  const state = scene("H*.~#*");
  assert.deepEqual(new Set(tap(state, RIGHT).board), new Set([WOOD, WATER, BRICK, FIRE, BURNT]));
});

Deno.test("fire rule 4: the hero moves only when told to, and the way told", () => {
  const field = () => scene("...", ".H.", "...");
  assert.deepEqual(draw(hold(field(), 0, 600)), ["...", ".H.", "..."]);
  assert.deepEqual(draw(tap(field(), UP)), [".H.", "...", "..."]);
  assert.deepEqual(draw(tap(field(), RIGHT)), ["...", "..H", "..."]);
  assert.deepEqual(draw(tap(field(), DOWN)), ["...", "...", ".H."]);
  assert.deepEqual(draw(tap(field(), LEFT)), ["...", "H..", "..."]);
});

for (
  const [rule, what, before, after] of [
    [5, "water stops the hero", "H~", "H~"],
    [5, "brick stops the hero", "H#", "H#"],
    [5, "the hero walks on wood", "H.", ".H"],
    [5, "the hero walks on fire", "H*", ".H"],
    [5, "the hero walks on burnt cells", "Hx", ".H"],
  ]
) {
  Deno.test(`fire rule ${rule}: ${what}`, () => {
    assert.deepEqual(draw(tap(scene(before), RIGHT)), [after]);
  });
}

Deno.test("fire rule 6: the hero faces the way last moved in, and a blocked step is no move", () => {
  const state = scene("H.", "..");
  for (const way of [RIGHT, DOWN, LEFT, UP]) assert.equal(tap(state, way).hero.facing, way);
  assert.equal(tap(state, LEFT).hero.facing, UP);
});

for (
  const [what, before, after, stamped] of [
    ["fire becomes burnt", "H*", "Hx", 1],
    ["wood stays wood", "H.", "H.", 0],
    ["burnt stays burnt", "Hx", "Hx", 0],
  ]
) {
  Deno.test(`fire rule 7: under the hero's foot, ${what}`, () => {
    const state = tap(scene(before), RIGHT, LEFT);
    assert.deepEqual(draw(state), [after]);
    assert.equal(scoreSoFar(state).burntCount, stamped);
  });
}

for (
  const [what, before, after] of [
    ["wood becomes fire", ".", "*"],
    ["water stays water", "~", "~"],
    ["brick stays brick", "#", "#"],
    ["fire stays fire", "*", "*"],
    ["burnt stays burnt", "x", "x"],
  ]
) {
  Deno.test(`fire rule 8: struck by lightning, ${what} after a flash of at most 250 ms`, () => {
    const state = Object.assign(scene(before), { strikes: [{ tick: 2, cell: 0 }] });
    assert.deepEqual([draw(hold(state, 0, 1)), flashing(state)], [[before], []]);
    assert.deepEqual(flashing(hold(state, 0, 1)), state.strikes);
    assert.deepEqual([draw(hold(state, 0, 15)), flashing(state)], [[after], []]);
    assert.equal(state.burning, after === "*" ? 1 : 0);
  });
}

Deno.test("fire rule 8: strikes fall anywhere, 3.5 to 6.5 s apart and 5 s on average", () => {
  const rounds = Array.from({ length: 100 }, (_, seed) => fire.start("classic", seed).strikes);
  const gaps = rounds.flatMap((all) =>
    all.map(({ tick }, i) => (tick - (all[i - 1]?.tick ?? 0)) / 60)
  );
  assert.ok(Math.min(...gaps) >= 3.5 && Math.min(...gaps) < 3.6, "The shortest gap is 3.5 s.");
  assert.ok(Math.max(...gaps) <= 6.5 && Math.max(...gaps) > 6.4, "The longest gap is 6.5 s.");
  assertNear(gaps.reduce((a, b) => a + b) / gaps.length, 5, 0.15, "the mean gap");
  const districts = rounds.flat().map(({ cell }) =>
    `${pointOf(cell).map((at) => Math.floor(at / 25))}`
  );
  assert.equal(new Set(districts).size, 16);
});

Deno.test("fire rule 9: every 500 ms fire spreads one cell north, east, south and west", () => {
  const state = scene(".....", ".....", "..*..", ".....", ".....");
  assert.equal(hold(state, 0, 29).burning, 1);
  assert.deepEqual(draw(hold(state, 0, 1)), [".....", "..*..", ".***.", "..*..", "....."]);
  assert.deepEqual(draw(hold(state, 0, 30)), ["..*..", ".***.", "*****", ".***.", "..*.."]);
});

Deno.test("fire rule 9: only wood burns, and fire never goes out by itself", () => {
  assert.deepEqual(draw(hold(scene(".~.", "#*x", "~.~"), 0, 1800)), [".~.", "#*x", "~*~"]);
});

Deno.test("fire rule 9: a cell that has been stamped out spreads nothing", () => {
  assert.deepEqual(draw(hold(tap(scene("H*."), RIGHT, LEFT), 0, 90)), ["Hx."]);
});

Deno.test("fire rule 10: a round lasts 30 seconds", () => {
  const state = hold(fire.start("classic", 7), 0, 30 * 60 - 1);
  assert.equal(fire.outcome(state), undefined);
  assert.ok(fire.outcome(hold(state, 0, 1)).score, "The last tick ends the round.");
});

Deno.test("fire rule 11: the score is time with no cell on fire, and cells stamped out", () => {
  const state = Object.assign(scene("H.~."), {
    strikes: [{ tick: 61, cell: 1 }, { tick: 170, cell: 3 }],
  });
  hold(tap(hold(state, 0, 70), RIGHT), 0, 1800 - 74);
  // Ticks 1 to 60, and 71 to 169.
  assert.deepEqual(fire.outcome(state), { score: { noFireSeconds: 2.65, burntCount: 1 } });
});

Deno.test("fire: the hero starts on wood near the centre, in the largest walkable region", () =>
  forAll([seeds], 60, (seed) => {
    const { board, hero } = fire.start("classic", seed);
    const region = cells.largestRegion(board);
    assert.equal(board[hero.cell], WOOD);
    assert.ok(region.includes(hero.cell) && region.length > 7000, "The hero is in a large region.");
    assertAtMost(
      cells.distanceSquared(hero.cell, [50, 50]),
      25,
      "the hero's distance from the centre, squared",
    );
  }));

Deno.test("fire: fire that reaches the hero, by spread or lightning, is stamped out and counts", () => {
  const spread = hold(scene("*H."), 0, 90);
  assert.deepEqual([draw(spread), spread.board[1], spread.stamps.length], [["*H."], BURNT, 1]);
  const struck = hold(Object.assign(scene("H."), { strikes: [{ tick: 5, cell: 0 }] }), 0, 60);
  assert.deepEqual(scoreSoFar(struck), { noFireSeconds: 1, burntCount: 1 });
});

Deno.test("fire: one press is one step, and holding walks on after a short delay", () => {
  const corridor = () => scene("H" + ".".repeat(60));
  assert.equal(hold(corridor(), RIGHT, HOLD_DELAY_TICKS).hero.cell, 1);
  const walking = hold(corridor(), RIGHT, 30);
  const from = walking.hero.cell;
  assert.equal(hold(walking, RIGHT, 60).hero.cell - from, 15);
});

Deno.test("fire: presses faster than the pace are kept, and taken at the pace", () => {
  const state = scene("H.....");
  for (let i = 0; i < 3; i++) hold(hold(state, RIGHT, 1), 0, 1);
  assert.deepEqual([state.hero.cell, hold(state, 0, 60).hero.cell], [2, 3]);
});

Deno.test("fire, any mode and inputs: the hero keeps to open ground, at 15 cells a second at most", () =>
  forAll([fc.constantFrom(...modesOf(fire)), seeds, anyInputs], 40, (mode, seed, inputs) => {
    const pilot = recording(inputs);
    let last;
    playOut(fire, { mode, seed }, (state) => {
      const { cell } = state.hero;
      assert.ok([WOOD, BURNT].includes(state.board[cell]), "The hero stands on wood or burnt.");
      last ??= { cell, tick: -4 };
      if (cell !== last.cell) {
        assert.equal(cells.distanceSquared(cell, pointOf(last.cell)), 1);
        assertAtLeast(state.tick - last.tick, 4, "ticks between steps");
        last = { cell, tick: state.tick };
      }
      return pilot(state);
    });
  }));

Deno.test("fire, any mode and inputs: only wood burns, and the counts match the board", () =>
  forAll([fc.constantFrom(...modesOf(fire)), seeds, anyInputs], 40, (mode, seed, inputs) => {
    const before = fire.start(mode, seed).board;
    const { board, burning, stamps } = replay(fire, { mode, seed }, inputs).state;
    assert.ok(
      board.every((kind, cell) => kind === before[cell] || before[cell] === WOOD && kind >= FIRE),
    );
    assert.deepEqual(
      [burning, stamps.length],
      [FIRE, BURNT].map((kind) => Math.round(share(board, kind) * 1e4)),
    );
  }));

// The Classic rules of Lander, as docs/playing.md numbers them. What they say of keys and pictures
// is in tests/browser/rules.spec.js.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { modesOf } from "../../game/course.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../game/game.ts";
import { clearance, firstContact, HALF_WIDTH } from "../../game/lander/hull.ts";
import { lander } from "../../game/lander/mod.ts";
import { applyDrag, coast, fuelLeft, shownSpeed, speedOf } from "../../game/lander/rules.ts";
import {
  fractalGround,
  heightAt,
  offset,
  SEGMENT_WIDTH,
  WORLD_HEIGHT,
  WORLD_WIDTH,
} from "../../game/lander/terrain.ts";
import { replay } from "../../game/replay.ts";
import { assertAbove, assertAtMost, assertBelow, assertNear } from "../support/bounds.js";
import { forAll, seeds } from "../support/property.js";

const number = (min, max) => fc.double({ min, max, noNaN: true });

function flight(ship = {}, state = lander.start("classic", 1)) {
  Object.assign(state.ship, { vx: 0, vy: 0 }, ship);
  return state;
}

function hold(state, buttons, ticks = Infinity) {
  for (let i = 0; i < ticks && !lander.outcome(state); i++) lander.step(state, buttons);
  return state;
}

/** Drops the ship from just above the pad, `across` from its middle. */
function touchDown(across, velocity) {
  const { pad } = flight();
  return hold(flight({ x: pad.x + across, y: pad.y + 0.001, ...velocity }), 0);
}

Deno.test("lander rule 1: new terrain each round, by midpoint displacement", () => {
  assert.notDeepEqual(lander.start("classic", 1).ground, lander.start("classic", 2).ground);
  // Each halving of the span keeps the roughness's share of the displacement.
  const displacement = (half) => {
    let sum = 0;
    for (let seed = 0; seed < 50; seed++) {
      const ground = fractalGround({ seed }, 0.6, 36);
      for (let i = half; i < 128; i += 2 * half) {
        sum += half * Math.abs(ground[i] - (ground[i - half] + ground[(i + half) % 128]) / 2);
      }
    }
    return sum;
  };
  for (const half of [1, 2, 4]) {
    assertNear(
      displacement(half) / displacement(2 * half),
      0.6,
      0.05,
      "the roughness of one subdivision",
    );
  }
});

Deno.test("lander rule 2: one flat pad, at a random place", async () => {
  const places = new Set();
  await forAll([seeds], 100, (seed) => {
    const { ground, pad } = lander.start("classic", seed);
    const flat = ground.filter((height, i) => height === ground[(i + 1) % 128]);
    assert.deepEqual(flat, Array(pad.width / 1.5).fill(pad.y));
    for (const side of [-0.5, 0, 0.5]) {
      assert.equal(heightAt(ground, pad.x + side * pad.width), pad.y);
    }
    places.add(pad.x);
  });
  assertAbove(places.size, 40, "different places of the pad");
});

Deno.test("lander rule 3: the ship appears at the top, and has no angle to turn", () => {
  const { ship } = lander.start("classic", 1);
  assert.ok(
    ship.y > WORLD_HEIGHT * 0.9 && ship.y < WORLD_HEIGHT,
    "The ship starts just under the top.",
  );
  assert.deepEqual(Object.keys(ship), ["x", "y", "vx", "vy", "thrusters", "fuelBurnt"]);
});

Deno.test("lander rule 4: gravity pulls down; thrust is up, left and right, alone or together", () => {
  for (
    const [buttons, ways] of [
      [0, [0, -1]],
      [DOWN, [0, -1]],
      [UP, [0, 1]],
      [LEFT, [-1, -1]],
      [RIGHT, [1, -1]],
      [UP | LEFT, [-1, 1]],
      [UP | RIGHT, [1, 1]],
      [LEFT | RIGHT, [0, -1]],
    ]
  ) {
    const { ship } = hold(flight(), buttons, 30);
    assert.deepEqual([ship.vx, ship.vy].map(Math.sign), ways);
    assert.equal(ship.thrusters, buttons & ~DOWN);
  }
});

Deno.test("lander rule 5: drag slows the ship along its direction, and never adds speed", async () => {
  assertBelow(hold(flight({ vx: 10 }), 0, 60).ship.vx, 9.5, "speed after a second of drag");
  await forAll([number(-1e4, 1e4), number(-1e4, 1e4), number(0, 10)], 500, (vx, vy, drag) => {
    const ship = { vx, vy };
    applyDrag(ship, drag);
    assertAtMost(speedOf(ship), speedOf({ vx, vy }), "speed after drag");
    assert.ok(
      Math.abs(ship.vx * vy - ship.vy * vx) < 1e-6 && ship.vx * vx >= 0 && ship.vy * vy >= 0,
    );
  });
});

Deno.test("lander rule 6: left and right wrap, and the top does not", () => {
  assertAbove(
    hold(flight({ x: 1, vx: -10 }), 0, 30).ship.x,
    WORLD_WIDTH - 5,
    "x after leaving on the left",
  );
  assertBelow(
    hold(flight({ x: WORLD_WIDTH - 1, vx: 10 }), 0, 30).ship.x,
    5,
    "x after leaving on the right",
  );
  const high = hold(flight(), UP, 600);
  assert.ok(
    high.ship.y > WORLD_HEIGHT + 50 && !lander.outcome(high),
    "The ship flies on above the top.",
  );
});

Deno.test("lander rule 7: on the pad within the limit is a landing, scored at contact", () => {
  const state = touchDown(0, { vy: -2 });
  const { landingSpeed, flightSeconds } = lander.outcome(state).score;
  assertNear(state.ship.y, state.pad.y, 1e-6, "the height at rest");
  assert.deepEqual([landingSpeed, flightSeconds], [2.027, 0.02]);
});

Deno.test("lander rule 7: too fast is a crash that says by how much, sideways speed included", () => {
  assert.match(lander.outcome(touchDown(0, { vy: -4 })).failure, /too fast by 1\.025 m\/s/);
  assert.match(lander.outcome(touchDown(0, { vx: 2.9, vy: -1 })).failure, /too fast/);
});

Deno.test("lander rule 7: one foot off the pad is a crash, however gentle", () => {
  const edge = flight().pad.width / 2 - HALF_WIDTH;
  for (const side of [-1, 1]) {
    assert.ok(
      lander.outcome(touchDown(side * (edge - 0.01), { vy: -1 })).score,
      "Just inside the edge is a landing.",
    );
    assert.match(
      lander.outcome(touchDown(side * (edge + 0.01), { vy: -1 })).failure,
      /off the pad/,
    );
  }
});

Deno.test("lander rule 8: speed is the velocity's magnitude, and never rounds against the verdict", async () => {
  assert.equal(speedOf({ vx: 3, vy: -4 }), 5);
  await forAll([fc.integer({ min: 297_000, max: 298_000 })], 200, (speed) => {
    const state = touchDown(0, { vy: -speed / 100_000 });
    const landed = !!lander.outcome(state).score;
    assert.equal(landed, speedOf(state.ship) <= 3);
    for (const steps of [10, 1000]) assert.equal(shownSpeed(state.ship, steps) <= 3, landed);
  });
});

Deno.test("lander rule 9: a new flight owes nothing to the last", () => {
  const first = structuredClone(lander.start("classic", 5));
  hold(lander.start("classic", 5), RIGHT);
  assert.deepEqual(lander.start("classic", 5), first);
});

Deno.test("lander: the terrain joins at the seam, in every mode", async () => {
  // No slope across the seam is much steeper than the steepest elsewhere.
  const joins = (ground) => {
    const steps = ground.slice(1).map((height, i) => Math.abs(height - ground[i]));
    const across = heightAt(ground, WORLD_WIDTH) - heightAt(ground, WORLD_WIDTH - SEGMENT_WIDTH);
    return Math.abs(across) <= 1.5 * Math.max(...steps);
  };
  assert.equal(joins(lander.start("classic", 1).ground.map((height, i) => height + i / 4)), false);
  for (const mode of modesOf(lander)) {
    await forAll([seeds], 20, (seed) => assert.ok(joins(lander.start(mode, seed).ground), mode));
  }
});

Deno.test("lander: a ship across the seam collides on both sides", () => {
  for (const [x, peak] of [[WORLD_WIDTH - 1, 1], [1, 127]]) {
    const state = flight({ x });
    state.ground = state.ground.map((_, i) => i === peak ? 60 : 10);
    assertNear(hold(state, 0).ship.y, 60, 1e-6, "the height of a ship on the seam");
  }
});

Deno.test("lander: no dive passes through the ground, at any speed", () =>
  forAll(
    [seeds, number(0, WORLD_WIDTH), number(-150, 150), number(-60, 5)],
    200,
    (seed, x, dx, dy) => {
      const { ground } = lander.start("level-8", seed);
      const y = 0.5 - clearance(ground, x, 0);
      const contact = firstContact(ground, { x, y }, dx, dy);
      const gapAt = (share) => clearance(ground, x + dx * share, y + dy * share);
      for (let i = 0; i < 300; i++) {
        assertAbove(
          gapAt((contact ?? 1) * i / 300),
          -1e-4,
          "the gap before contact",
        );
      }
      if (contact !== undefined) assertBelow(Math.abs(gapAt(contact)), 1e-3, "the gap at contact");
    },
  ));

Deno.test("lander: with no thrust the ship always crashes, far above the limit", () =>
  forAll([seeds], 100, (seed) => {
    const { outcome, state } = replay(lander, { mode: "classic", seed }, []);
    assert.ok(
      outcome.failure && speedOf(state.ship) > 3 * state.physics.maxLandingSpeed,
      "A free fall crashes at three times the limit.",
    );
  }));

Deno.test("lander: Classic has unlimited fuel, and a flight ends unranked after 120 s", () => {
  const state = hold(flight(), UP);
  assert.deepEqual([state.tick, state.ship.thrusters, fuelLeft(state)], [7200, UP, Infinity]);
  assert.match(lander.outcome(state).failure, /120 s/);
});

Deno.test("lander: where fuel is limited, the thrusters stop when it is gone", () => {
  const state = hold(lander.start("custom", 1, { fuel: 3 }), UP, 180);
  assert.deepEqual([fuelLeft(state), hold(state, UP | LEFT, 1).ship.thrusters], [0, 0]);
});

Deno.test("lander: each custom setting changes what it names", () => {
  const after = (settings) => hold(flight({ vx: 5 }, lander.start("custom", 1, settings)), 0, 120);
  assertBelow(after({ gravity: 5 }).ship.vy, 2 * after({}).ship.vy, "the fall under more gravity");
  assert.equal(after({ drag: 0 }).ship.vx, 5);
  assertBelow(after({ drag: 0, wind: -1 }).ship.vx, 4, "speed into the wind");
  assert.notDeepEqual(after({ roughness: 0.9 }).ground, after({}).ground);
  assert.equal(after({ limit: 7 }).physics.maxLandingSpeed, 7);
});

Deno.test("lander: Far Side's pad is nearer across the seam", () => {
  const { ship, pad } = lander.start("level-6", lander.levels[5].seed);
  assert.ok(pad.x > ship.x && offset(ship.x, pad.x) < 0, "The shorter way is across the seam.");
});

Deno.test("coast: it foretells the very end of a fall, and leaves the state alone", () => {
  const state = hold(lander.start("level-4", 41), RIGHT, 90);
  const before = structuredClone(state);
  const { end } = coast(state);
  assert.deepEqual(state, before);
  assert.deepEqual(end, hold(state, 0));
});

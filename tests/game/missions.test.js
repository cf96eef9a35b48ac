import assert from "node:assert/strict";
import { UP } from "../../game/game.ts";
import { BOARDING_TICKS, ledgesLeft, SHIP_HEIGHT } from "../../game/lander/mission-rules.ts";
import { lander } from "../../game/lander/mod.ts";
import { coast, fuelLeft } from "../../game/lander/rules.ts";
import { heightAt } from "../../game/lander/terrain.ts";
import { assertAbove, assertNear } from "../support/bounds.js";

const mission = (number) => lander.start(`level-${number}`, lander.levels[number - 1].seed);

function put(state, ship) {
  Object.assign(state.ship, { vx: 0, vy: 0 }, ship);
  return state;
}

function hold(state, buttons, ticks) {
  for (let i = 0; i < ticks && !lander.outcome(state); i++) lander.step(state, buttons);
  return state;
}

const touchDown = (state, { x, y }, vy = -1) => hold(put(state, { x, y: y + 0.01, vy }), 0, 2);

Deno.test("a rolling pad counts where it is, and not where it was", () => {
  const [left, followed] = [mission(9), mission(9)];
  const start = left.pad;
  for (const state of [left, followed]) hold(put(state, { y: 400 }), 0, 700);
  assertNear(Math.abs(left.pad.x - start.x), 12, 0.1, "how far it has rolled");
  assert.match(lander.outcome(touchDown(left, start)).failure, /off the pad/);
  assert.ok(lander.outcome(touchDown(followed, followed.pad)).score, "It lands where the pad is.");
});

Deno.test("a canister gives its fuel once", () => {
  const state = mission(10);
  const [{ x, y, fuel }] = state.mission.canisters;
  const before = fuelLeft(state);
  hold(put(state, { x, y: y - 3 }), 0, 10);
  assert.equal(fuelLeft(state), before + fuel);
});

Deno.test("on the Detour no burn of the first tank lands softly, even from over the pad", () => {
  for (let wait = 0; wait < 700; wait++) {
    const state = mission(10);
    hold(hold(put(state, { x: state.pad.x }), 0, wait), UP, 7200);
    assert.equal(lander.outcome(state).score, undefined, `burning from tick ${wait}`);
  }
});

Deno.test("a vent lifts a ship while it blows, and not between times", () => {
  const [blowing, resting] = [0, 200].map((tick) => {
    const state = Object.assign(mission(11), { tick });
    const [{ x, y }] = state.mission.vents;
    return hold(put(state, { x, y: y + 30 }), 0, 30).ship.vy;
  });
  assertAbove(blowing, 0, "the climb in the plume");
  assertNear(resting, -0.8, 0.01, "the fall between times");
});

Deno.test("a cave's roof is hit from below and from above, and its far end is shut", () => {
  const { pad, ground, mission: { roof } } = mission(12);
  const rising = hold(put(mission(12), { x: pad.x, y: pad.y + 1 }), UP, 600);
  const falling = hold(put(mission(12), { x: pad.x, y: 90 }), 0, 900);
  assert.match(lander.outcome(rising).failure, /overhead/);
  assert.match(lander.outcome(falling).failure, /outside of the rock/);
  assertNear(rising.ship.y + SHIP_HEIGHT, pad.y + 17.5, 3, "the height of the bump");
  const end = roof.left + 1.5 * (roof.under.length - 1);
  assertAbove(heightAt(ground, end), roof.under.at(-1), "the wall");
});

Deno.test("the pad counts only once the crew are aboard, who take a moment to board", () => {
  const state = mission(13);
  const [ledge] = state.mission.ledges;
  assert.equal(lander.outcome(touchDown(state, state.pad)), undefined, "It is too early.");
  touchDown(hold(state, UP, 5), ledge);
  assert.equal(ledgesLeft(hold(state, 0, 10).mission).length, 1);
  assert.equal(ledgesLeft(hold(state, 0, BOARDING_TICKS).mission).length, 0);
  assertAbove(hold(state, UP, 60).ship.y, ledge.y + 1, "the height after lifting off");
  assert.ok(lander.outcome(touchDown(state, state.pad)).score, "Now the pad counts.");
});

Deno.test("a ledge can be hit too fast, and an empty tank strands a ship on it", () => {
  const [ledge] = mission(13).mission.ledges;
  assert.match(lander.outcome(touchDown(mission(13), ledge, -5)).failure, /too fast/);
  const dry = put(mission(13), { fuelBurnt: 1e6 });
  assert.match(lander.outcome(touchDown(dry, ledge)).failure, /Stranded/);
});

Deno.test("the forecast takes no canister and moves no pad", () => {
  for (const number of [9, 10]) {
    const state = put(mission(number), { x: 68 });
    const before = structuredClone(state);
    coast(state);
    assert.deepEqual(state, before, `Level ${number}`);
  }
});

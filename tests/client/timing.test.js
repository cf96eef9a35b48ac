import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Playback } from "../../client/play/playback.ts";
import { RoundClock } from "../../client/play/round-clock.ts";
import { Timeline } from "../../client/play/timeline.ts";
import { botPlay } from "../../game/bots.ts";
import { LEFT, UP } from "../../game/game.ts";
import { GAMES } from "../../game/registry.ts";
import { forAll } from "../support/property.js";

const ticksOf = (changes, count) => {
  const timeline = new Timeline();
  for (const [at, held] of changes) timeline.note(at, held);
  return Array.from({ length: count }, (_, tick) => timeline.heldDuring(tick));
};

Deno.test("Timeline puts a change into the tick in which it happened", () => {
  assert.deepEqual(ticksOf([[1.9, UP], [2, UP | LEFT], [3.2, 0]], 5), [0, UP, UP | LEFT, 0, 0]);
});

Deno.test("Timeline keeps every tap, however short", () => {
  assert.deepEqual(ticksOf([[0.1, UP], [0.2, 0], [0.3, UP], [0.4, 0]], 5), [UP, 0, UP, 0, 0]);
});

Deno.test("RoundClock runs at 60 ticks a second, and does not leap over a stall", () => {
  const clock = new RoundClock();
  clock.startFrom(30, 1000);
  assert.deepEqual([1050, 1100, 61_100, 61_150].map((ms) => clock.frame(ms)), [33, 36, 42, 45]);
});

for (const game of GAMES) {
  Deno.test(`Playback of ${game.id} ends on the same state after any scrubbing`, () => {
    const round = { mode: "level-2", seed: 4 };
    const { inputs, state } = botPlay(game, round);
    return forAll([fc.array(fc.nat(state.tick), { maxLength: 6 })], 10, (ticks) => {
      const playback = new Playback(game, round, inputs);
      for (const tick of [...ticks, playback.length]) {
        playback.seek(tick);
        assert.equal(playback.state.tick, tick);
      }
      assert.deepEqual(playback.state, state);
    });
  });
}

Deno.test("Playback plays on after a seek, also from its end, and a skip is whole seconds", () => {
  const round = { mode: "level-2", seed: 4 };
  const playback = new Playback(GAMES[0], round, []);
  playback.toggle();
  playback.seek(playback.length + 100);
  assert.equal(playback.isRunning, false);
  playback.skip(-1);
  assert.deepEqual([playback.state.tick, playback.isRunning], [1740, true]);
  playback.toggle();
  playback.seek(0);
  assert.equal(playback.isRunning, false);
});

// The fair view: all that a player sees, and nothing that is still to come.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Flight } from "../../client/pilot/flight.ts";
import { fire } from "../../game/fire/mod.ts";
import { marked } from "../../game/fire/rules.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { threatsOf } from "../../game/firebreak/outlook.ts";
import { lander } from "../../game/lander/mod.ts";
import { levelMode } from "../../game/modes.ts";
import { GAMES } from "../../game/registry.ts";
import { advance, begin, recording, replay } from "../../game/replay.ts";
import { sightOf } from "../../game/sight.ts";
import { assertNear } from "../support/bounds.js";
import { anyInputs, forAll, seeds } from "../support/property.js";

const levelRound = (game, i) => ({ mode: levelMode(i), seed: game.levels[i].seed });

function stateAt(game, round, tick, inputs = []) {
  const [play, pilot] = [begin(game, round), recording(inputs)];
  while (!play.outcome && play.state.tick < tick) advance(play, pilot);
  return play.state;
}

/** Each gives a state another future, and leaves its present alone. */
const OTHER_FUTURES = {
  fire(state) {
    const known = state.struck + marked(state).length;
    state.strikes.splice(known, Infinity, { tick: state.tick + 999, cell: 1 });
  },
  firebreak(state) {
    const { tick, weather } = state;
    const late = { cell: 1, radius: 1, markedAt: tick + 1, startsAt: tick + 99 };
    state.outbreaks = [late, ...state.outbreaks.map((each) => each.markedAt > tick ? late : each)];
    state.origins = state.origins.map((origin, cell) =>
      [3, 4].includes(state.board[cell]) ? origin + 1 : 0
    );
    weather.winds = [...weather.winds.filter(({ from }) => from <= tick), {
      from: tick + 1,
      x: 3,
      y: 3,
    }];
    Object.assign(state, { grain: 12345, due: [] });
  },
};

for (const game of [fire, firebreak]) {
  Deno.test(`${game.id}: two rounds with one present and different futures look the same`, () =>
    forAll([fc.nat(7), fc.nat(game.maxTicks), anyInputs], 25, (level, tick, inputs) => {
      const state = stateAt(game, levelRound(game, level), tick, inputs);
      const other = structuredClone(state);
      OTHER_FUTURES[game.id](other);
      assert.deepEqual(
        structuredClone(sightOf(game, other)),
        structuredClone(sightOf(game, state)),
      );
    }));
}

Deno.test("the marks, the fires and the cloud's place are in the fair view, and the cloud's route is not", () => {
  const storm = stateAt(fire, levelRound(fire, 3), 400);
  assert.deepEqual(marked(sightOf(fire, storm)), marked(storm));
  assert.equal(sightOf(fire, storm).storm.route.length, 1);
  const embers = stateAt(firebreak, levelRound(firebreak, 5), 1300);
  assert.ok(embers.outbreaks.some(({ thrownFrom }) => thrownFrom));
  assert.deepEqual(threatsOf(sightOf(firebreak, embers)), threatsOf(embers));
});

Deno.test("a copy of the fair view can be stepped: exactly in Lander, and closely in Firebreak", () => {
  const ahead = (game, state) => {
    const copy = structuredClone(state);
    for (let i = 0; i < 300; i++) game.step(copy, 0);
    return copy;
  };
  const flying = stateAt(lander, levelRound(lander, 10), 30);
  assert.deepEqual(ahead(lander, sightOf(lander, flying)), ahead(lander, flying));
  const burning = stateAt(firebreak, levelRound(firebreak, 0), 403);
  const [guess, truth] = [sightOf(firebreak, burning), burning].map((each) =>
    ahead(firebreak, each).caught - burning.caught
  );
  assertNear(guess, truth, truth / 4, "the cells that catch");
});

function wreck(value) {
  if (ArrayBuffer.isView(value)) return value.fill(0);
  for (const [name, part] of Object.entries(value)) {
    if (typeof part === "object" && part) wreck(part);
    else value[name] = 0;
  }
}

for (const game of GAMES) {
  Deno.test(`${game.id}: whatever a pilot does to its view, the round is the one that its buttons make`, () =>
    forAll([seeds, anyInputs], 2, (seed, inputs) => {
      const round = { mode: levelMode(game.levels.length - 1), seed };
      const flight = new Flight({ game: game.id, rulesVersion: game.rulesVersion, round }, true);
      const recorded = recording(inputs);
      const fault = flight.fly((state) => {
        const buttons = recorded(state);
        if (state.tick % 50 === 0) wreck(state);
        return buttons;
      });
      assert.deepEqual([fault, flight.play.state], [undefined, replay(game, round, inputs).state]);
    }));
}

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { watch } from "../../components/games/firebreak/watch.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { forecast, gapAround, threatsOf } from "../../game/firebreak/outlook.ts";
import { scoreSoFar, startRound } from "../../game/firebreak/rules.ts";
import { WOOD_CELLS } from "../../game/firebreak/wildfire.ts";
import { BRICK, cellAt, cellsOf, pointOf, WOOD } from "../../game/forest/board.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../game/game.ts";
import { replay } from "../../game/replay.ts";
import { anyInputs, forAll, seeds } from "../support/property.js";

const SYMBOLS = ".~#*xo";

/**
 * Puts `rows` at the top left of a board of wood: . wood, ~ water, # brick, o earth, H the hero,
 * A a home's top left cell, and * where a fire starts on the first beat.
 */
function scene(rows, weather = {}) {
  const board = new Uint8Array(10_000);
  const round = { board, start: cellAt(99, 99), homes: [], outbreaks: [] };
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const cell = cellAt(x, y);
      if (symbol === "H") round.start = cell;
      else if (symbol === "*") round.outbreaks.push({ cell, radius: 0, markedAt: 0, startsAt: 6 });
      else board[cell] = symbol === "A" ? BRICK : SYMBOLS.indexOf(symbol);
      if (symbol === "A") round.homes.push(cell);
    })
  );
  const state = startRound({ ...round, weather: { spreadTicks: 120, winds: [], ...weather } }, 1);
  return Object.assign(state, { rows });
}

const draw = ({ board, rows }) =>
  rows.map((row, y) => [...row].map((_, x) => SYMBOLS[board[cellAt(x, y)]]).join(""));

function wait(state, ticks, buttons = 0) {
  for (let i = 0; i < ticks && !firebreak.outcome(state); i++) {
    firebreak.step(state, buttons);
    watch(state);
  }
  return state;
}

function tap(state, ...buttons) {
  for (const button of buttons) wait(wait(state, 1, button), 3);
  return state;
}

Deno.test("firebreak rule 2: the hero's trail is bare earth, and costs its wood", () => {
  const state = scene(["H...", "...~", "....", "...*"]);
  const before = state.woodland;
  tap(state, RIGHT, DOWN, RIGHT, RIGHT, LEFT);
  assert.deepEqual(draw(state).slice(0, 3), ["oo..", ".oo~", "...."]);
  assert.equal(scoreSoFar(state).woodlandSaved, before - 3 - state.caught);
});

Deno.test("firebreak rule 3: stepping on fire stamps it out, and takes a quarter of a second", () => {
  const state = wait(scene(["H*..", "....", "...*"]), 6);
  tap(state, RIGHT, RIGHT);
  assert.deepEqual([draw(state)[0], pointOf(state.hero.cell)], ["ox..", [1, 0]]);
  assert.deepEqual(pointOf(wait(state, 7).hero.cell), [1, 0]);
  assert.deepEqual(pointOf(wait(state, 1).hero.cell), [2, 0]);
});

Deno.test("firebreak rules 4 and 7: water, brick and earth stop a fire, which ends the round", () => {
  const state = wait(scene(["..~.", ".*.#", "..o.", "oo.."]), 2700);
  assert.deepEqual(draw(state).map((row) => row.replaceAll("*", "x")), [
    "xx~.",
    "xxx#",
    "xxo.",
    "oo..",
  ]);
  assert.ok(firebreak.outcome(state) && state.tick < 400, `It ended on tick ${state.tick}.`);
});

Deno.test("firebreak rule 4: fire runs further with the wind than against it, as forecast", () => {
  const state = scene([], { spreadTicks: 60, winds: [{ from: 0, x: 1, y: 0 }] });
  state.outbreaks.push({ cell: cellAt(50, 50), radius: 0, markedAt: 0, startsAt: 6 });
  const reach = (cells) => {
    const xs = cells.map((cell) => pointOf(cell)[0] - 50);
    return [Math.min(...xs), Math.max(...xs)];
  };
  assert.deepEqual(reach(forecast(state, [cellAt(50, 50)], 600).cells), [-5, 20]);
  wait(state, 606);
  const [upwind, downwind] = reach(cellsOf(state.board, SYMBOLS.indexOf("*")));
  assert.ok(upwind >= -7 && downwind >= 17 && downwind <= 25, `${upwind} to ${downwind}`);
});

Deno.test("firebreak rule 5: a home is lost when fire reaches it, and safe behind a line", () => {
  const state = wait(scene(["*..A#oA#", "...##o##", "oooooooo"]), 2700);
  assert.deepEqual(state.homes.map(({ lostAt }) => lostAt > 0), [true, false]);
  assert.equal(firebreak.outcome(state).score.homesSaved, 1);
});

Deno.test("firebreak rule 6: the gap shows, and the step that closes it contains the fire", () => {
  const state = wait(scene(["....o.", ".*..o.", "....o.", "oH..o.", "......"]), 6);
  const [threat] = threatsOf(state);
  assert.equal(threat.pen, undefined);
  assert.equal(gapAround(state.board, threat).length, 2);
  assert.deepEqual(watch(tap(state, RIGHT)).closings, []);
  wait(state, 1, RIGHT);
  assert.deepEqual(watch(state).closings.map(({ tick }) => tick), [state.tick]);
  assert.equal(threatsOf(state)[0].pen.length, 11);
  assert.equal(watch(tap(state, UP, LEFT)).closings.length, 1, "A tighter line is no new ring.");
});

Deno.test("firebreak: a run past a row of pens flashes at most three times a second", () => {
  const pens = 12;
  const row = (pen) => `#${pen.repeat(pens)}`;
  const state = wait(scene([row("*#"), ...new Array(6).fill(row(".#")), "H"]), 6);
  watch(state);
  for (let tick = 0; tick < 200; tick++) watch(wait(state, 1, RIGHT));
  const { closings, loose } = watch(state);
  assert.deepEqual([loose.length, closings.length > 1], [0, true]);
  assert.ok(closings.every(({ tick }, i) => i < 3 || tick - closings[i - 3].tick > 60));
});

Deno.test("an ember jumps a line, unless its mark is cleared first", () => {
  const weather = { spreadTicks: 300, winds: [{ from: 0, x: 0.1, y: 0 }], emberTicks: 120 };
  for (const [presses, caught] of [[[], true], [[UP, DOWN], false]]) {
    const state = wait(scene(["*.o.......", "ooo......H"], weather), 120);
    assert.deepEqual(pointOf(state.outbreaks[1].cell), [9, 0]);
    wait(tap(state, ...presses), 160);
    assert.equal(draw(state)[0][9] === "*", caught);
  }
});

Deno.test("firebreak rule 8: the score is the wood that stands, after any play", () =>
  forAll([fc.constantFrom("classic", "daily"), seeds, anyInputs], 12, (mode, seed, inputs) => {
    const { state, outcome } = replay(firebreak, { mode, seed }, inputs);
    assert.equal(outcome.score.woodlandSaved, cellsOf(state.board, WOOD).length);
    assert.equal(state.woodland + state.caught + state.cleared, WOOD_CELLS - 1);
  }));

Deno.test("new ground has equal wood, and its homes and fires stand apart on it", () =>
  forAll([fc.constantFrom("classic", "daily"), seeds], 150, (mode, seed) => {
    const state = firebreak.start(mode, seed);
    assert.equal(state.woodland, WOOD_CELLS - 1);
    const places = [...state.homes, ...state.outbreaks].map(({ cell }) => cell);
    assert.equal(new Set(places).size, places.length);
  }));

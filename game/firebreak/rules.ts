// The numbered rules are those of Firebreak in docs/playing.md.

import { type Board, cellAt, cellsOf, EARTH, FIRE, pointOf, WOOD } from "../forest/board.ts";
import { moveHero, newHero, STEP_TICKS } from "../forest/hero.ts";
import { type Buttons, toTicks } from "../game.ts";
import type { Score } from "../ranking.ts";
import { canSpread, ignite, nothingDue, putOut, spreadFire } from "./spread.ts";
import { BEAT_TICKS, type FirebreakState, kindling, type Outbreak, ROUND_TICKS } from "./state.ts";
import { strengthOf, type Weather, windAt } from "./weather.ts";

const STAMP_TICKS = toTicks(0.25);
const EMBER_FLIGHT_TICKS = toTicks(2.5);
const EMBER_FLIGHT_CELLS = 9;

/** The settings of a round, which its mode decides. */
export interface Conditions {
  /** The ground, with the homes already on it. */
  board: Board;
  start: number;
  homes: number[];
  outbreaks: Outbreak[];
  weather: Weather;
}

export function startRound(conditions: Conditions, grain: number): FirebreakState {
  const { board, start, homes, outbreaks, weather } = conditions;
  board[start] = EARTH;
  return {
    tick: 0,
    board,
    hero: newHero(start),
    weather,
    homes: homes.map((cell) => ({ cell })),
    outbreaks,
    origins: new Uint8Array(board.length),
    due: nothingDue(),
    grain,
    woodland: cellsOf(board, WOOD).length,
    caught: 0,
    burning: 0,
    cleared: 0,
    stamps: [],
    isQuiet: false,
  };
}

export function step(state: FirebreakState, buttons: Buttons): void {
  state.tick++;
  moveHero(state.hero, state.board, buttons, state.tick, stepTicksOf(state));
  tread(state);
  burn(state);
}

/** What the fire does in a tick. */
export function burn(state: FirebreakState): void {
  if (state.tick % BEAT_TICKS !== 0) return;
  spreadFire(state);
  startFires(state);
  throwEmber(state);
  state.isQuiet = state.outbreaks.every(({ startsAt }) => startsAt <= state.tick) &&
    !canSpread(state);
}

/** Rule 3: stamping takes time. Otherwise, running along the flames would beat digging any line. */
function stepTicksOf({ hero, stamps }: FirebreakState): number {
  return stamps.at(-1)?.tick === hero.steppedAt ? STAMP_TICKS : STEP_TICKS;
}

/** Whether the hero is ready to take a step on the next tick. */
export function canStep(state: FirebreakState): boolean {
  return state.tick + 1 - state.hero.steppedAt >= stepTicksOf(state);
}

/** Rules 2 and 3: under the hero, wood becomes bare earth and fire goes out. */
function tread(state: FirebreakState): void {
  const { board, hero: { cell }, tick } = state;
  if (board[cell] === WOOD) {
    board[cell] = EARTH;
    state.woodland--;
    state.cleared++;
  } else if (board[cell] === FIRE) {
    putOut(state, cell);
    state.stamps.push({ tick, cell });
  }
}

/** Rule 4: a fire starts on all the wood within its mark. */
function startFires(state: FirebreakState): void {
  for (const [origin, outbreak] of state.outbreaks.entries()) {
    if (outbreak.startsAt !== state.tick) continue;
    for (const cell of kindling(state.board, outbreak)) ignite(state, cell, origin);
  }
}

/** The flame that is furthest downwind throws an ember, over whatever is in its way. */
function throwEmber(state: FirebreakState): void {
  const { board, weather, tick } = state;
  if (!weather.emberTicks || tick % weather.emberTicks !== 0 || state.burning === 0) return;
  const wind = windAt(weather, tick);
  const strength = strengthOf(wind);
  if (strength === 0 || tick + EMBER_FLIGHT_TICKS >= ROUND_TICKS) return;
  const downwind = (cell: number) => pointOf(cell)[0] * wind.x + pointOf(cell)[1] * wind.y;
  const thrownFrom = cellsOf(board, FIRE).reduce((a, b) => downwind(b) > downwind(a) ? b : a);
  const [x, y] = pointOf(thrownFrom);
  const reach = EMBER_FLIGHT_CELLS / strength;
  const cell = cellAt(x + Math.round(wind.x * reach), y + Math.round(wind.y * reach));
  if (board[cell] !== WOOD) return;
  const startsAt = tick + EMBER_FLIGHT_TICKS;
  state.outbreaks.push({ cell, radius: 0, markedAt: tick, startsAt, thrownFrom });
}

/** Rule 7: a round ends on time, or as soon as nothing more can burn. */
export function isOver({ tick, isQuiet }: FirebreakState): boolean {
  return tick >= ROUND_TICKS || isQuiet;
}

/** Rule 8: the score is what still stands. */
export function scoreSoFar({ woodland, homes }: FirebreakState): Score {
  const homesSaved = homes.filter(({ lostAt }) => lostAt === undefined).length;
  return { woodlandSaved: woodland, homesSaved };
}

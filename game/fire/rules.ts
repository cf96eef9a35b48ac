// The numbered rules are those of Fire in docs/playing.md.

import {
  type Board,
  BURNT,
  CELL_COUNT,
  FIRE,
  largestRegion,
  nearest,
  neighbour,
  OFF_BOARD,
  type Point,
  SIZE,
  WOOD,
} from "../forest/board.ts";
import { type Hero, moveHero, newHero } from "../forest/hero.ts";
import type { Terrain } from "../forest/terrain.ts";
import { type Buttons, DIRECTIONS, type GameState, toSeconds, toTicks } from "../game.ts";
import type { Random } from "../random.ts";
import type { Score } from "../ranking.ts";
import { cloudAt, openSkyStrikes, type Storm, stormStrikes, type Strike } from "./weather.ts";

export const FLASH_TICKS = toTicks(0.25);

/** The settings of a round, which its mode decides. */
export interface Conditions {
  terrain: Terrain;
  spreadTicks: number;
  meanGapTicks: number;
  storm?: Storm;
  /** Where the hero starts. The default is under the cloud. */
  start?: Point;
}

export interface FireState extends GameState {
  /** What each cell is: `WOOD`, `WATER`, `BRICK`, `FIRE` or `BURNT`. */
  board: Board;
  hero: Hero;
  /** The ticks from one spread of the fire to the next. */
  spreadTicks: number;
  /** The cloud. With no storm, as in Classic, lightning strikes anywhere with no warning. */
  storm?: Storm;
  /** The strikes in order. The fair view has only those that have landed or are marked. */
  strikes: Strike[];
  /** How many strikes have landed. */
  struck: number;
  /** The cells that caught fire since the last spread. Older fire has no wood left beside it. */
  front: number[];
  /** How many cells are on fire. For a list of them, use `cellsOf(board, FIRE)`. */
  burning: number;
  /** Each cell stamped out, and when. */
  stamps: { tick: number; cell: number }[];
  /** For how many ticks nothing has been burning. */
  noFireTicks: number;
}

export function startRound(conditions: Conditions, random: Random): FireState {
  const { terrain, spreadTicks, meanGapTicks, storm, start } = conditions;
  const board = new Uint8Array(CELL_COUNT);
  terrain(board, random);
  const reachable = largestRegion(board);
  return {
    tick: 0,
    board,
    hero: newHero(nearest(reachable, start ?? (storm ? cloudAt(storm, 0) : [SIZE / 2, SIZE / 2]))),
    spreadTicks,
    storm,
    strikes: storm
      ? stormStrikes(random, meanGapTicks, storm, reachable)
      : openSkyStrikes(random, meanGapTicks),
    struck: 0,
    front: [],
    burning: 0,
    stamps: [],
    noFireTicks: 0,
  };
}

export function step(state: FireState, buttons: Buttons): void {
  state.tick++;
  moveHero(state.hero, state.board, buttons, state.tick);
  stampOut(state);
  if (state.tick % state.spreadTicks === 0) spreadFire(state);
  strikeLightning(state);
  stampOut(state);
  if (state.burning === 0) state.noFireTicks++;
}

/** Rule 7: fire under the hero becomes burnt. */
function stampOut(state: FireState): void {
  const { cell } = state.hero;
  if (state.board[cell] !== FIRE) return;
  state.board[cell] = BURNT;
  state.burning--;
  state.stamps.push({ tick: state.tick, cell });
}

/** Rule 8: lightning sets wood alight, and leaves any other cell as it was. */
function strikeLightning(state: FireState): void {
  while (state.strikes[state.struck]?.tick === state.tick) {
    ignite(state, state.strikes[state.struck++].cell);
  }
}

/** Rule 9: fire spreads to the wood on its four sides. What catches now waits for the next time. */
function spreadFire(state: FireState): void {
  const sources = state.front;
  state.front = [];
  for (const cell of sources) {
    if (state.board[cell] !== FIRE) continue;
    for (const direction of DIRECTIONS) ignite(state, neighbour(cell, direction));
  }
}

function ignite(state: FireState, cell: number): void {
  if (cell === OFF_BOARD || state.board[cell] !== WOOD) return;
  state.board[cell] = FIRE;
  state.burning++;
  state.front.push(cell);
}

/** Rule 11: the score is the time with no fire, and the cells stamped out. */
export function scoreSoFar(state: FireState): Score {
  return { noFireSeconds: toSeconds(state.noFireTicks), burntCount: state.stamps.length };
}

/** The strikes whose flash is showing. */
export function flashing({ strikes, tick }: FireState): Strike[] {
  return strikes.filter((strike) => strike.tick <= tick && tick < strike.tick + FLASH_TICKS);
}

/** The strikes that are marked but have not landed yet, the soonest first. Each has a `cell`. */
export function marked({ strikes, storm, tick }: FireState): Strike[] {
  const horizon = tick + (storm?.warningTicks ?? 0);
  return strikes.filter((strike) => tick < strike.tick && strike.tick <= horizon);
}

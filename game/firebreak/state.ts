import { type Board, cellAt, OFF_BOARD, pointOf, WOOD } from "../forest/board.ts";
import type { Hero } from "../forest/hero.ts";
import { type GameState, toTicks } from "../game.ts";
import type { Weather } from "./weather.ts";

export const ROUND_TICKS = toTicks(45);
/** Fire moves only on every so many ticks, which bounds how often it must be drawn. */
export const BEAT_TICKS = 6;
/** A home is a square of brick with sides this long. */
export const HOME_SIDE = 2;
export const MAX_HOMES = 20;

/** A fire that starts on a disc of wood. */
export interface Outbreak {
  /** Its middle. */
  cell: number;
  /** It sets the wood alight within this many cells. */
  radius: number;
  /** The tick from which its place is marked. */
  markedAt: number;
  /** The tick on which it starts. */
  startsAt: number;
  /** For an ember, the flame that threw it. */
  thrownFrom?: number;
}

export interface Home {
  /** Its top left cell. */
  cell: number;
  /** The tick on which it burnt, if it has. */
  lostAt?: number;
}

export interface FirebreakState extends GameState {
  /** What each cell is: `WOOD`, `WATER`, `BRICK`, `FIRE`, `BURNT` or `EARTH`. */
  board: Board;
  hero: Hero;
  weather: Weather;
  homes: Home[];
  /** The fires, embers included. The fair view has only those that have been marked. */
  outbreaks: Outbreak[];
  /** For each cell that has caught, the index of the outbreak that it caught from. */
  origins: Uint8Array;
  /** What each beat will bring, for `step` alone. In the fair view it is a guess. */
  due: number[][];
  /** Seeds how quickly each cell catches, which makes a fire ragged. The fair view has 0. */
  grain: number;
  /** How many cells are still wood. */
  woodland: number;
  /** How many cells have ever caught. */
  caught: number;
  /** How many cells are on fire. It is a count: `cellsOf(board, FIRE)` lists them. */
  burning: number;
  /** How many cells the hero has cleared. */
  cleared: number;
  /** Each cell stamped out, and when. */
  stamps: { tick: number; cell: number }[];
  /** Whether no fire can spread, and none is still to come. */
  isQuiet: boolean;
}

/** The wood that an outbreak would set alight now. */
export function kindling(board: Board, { cell, radius }: Outbreak): number[] {
  const [x, y] = pointOf(cell);
  const cells: number[] = [];
  for (let down = -radius; down <= radius; down++) {
    for (let across = -radius; across <= radius; across++) {
      const inside = across * across + down * down <= radius * radius + radius;
      const place = inside ? cellAt(x + across, y + down) : OFF_BOARD;
      if (place !== OFF_BOARD && board[place] === WOOD) cells.push(place);
    }
  }
  return cells;
}

export function isMarked({ markedAt, startsAt }: Outbreak, tick: number): boolean {
  return markedAt <= tick && tick < startsAt;
}

/** The home on a cell, unless it has been lost. */
export function homeOn(homes: Home[], cell: number): Home | undefined {
  const [x, y] = pointOf(cell);
  return homes.find((home) => {
    const [left, top] = pointOf(home.cell);
    const covers = x >= left && x < left + HOME_SIDE && y >= top && y < top + HOME_SIDE;
    return covers && home.lostAt === undefined;
  });
}

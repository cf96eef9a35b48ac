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
  cell: number;
  radius: number;
  /** The tick from which its place is marked. */
  markedAt: number;
  startsAt: number;
  /** For an ember, the flame that threw it. */
  thrownFrom?: number;
}

export interface Home {
  /** Its top left cell. */
  cell: number;
  lostAt?: number;
}

export interface FirebreakState extends GameState {
  board: Board;
  hero: Hero;
  weather: Weather;
  homes: Home[];
  /** Every fire of the round, past and to come. Embers join it as they are thrown. */
  outbreaks: Outbreak[];
  /** For each cell that has caught, the index of the outbreak that it caught from. */
  origins: Uint8Array;
  /** What each beat will bring. spread.ts writes and reads it. */
  due: number[][];
  /** Seeds how quickly each cell catches, which gives a fire its ragged edge. */
  grain: number;
  /** How many cells are still wood. */
  woodland: number;
  /** How many cells have ever caught. */
  caught: number;
  /** How many cells are on fire. */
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

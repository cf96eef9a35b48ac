import { type Board, cellAt, OFF_BOARD, pointOf, WOOD } from "../forest/board.ts";
import type { Hero } from "../forest/hero.ts";
import { type GameState, toTicks } from "../game.ts";
import type { Weather } from "./weather.ts";

export const ROUND_TICKS = toTicks(45);
/** Fire moves only once in this many ticks (a beat), which limits how often it must be drawn. */
export const BEAT_TICKS = 6;
/** A home is a square of brick with sides this long. */
export const HOME_SIDE = 2;
export const MAX_HOMES = 20;

/** A fire that starts on a circle of wood. */
export interface Outbreak {
  /** The cell at the middle of the fire. */
  cell: number;
  /** The wood within this many cells of the middle catches fire. */
  radius: number;
  /** The tick on which the fire's warning mark appears. */
  markedAt: number;
  /** The tick on which the fire starts. */
  startsAt: number;
  /** For an ember, the burning cell that it flew from. */
  thrownFrom?: number;
}

export interface Home {
  /** The home's top left cell. */
  cell: number;
  /** The tick on which the home burnt. Absent while it is safe. */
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
  /** For each cell that has caught fire, the index in `outbreaks` of the fire that reached it. */
  origins: Uint8Array;
  /** When each flame will spread or go out. Only `step` needs it. The fair view has a guess. */
  due: number[][];
  /** The seed that makes some cells catch fire faster than others. The fair view has 0. */
  grain: number;
  /** How many cells are still wood. */
  woodland: number;
  /** How many cells have caught fire so far. */
  caught: number;
  /** How many cells are on fire. For a list of them, use `cellsOf(board, FIRE)`. */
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

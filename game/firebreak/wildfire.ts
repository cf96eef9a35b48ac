// Lays out a round at random: Classic, the daily challenge and custom rounds.

import {
  type Board,
  CELL_COUNT,
  cellAt,
  cellsOf,
  SIZE,
  touches,
  WATER,
  WOOD,
} from "../forest/board.ts";
import { integer, pick, type Random } from "../random.ts";
import { mix } from "../range.ts";
import type { Blaze, Layout } from "./level-schema.ts";
import { HOME_SIDE } from "./state.ts";

/** What kind of round to lay out. */
export interface Recipe {
  blaze: Blaze;
  /** How many times fire breaks out. */
  waves: number;
  /** How many fires start at each of those times. */
  together?: number;
  /** About how many cells lie between one fire and the next. */
  apart: number;
  /** The wind's strength. */
  wind: number;
  /** How many times the wind turns. */
  turns?: number;
  homes: number;
}

/** Every new ground has this much wood, so that scores on different grounds compare. */
export const WOOD_CELLS = 8600;

const [FIRST_WAVE, LAST_WAVE] = [3, 32]; // s
const MARGIN = 14; // cells
const TRIES = 40;
const HEADINGS = [
  [1, 0],
  [0.7, 0.7],
  [0, 1],
  [-0.7, 0.7],
  [-1, 0],
  [-0.7, -0.7],
  [0, -1],
  [0.7, -0.7],
];

type Place = [x: number, y: number];

export function layOut(board: Board, recipe: Recipe, random: Random): Layout {
  const { blaze, waves, together = 1, apart, wind, turns = 0 } = recipe;
  const start: Place = [SIZE / 2, SIZE / 2];
  const places: Place[] = [];
  const fires = Array.from({ length: waves * together }, (_, i): Layout["fires"][number] => {
    const share = Math.floor(i / together) / Math.max(waves - 1, 1);
    const distance = i === 0 ? 14 : apart;
    places.push(placeNear(board, places.at(-1) ?? start, distance, places, 20, random));
    return [Math.round(mix(FIRST_WAVE, LAST_WAVE, share)), ...places[i]];
  });
  const homes: Place[] = [];
  for (let i = 0; i < recipe.homes; i++) {
    const fire = places[i % places.length];
    homes.push(placeNear(board, fire, integer(random, 11, 15), [...places, ...homes], 7, random));
  }
  let heading = integer(random, 0, HEADINGS.length - 1);
  const winds = Array.from({ length: turns + 1 }, (_, i): Layout["winds"][number] => {
    heading = (heading + pick(random, [2, 3, 5, 6])) % HEADINGS.length;
    const [x, y] = HEADINGS[heading];
    return [Math.round(i * 42 / (turns + 1)), x * wind, y * wind];
  });
  return { blaze, start, fires, winds, homes };
}

/** Finds wood about `distance` from a place, and if possible `room` away from the `others`. */
function placeNear(
  board: Board,
  [x, y]: Place,
  distance: number,
  others: Place[],
  room: number,
  random: Random,
): Place {
  let best = { place: [x, y] as Place, gap: -1 };
  for (let i = 0; i < TRIES && best.gap < room; i++) {
    const [across, down] = pick(random, HEADINGS);
    const place: Place = [
      x + Math.round(across * distance) + integer(random, -4, 4),
      y + Math.round(down * distance) + integer(random, -4, 4),
    ];
    const isInland = place.every((value) => value >= MARGIN && value < SIZE - MARGIN);
    if (!isInland || !isAllWood(board, place)) continue;
    const gaps = others.map(([x, y]) => Math.max(Math.abs(x - place[0]), Math.abs(y - place[1])));
    const gap = Math.min(room, ...gaps);
    if (gap > best.gap) best = { place, gap };
  }
  return best.place;
}

function isAllWood(board: Board, [x, y]: Place): boolean {
  for (let down = -1; down <= HOME_SIDE; down++) {
    for (let across = -1; across <= HOME_SIDE; across++) {
      if (board[cellAt(x + across, y + down)] !== WOOD) return false;
    }
  }
  return true;
}

/** Moves the lakes' shores out or in, a cell at a time, until there are `WOOD_CELLS` of wood. */
export function moveShores(board: Board, random: Random): void {
  if (!board.includes(WATER)) board[integer(random, 0, CELL_COUNT - 1)] = WATER;
  const excess = cellsOf(board, WOOD).length - WOOD_CELLS;
  const [from, to] = excess > 0 ? [WOOD, WATER] : [WATER, WOOD];
  for (let left = Math.abs(excess); left > 0;) {
    const shore = cellsOf(board, from).filter((cell) => touches(board, cell, to)).slice(0, left);
    for (const cell of shore) board[cell] = to;
    left -= shore.length;
  }
}

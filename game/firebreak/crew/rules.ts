// Firebreak for a crew. The fire is the same, and three rules differ: a firefighter digs only near a
// fire, digging is slow, and it costs no trees. So whatever anyone does can only help.

import {
  type Board,
  BRICK,
  CELL_COUNT,
  cellAt,
  distanceSquared,
  EARTH,
  FIRE,
  largestRegion,
  nearest,
  type Point,
  pointOf,
  WOOD,
} from "../../forest/board.ts";
import { block, paintCoats } from "../../forest/brush.ts";
import { type Hero, moveHero, newHero, STEP_TICKS } from "../../forest/hero.ts";
import { nearestFirst } from "../../forest/route.ts";
import { lakeland } from "../../forest/terrain.ts";
import { type Buttons, toTicks } from "../../game.ts";
import { integer, type Random } from "../../random.ts";
import { burn, startRound } from "../rules.ts";
import { putOut } from "../spread.ts";
import { type FirebreakState, HOME_SIDE, isMarked, type Outbreak } from "../state.ts";
import type { CrewGround } from "./grounds.ts";

export const MAX_HANDS = 40;
/** Wood is dug within this many cells of a flame or of a mark's edge. */
export const REACH = 6;

const DIG_TICKS = 9;
const STAMP_TICKS = 18;
const WARNING_TICKS = toTicks(3);
/** When each fire starts, and how many hands the crew must have by its warning for it to come. */
// deno-fmt-ignore
const FIRES: readonly [second: number, hands: number][] = [
  [3, 0], [3, 0], [16, 0], [26, 0], [34, 0],
  [35, 5], [31, 7], [21, 10], [10, 13], [28, 17], [13, 22], [23, 28], [7, 35],
];
/** A fire that more hands bring starts small, so that it costs about what they add. */
const SPOT_RADIUS = 1;
const MARGIN = 12; // cells
/** No fire starts this near a home, which nobody could then save. */
const HOME_ROOM = 8; // cells
const TRIES = 30;
/** The cells of ground that each hand has at the camp. */
const ELBOW_ROOM = 11;

/** One firefighter of a crew. */
export interface Hand {
  hero: Hero;
  /** How long the last step takes. */
  stepTicks: number;
  dug: number;
  stamped: number;
}

/** Its `hero` is for a scene to follow, and no rule reads it. Its `woodland` counts what is dug. */
export interface CrewState extends FirebreakState {
  hands: Hand[];
  /** Where each hand enters. */
  camp: number[];
  /** The fires that have yet to be marked. */
  coming: (Outbreak & { hands: number })[];
}

export function startCrew(ground: CrewGround, seed: number): CrewState {
  const [board, random] = [new Uint8Array(CELL_COUNT), { seed }];
  if (ground.coats) paintCoats(board, ground.coats);
  else lakeland(board, random);
  for (const home of ground.homes) block(board, BRICK, home, HOME_SIDE);
  const start = nearest(largestRegion(board), ground.camp);
  const around = nearestFirst(board, start, MAX_HANDS * ELBOW_ROOM);
  const taken = [ground.camp];
  const coming = FIRES.map(([second, hands]) => {
    taken.push(placeApart(board, taken, ground.homes, random));
    const startsAt = toTicks(second);
    const cell = cellAt(...taken.at(-1)!);
    const radius = hands > 0 ? SPOT_RADIUS : ground.radius;
    return { cell, radius, markedAt: startsAt - WARNING_TICKS, startsAt, hands };
  });
  const [x, y] = ground.wind;
  const weather = { spreadTicks: toTicks(ground.spread), winds: [{ from: 0, x, y }] };
  const homes = ground.homes.map((home) => cellAt(...home));
  const state = startRound({ board, start, homes, outbreaks: [], weather }, seed);
  const camp = Array.from(around).filter((_, i) => i % ELBOW_ROOM === 0);
  return { ...state, hands: [], camp, coming };
}

/** Of a few places in the wood, the one that is furthest from those `taken`. */
function placeApart(board: Board, taken: Point[], homes: Point[], random: Random): Point {
  let best = { place: taken[0], room: -1 };
  for (let i = 0; i < TRIES && best.room < 20 * 20; i++) {
    const place: Point = [
      integer(random, MARGIN, 99 - MARGIN),
      integer(random, MARGIN, 99 - MARGIN),
    ];
    const cell = cellAt(...place);
    const room = Math.min(...taken.map((other) => distanceSquared(cell, other)));
    const isClear = homes.every((home) => distanceSquared(cell, home) > HOME_ROOM * HOME_ROOM);
    if (board[cell] === WOOD && isClear && room > best.room) best = { place, room };
  }
  return best.place;
}

/** Brings the crew up to `size`, and marks the fires that are due for so many. */
export function muster(state: CrewState, size: number): void {
  const { hands, camp, coming, tick } = state;
  while (hands.length < size) {
    const hero = newHero(camp[hands.length % camp.length]);
    hands.push({ hero, stepTicks: STEP_TICKS, dug: 0, stamped: 0 });
  }
  if (!coming.some(({ markedAt }) => markedAt <= tick)) return;
  for (const { hands: least, ...outbreak } of coming) {
    if (outbreak.markedAt <= tick && size >= least) state.outbreaks.push(outbreak);
  }
  state.coming = coming.filter(({ markedAt }) => markedAt > tick);
}

export function stepCrew(state: CrewState, buttonsOf: (hand: number) => Buttons): void {
  const { hands, board } = state;
  state.tick++;
  for (let i = 0; i < hands.length; i++) {
    moveHero(hands[i].hero, board, buttonsOf(i), state.tick, hands[i].stepTicks);
    if (hands[i].hero.steppedAt === state.tick) tread(state, hands[i]);
  }
  burn(state);
  state.isQuiet &&= state.coming.every((fire) => fire.hands > hands.length);
}

/** Only a step digs or stamps, so standing still does nothing. */
function tread(state: CrewState, hand: Hand): void {
  const [{ board, tick }, { cell }] = [state, hand.hero];
  hand.stepTicks = STEP_TICKS;
  if (board[cell] === FIRE) {
    putOut(state, cell);
    state.stamps.push({ tick, cell });
    hand.stamped++;
    hand.stepTicks = STAMP_TICKS;
  } else if (board[cell] === WOOD && isNearFire(state, cell)) {
    board[cell] = EARTH;
    state.cleared++;
    hand.dug++;
    hand.stepTicks = DIG_TICKS;
  }
}

function isNearFire({ board, outbreaks, tick }: CrewState, cell: number): boolean {
  const [x, y] = pointOf(cell);
  for (let down = -REACH; down <= REACH; down++) {
    const half = Math.floor(Math.sqrt(REACH * REACH + REACH - down * down));
    for (let across = -half; across <= half; across++) {
      const other = cellAt(x + across, y + down);
      if (other >= 0 && board[other] === FIRE) return true;
    }
  }
  return outbreaks.some((outbreak) => {
    const reach = outbreak.radius + REACH;
    return isMarked(outbreak, tick) &&
      distanceSquared(outbreak.cell, [x, y]) <= reach * reach + reach;
  });
}

/** The share of the trees that has not burnt, in whole per cent. */
export function shareStanding({ woodland, caught }: CrewState): number {
  return Math.floor(100 * woodland / (woodland + caught));
}

/** The shares that win one, two and three stars. With one, the crew has held the forest. */
export const STARS = [70, 85, 92] as const;

export function starsOf(state: CrewState): number {
  return STARS.filter((share) => shareStanding(state) >= share).length;
}

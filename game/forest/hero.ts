// Turns the buttons held on each tick into steps. The pace is set here, so neither the system's
// key repeat nor a fast finger can change it.

import { type Buttons, DIRECTIONS, DOWN } from "../game.ts";
import { type Board, isWalkable, neighbour } from "./board.ts";

/** The fewest ticks between two steps. The top speed is 15 cells a second. */
export const STEP_TICKS = 4;
/** A press is one step until it has been held this long. */
export const HOLD_DELAY_TICKS = 11;
const MAX_WAITING_PRESSES = 4;

/** The firefighter. A new press steps at once, and a held button repeats only after 11 ticks. */
export interface Hero {
  /** The cell that the hero stands on. `pointOf` turns it into x and y. */
  cell: number;
  /** The direction last moved in. */
  facing: Buttons;
  /** The tick of the last step. */
  steppedAt: number;
  /** For each of `DIRECTIONS`, the ticks that it has been held. */
  heldTicks: number[];
  /** Presses that are waiting because they came too fast, oldest first. */
  presses: Buttons[];
}

export function newHero(cell: number): Hero {
  return { cell, facing: DOWN, steppedAt: -STEP_TICKS, heldTicks: [0, 0, 0, 0], presses: [] };
}

export function copyOfHero(hero: Hero): Hero {
  return { ...hero, heldTicks: [...hero.heldTicks], presses: [...hero.presses] };
}

/** The hero moves only when told to, and never into water or brick. */
export function moveHero(
  hero: Hero,
  board: Board,
  buttons: Buttons,
  tick: number,
  stepTicks = STEP_TICKS,
): void {
  notePresses(hero, buttons);
  if (tick - hero.steppedAt < stepTicks) return;
  const direction = hero.presses.shift() ?? heldDirection(hero, board);
  if (direction === undefined || !isWalkable(board, neighbour(hero.cell, direction))) return;
  hero.cell = neighbour(hero.cell, direction);
  hero.facing = direction;
  hero.steppedAt = tick;
}

function notePresses({ heldTicks, presses }: Hero, buttons: Buttons): void {
  for (let i = 0; i < DIRECTIONS.length; i++) {
    heldTicks[i] = buttons & DIRECTIONS[i] ? heldTicks[i] + 1 : 0;
    if (heldTicks[i] === 1 && presses.length < MAX_WAITING_PRESSES) presses.push(DIRECTIONS[i]);
  }
}

/** Two held directions take turns, which walks a diagonal and slides along a wall. */
function heldDirection({ cell, facing, heldTicks }: Hero, board: Board): Buttons | undefined {
  let ahead: Buttons | undefined;
  for (let i = 0; i < DIRECTIONS.length; i++) {
    const held = heldTicks[i] > HOLD_DELAY_TICKS && heldTicks[(i + 2) % 4] === 0;
    if (!held || !isWalkable(board, neighbour(cell, DIRECTIONS[i]))) continue;
    if (DIRECTIONS[i] !== facing) return DIRECTIONS[i];
    ahead = facing;
  }
  return ahead;
}

// How fire moves. When a cell catches, all its events are scheduled ("booked") at once: when it
// will pass the fire to each side, and when it will burn out. A beat then costs only its own
// events, however large the fire is.

import { beside, BRICK, BURNT, FIRE, SIDES, WOOD } from "../forest/board.ts";
import { DIRECTIONS, toTicks } from "../game.ts";
import { between } from "../random.ts";
import { BEAT_TICKS, type FirebreakState, homeOn, ROUND_TICKS } from "./state.ts";
import { crossingTicks, windAt } from "./weather.ts";

/** A booking is one number: cell × `KINDS`, plus the index of a direction or `BURN_OUT`. */
const KINDS = 5;
const BURN_OUT = 4;
const LEAST_BURN_TICKS = toTicks(1.5);
/** A cell catches up to this share sooner or later than the mean. */
const RAGGEDNESS = 0.35;

export function nothingDue(): number[][] {
  return Array.from({ length: ROUND_TICKS / BEAT_TICKS + 1 }, () => []);
}

export function ignite(state: FirebreakState, cell: number, origin: number): void {
  state.board[cell] = FIRE;
  state.origins[cell] = origin;
  state.woodland--;
  state.caught++;
  state.burning++;
  bookAhead(state, cell, 1);
}

/** Schedules a flame's spreading and burning out. `share` is how much of its life is left. */
export function bookAhead(state: FirebreakState, cell: number, share: number): void {
  const { weather, tick } = state;
  const wind = windAt(weather, tick);
  let burnsFor = LEAST_BURN_TICKS;
  for (let side = 0; side < SIDES; side++) {
    const next = beside(cell, side);
    if (!canBurn(state, next)) continue;
    const dampness = between({ seed: state.grain + next }, 1 - RAGGEDNESS, 1 + RAGGEDNESS);
    const ticks = crossingTicks(weather, wind, DIRECTIONS[side]) * dampness;
    book(state, ticks * share, cell * KINDS + side);
    burnsFor = Math.max(burnsFor, ticks);
  }
  book(state, burnsFor * share, cell * KINDS + BURN_OUT);
}

/** Rules 4 and 5: fire moves to the wood on its four sides, and takes any home that it reaches. */
export function spreadFire(state: FirebreakState): void {
  const { board, due, tick } = state;
  for (const booking of due[tick / BEAT_TICKS].splice(0)) {
    const side = booking % KINDS;
    const cell = (booking - side) / KINDS;
    if (board[cell] !== FIRE) continue;
    if (side === BURN_OUT) {
      putOut(state, cell);
      continue;
    }
    const next = beside(cell, side);
    if (board[next] === WOOD) ignite(state, next, state.origins[cell]);
    const home = board[next] === BRICK && homeOn(state.homes, next);
    if (home) home.lostAt = tick;
  }
}

export function putOut(state: FirebreakState, cell: number): void {
  state.board[cell] = BURNT;
  state.burning--;
}

/** Whether any flame has wood or a home beside it. */
export function canSpread(state: FirebreakState): boolean {
  const { board } = state;
  for (let cell = board.indexOf(FIRE); cell >= 0; cell = board.indexOf(FIRE, cell + 1)) {
    if (DIRECTIONS.some((_, side) => canBurn(state, beside(cell, side)))) return true;
  }
  return false;
}

function canBurn({ board, homes }: FirebreakState, cell: number): boolean {
  return board[cell] === WOOD || (board[cell] === BRICK && !!homeOn(homes, cell));
}

/** Schedules an event `ticks` from now, unless that is after the round's end. */
function book({ due, tick }: FirebreakState, ticks: number, booking: number): void {
  due[Math.floor(tick / BEAT_TICKS) + Math.max(1, Math.round(ticks / BEAT_TICKS))]?.push(booking);
}

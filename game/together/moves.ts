// In a live round, all that a player does is a list of moves, stamped with the ticks of a clock that
// everyone shares. Lists merge by union, so moves may arrive late, twice or in any order.

import { type Buttons, toTicks } from "../game.ts";
import { fraction, MAX_SEED } from "../random.ts";
import type { Inputs } from "../replay.ts";

/** A code below `DONE` is the buttons held from then on. A player's first move is their entry. */
export type Move = [tick: number, code: number];

/** The player's round is over, and they have no more to send. */
export const DONE = 16;
/** This plus a cell points the others to that cell. No rule reads it. */
export const CALL = 100;

const CALL_GAP_TICKS = toTicks(1.5);
/** Over a round, nobody changes keys more often than this, beyond a few to start with. */
const TICKS_FOR_MOVE = 4;
const SPARE_MOVES = 60;

/** How many of the moves are on `tick` or before it. */
function countUpTo(moves: readonly Move[], tick: number): number {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moves[middle][0] <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function codeAt(moves: readonly Move[], tick: number): number | undefined {
  const last = moves[countUpTo(moves, tick) - 1];
  return last?.[0] === tick ? last[1] : undefined;
}

export function heldAt(moves: readonly Move[], tick: number): Buttons {
  for (let i = countUpTo(moves, tick) - 1; i >= 0; i--) if (moves[i][1] < DONE) return moves[i][1];
  return 0;
}

/** Returns whether the move was new. Of two on one tick, from two tabs, the higher code stays. */
export function addMove(moves: Move[], move: Move): boolean {
  const known = codeAt(moves, move[0]);
  if (known !== undefined && known >= move[1]) return false;
  const replaced = known === undefined ? 0 : 1;
  moves.splice(countUpTo(moves, move[0]) - replaced, replaced, move);
  return true;
}

export function isDone(moves: readonly Move[]): boolean {
  return moves.at(-1)?.[1] === DONE;
}

export function lastCall(moves: readonly Move[]): Move | undefined {
  return moves.findLast(([, code]) => code >= CALL);
}

/** Whether a player could make this move next. The past is never open to change. */
export function mayFollow(moves: readonly Move[], [tick, code]: Move): boolean {
  if (moves.length === 0) return code < DONE;
  if (tick <= moves.at(-1)![0] || isDone(moves)) return false;
  if (code === DONE) return true;
  if (code >= CALL && tick - (lastCall(moves)?.[0] ?? -Infinity) < CALL_GAP_TICKS) return false;
  return moves.length < SPARE_MOVES + (tick - moves[0][0]) / TICKS_FOR_MOVE;
}

/** The changes of buttons, with ticks that count from `from`. */
export function inputsIn(moves: readonly Move[], from = 0): Inputs {
  return moves.filter(([, code]) => code < DONE).map(([tick, code]) => [tick - from, code]);
}

/** A number that tells whether two hold the same moves, in whatever order. */
export function checksumOf(lists: Iterable<readonly Move[]>): number {
  let sum = 0;
  for (const moves of lists) {
    for (const [tick, code] of moves) {
      sum = (sum + Math.floor(fraction({ seed: tick * 16_384 + code }) * MAX_SEED)) >>> 0;
    }
  }
  return sum;
}

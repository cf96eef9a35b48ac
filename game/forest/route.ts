import { type Buttons, DIRECTIONS } from "../game.ts";
import { beside, type Board, CELL_COUNT, isWalkable, SIDES } from "./board.ts";

/** Says whether a cell is one to walk to. */
export type Goal = (cell: number) => boolean;

/** The first step of a shortest walk to a goal: 0 when standing on one, or none is in reach. */
export function firstStep(board: Board, from: number, isGoal: Goal): Buttons {
  if (isGoal(from)) return 0;
  // Pilots call this on every tick, and with no goal in reach it visits the whole board.
  const via = new Uint8Array(CELL_COUNT);
  const queue = new Uint16Array(CELL_COUNT);
  queue[0] = from;
  for (let i = 0, count = 1; i < count; i++) {
    const cell = queue[i];
    for (let side = 0; side < SIDES; side++) {
      const next = beside(cell, side);
      if (via[next] || next === from || !isWalkable(board, next)) continue;
      via[next] = via[cell] || DIRECTIONS[side];
      if (isGoal(next)) return via[next];
      queue[count++] = next;
    }
  }
  return 0;
}

import { type Buttons, DIRECTIONS } from "../game.ts";
import { type Board, CELL_COUNT, isWalkable, neighbour } from "./board.ts";

/** Says whether a cell is one to walk to. */
export type Goal = (cell: number) => boolean;

/** The first step of a shortest walk to a goal: 0 when standing on one, or none is in reach. */
export function firstStep(board: Board, from: number, isGoal: Goal): Buttons {
  if (isGoal(from)) return 0;
  const via = new Uint8Array(CELL_COUNT);
  const queue = [from];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(cell, direction);
      if (next === from || !isWalkable(board, next) || via[next]) continue;
      via[next] = via[cell] || direction;
      if (isGoal(next)) return via[next];
      queue.push(next);
    }
  }
  return 0;
}

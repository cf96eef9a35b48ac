import { type Buttons, DOWN, LEFT, RIGHT, UP } from "../game.ts";
import { type Board, BRICK, CELL_COUNT, SIZE, WATER } from "./board.ts";

/** Returns true for a cell that you want to walk to. */
export type Goal = (cell: number) => boolean;

/** The button that starts a shortest walk to a goal. 0 if `from` is a goal, or none is in reach. */
export function firstStep(board: Board, from: number, isGoal: Goal): Buttons {
  if (typeof from !== "number" || typeof isGoal !== "function") {
    throw new TypeError("Write firstStep(board, hero.cell, (cell) => …): a cell, and a function.");
  }
  if (isGoal(from)) return 0;
  // The search must be fast: pilots call it on every tick, and it may visit the whole board.
  const via = new Uint8Array(CELL_COUNT);
  const queue = new Uint16Array(CELL_COUNT);
  let count = 0;
  const reaches = (cell: number, step: Buttons) => {
    if (via[cell] || cell === from || board[cell] === WATER || board[cell] === BRICK) return false;
    via[queue[count++] = cell] = step;
    return isGoal(cell);
  };
  for (let i = 0, cell = from; i <= count; cell = queue[i++]) {
    const step = via[cell];
    const x = cell % SIZE;
    const isFound = (cell >= SIZE && reaches(cell - SIZE, step || UP)) ||
      (x < SIZE - 1 && reaches(cell + 1, step || RIGHT)) ||
      (cell < CELL_COUNT - SIZE && reaches(cell + SIZE, step || DOWN)) ||
      (x > 0 && reaches(cell - 1, step || LEFT));
    if (isFound) return via[queue[count - 1]];
  }
  return 0;
}

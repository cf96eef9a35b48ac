import { type Buttons, DOWN, LEFT, RIGHT, UP } from "../game.ts";
import { type Board, BRICK, CELL_COUNT, type Cells, SIZE, WATER } from "./board.ts";

/** A cell, a list of cells, or a function that says whether a cell is one to walk to. */
export type Goal = number | Cells | ((cell: number) => boolean);

/** The button that starts a shortest walk to a goal. 0 if `from` is a goal, or none is in reach. */
export function firstStep(board: Board, from: number, goal: Goal): Buttons {
  const isGoal = testFor(goal);
  if (!ArrayBuffer.isView(board) || typeof from !== "number" || !isGoal) {
    throw new TypeError("The walk needs the board, the cell to start from, and a goal.");
  }
  if (typeof goal === "object" && goal.length === 0) return 0;
  return isGoal(from) ? 0 : search(board, from, isGoal);
}

/** Up to `most` of the cells that can be walked to, in the order in which `firstStep` tries them. */
export function nearestFirst(board: Board, from: number, most: number): Uint16Array {
  const cells = new Uint16Array(most);
  let count = 0;
  cells[count++] = from;
  search(board, from, (cell) => (cells[count++] = cell, count >= most));
  return cells.subarray(0, count);
}

function testFor(goal: Goal): ((cell: number) => boolean) | undefined {
  if (typeof goal === "function") return goal;
  if (typeof goal === "number") return (cell) => cell === goal;
  if (goal?.length === undefined || typeof (goal[0] ?? 0) !== "number") return undefined;
  const isListed = new Uint8Array(CELL_COUNT);
  for (let i = 0; i < goal.length; i++) isListed[goal[i]] = 1;
  return (cell) => isListed[cell] === 1;
}

/** It must be fast: pilots call it on every tick, and it may visit the whole board. */
function search(board: Board, from: number, isGoal: (cell: number) => boolean): Buttons {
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

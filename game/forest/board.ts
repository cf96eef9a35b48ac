import { type Buttons, DOWN, RIGHT, UP } from "../game.ts";

export const SIZE = 100;
export const CELL_COUNT = SIZE * SIZE;

export const WOOD = 0;
export const WATER = 1;
export const BRICK = 2;
export const FIRE = 3;
export const BURNT = 4;
/** Wood that has been cleared, and never burns. */
export const EARTH = 5;

/** The kind of each cell, row by row from the top left. A cell is an index into it. */
export type Board = Uint8Array;
export type Cells = ArrayLike<number>;
export type Point = readonly [x: number, y: number];

export const OFF_BOARD = -1;
export const SIDES = 4;

export function cellAt(x: number, y: number): number {
  return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? OFF_BOARD : y * SIZE + x;
}

export function pointOf(cell: number): Point {
  return [cell % SIZE, Math.floor(cell / SIZE)];
}

export function neighbour(cell: number, direction: Buttons): number {
  if (direction === UP) return cell < SIZE ? OFF_BOARD : cell - SIZE;
  if (direction === DOWN) return cell >= CELL_COUNT - SIZE ? OFF_BOARD : cell + SIZE;
  if (direction === RIGHT) return cell % SIZE === SIZE - 1 ? OFF_BOARD : cell + 1;
  return cell % SIZE === 0 ? OFF_BOARD : cell - 1;
}

/**
 * The neighbour on one of four sides, counted as `DIRECTIONS` are, or at the edge the cell itself.
 * Hot loops use it, since one read of a board at `OFF_BOARD` slows all later reads several times.
 */
export function beside(cell: number, side: number): number {
  if (side === 0) return cell < SIZE ? cell : cell - SIZE;
  if (side === 2) return cell >= CELL_COUNT - SIZE ? cell : cell + SIZE;
  if (side === 1) return cell % SIZE === SIZE - 1 ? cell : cell + 1;
  return cell % SIZE === 0 ? cell : cell - 1;
}

export function touches(cells: Uint8Array, cell: number, kind: number): boolean {
  for (let side = 0; side < SIDES; side++) if (cells[beside(cell, side)] === kind) return true;
  return false;
}

export function isWalkable(board: Board, cell: number): boolean {
  return cell !== OFF_BOARD && board[cell] !== WATER && board[cell] !== BRICK;
}

export function cellsOf(board: Board, kind: number): number[] {
  const cells: number[] = [];
  for (let cell = board.indexOf(kind); cell >= 0; cell = board.indexOf(kind, cell + 1)) {
    cells.push(cell);
  }
  return cells;
}

/** The square of the straight-line distance, which orders cells just as well. */
export function distanceSquared(cell: number, point: Point): number {
  const across = cell % SIZE - point[0];
  const down = Math.floor(cell / SIZE) - point[1];
  return across * across + down * down;
}

/** Of several cells that are equally near, it finds the first. */
export function nearest(cells: Cells, point: Point): number {
  let found = OFF_BOARD;
  let least = Infinity;
  for (let i = 0; i < cells.length; i++) {
    const distance = distanceSquared(cells[i], point);
    if (distance >= least) continue;
    found = cells[i];
    least = distance;
  }
  return found;
}

/** The cells of the largest area that can be walked without leaving it. */
export function largestRegion(board: Board): Uint16Array {
  // This is most of the cost of checking a run, so it is spelt out and calls nothing.
  const open = new Uint8Array(CELL_COUNT);
  for (let i = 0; i < CELL_COUNT; i++) open[i] = board[i] === WATER || board[i] === BRICK ? 0 : 1;
  const listed = new Uint16Array(CELL_COUNT);
  let largest = listed.subarray(0, 0);
  for (let count = 0, first = open.indexOf(1); first >= 0; first = open.indexOf(1, first)) {
    const start = count;
    open[listed[count++] = first] = 0;
    for (let i = start; i < count; i++) {
      const cell = listed[i];
      const x = cell % SIZE;
      if (cell >= SIZE && open[cell - SIZE]) open[listed[count++] = cell - SIZE] = 0;
      if (x < SIZE - 1 && open[cell + 1]) open[listed[count++] = cell + 1] = 0;
      if (cell < CELL_COUNT - SIZE && open[cell + SIZE]) open[listed[count++] = cell + SIZE] = 0;
      if (x > 0 && open[cell - 1]) open[listed[count++] = cell - 1] = 0;
    }
    if (count - start > largest.length) largest = listed.subarray(start, count);
  }
  return largest;
}

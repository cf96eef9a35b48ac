import { type Buttons, DOWN, RIGHT, UP } from "../game.ts";

/** The board is this many cells wide, and as many high. */
export const SIZE = 100;
export const CELL_COUNT = SIZE * SIZE;

/** A cell that can be walked on, and can burn. */
export const WOOD = 0;
/** A cell that stops both walkers and fire. */
export const WATER = 1;
/** A wall or a home. It stops walkers, and fire does not cross it. */
export const BRICK = 2;
/** A cell that is burning. Walking onto it puts the fire out. */
export const FIRE = 3;
/** A cell that has burnt, and cannot burn again. */
export const BURNT = 4;
/** Wood that has been cleared, and never burns. */
export const EARTH = 5;

/** The kind of each cell, row by row from the top left. A cell is an index into this array. */
export type Board = Uint8Array;
export type Cells = ArrayLike<number>;
/** A place in cells: x runs to the right, and y down. */
export type Point = readonly [x: number, y: number];

export const OFF_BOARD = -1;
export const SIDES = 4;

/** The cell at a place, or -1 if that is off the board. */
export function cellAt(x: number, y: number): number {
  return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? OFF_BOARD : y * SIZE + x;
}

/** The place of a cell, as `[x, y]`. */
export function pointOf(cell: number): Point {
  return [cell % SIZE, Math.floor(cell / SIZE)];
}

/** The next cell in the direction of one button, or -1 at the edge. */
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

/** Whether the cell is on the board, and is neither water nor brick. */
export function isWalkable(board: Board, cell: number): boolean {
  return cell !== OFF_BOARD && board[cell] !== WATER && board[cell] !== BRICK;
}

/** Every cell of one kind, as in `cellsOf(board, FIRE)`. */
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

/** The cell nearest to `point` in a straight line. A tie gives the first, and no cells give -1. */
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
  // This flood fill is most of the cost of checking a run, so its helpers are inlined.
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

import { type Buttons, DIRECTIONS, DOWN, RIGHT, UP } from "../game.ts";

export const SIZE = 100;
export const CELL_COUNT = SIZE * SIZE;

export const WOOD = 0;
export const WATER = 1;
export const BRICK = 2;
export const FIRE = 3;
export const BURNT = 4;

/** The kind of each cell, row by row from the top left. A cell is an index into it. */
export type Board = Uint8Array;
export type Point = readonly [x: number, y: number];

export const OFF_BOARD = -1;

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

export function isWalkable(board: Board, cell: number): boolean {
  return cell !== OFF_BOARD && board[cell] !== WATER && board[cell] !== BRICK;
}

/** The square of the straight-line distance, which orders cells just as well. */
export function distanceSquared(cell: number, [x, y]: Point): number {
  const across = cell % SIZE - x;
  const down = Math.floor(cell / SIZE) - y;
  return across * across + down * down;
}

export function nearest(cells: readonly number[], point: Point): number {
  return cells.reduce((best, cell) =>
    distanceSquared(cell, point) < distanceSquared(best, point) ? cell : best
  );
}

/** The cells of the largest area that can be walked without leaving it. */
export function largestRegion(board: Board): number[] {
  const seen = new Uint8Array(CELL_COUNT);
  let largest: number[] = [];
  for (let first = 0; first < CELL_COUNT; first++) {
    if (seen[first] || !isWalkable(board, first)) continue;
    seen[first] = 1;
    const region = [first];
    for (let i = 0; i < region.length; i++) {
      for (const direction of DIRECTIONS) {
        const next = neighbour(region[i], direction);
        if (!isWalkable(board, next) || seen[next]) continue;
        seen[next] = 1;
        region.push(next);
      }
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

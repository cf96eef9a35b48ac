// The shapes that terrain is painted with. Whatever falls off the board is left out.

import { clamp, mix } from "../range.ts";
import { type Board, BRICK, type Point, SIZE, WATER, WOOD } from "./board.ts";

const PAINTS = { wood: WOOD, water: WATER, brick: BRICK };

/** A layer of shapes in one kind of cell, painted over the earlier coats. */
export interface Coat {
  paint: keyof typeof PAINTS;
  blocks?: [left: number, top: number, width: number, height: number][];
  discs?: [x: number, y: number, radius: number][];
  /** Each line runs through the points x, y, x, y and so on. */
  lines?: { radius: number; path: number[] }[];
}

export function paintCoats(board: Board, coats: readonly Coat[]): void {
  for (const { paint, blocks = [], discs = [], lines = [] } of coats) {
    const kind = PAINTS[paint];
    for (const [x, y, width, height] of blocks) block(board, kind, [x, y], width, height);
    for (const [x, y, radius] of discs) disc(board, kind, [x, y], radius);
    for (const { radius, path } of lines) stroke(board, kind, radius, path);
  }
}

export function block(
  board: Board,
  kind: number,
  [left, top]: Point,
  width: number,
  height = width,
): void {
  const [from, to] = [clamp(left, 0, SIZE), clamp(left + width, 0, SIZE)];
  for (let y = Math.max(top, 0); y < Math.min(top + height, SIZE); y++) {
    board.fill(kind, y * SIZE + from, y * SIZE + to);
  }
}

export function disc(board: Board, kind: number, [x, y]: Point, radius: number): void {
  for (let down = -radius; down <= radius; down++) {
    const half = Math.floor(Math.sqrt(radius * radius + radius - down * down));
    block(board, kind, [Math.round(x) - half, Math.round(y) + down], 2 * half + 1, 1);
  }
}

/** A round-ended line through points given as x, y, x, y, … */
export function stroke(board: Board, kind: number, radius: number, path: readonly number[]): void {
  for (let i = 0; i + 3 < path.length; i += 2) {
    const [x0, y0, x1, y1] = path.slice(i, i + 4);
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    for (let step = 0; step <= steps; step++) {
      disc(board, kind, [mix(x0, x1, step / steps), mix(y0, y1, step / steps)], radius);
    }
  }
}

/** Calls `paint` at each point of a square grid of `count` × `count`. */
export function grid(
  first: number,
  spacing: number,
  count: number,
  paint: (x: number, y: number, index: number) => void,
): void {
  for (let i = 0; i < count * count; i++) {
    paint(first + i % count * spacing, first + Math.floor(i / count) * spacing, i);
  }
}

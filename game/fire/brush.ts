// The shapes that terrain is painted with. Whatever falls off the board is left out.

import { clamp, mix } from "../range.ts";
import { type Board, type Point, SIZE } from "./board.ts";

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

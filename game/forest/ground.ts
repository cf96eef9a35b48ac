// A level gives its ground as coats of shapes, which suits writing by hand, or else cell by cell.

import { type Board, CELL_COUNT } from "./board.ts";
import { type Coat, paintCoats } from "./brush.ts";

/** Text gives the cells row by row, in runs: "250.3~#" is 250 wood, 3 water and 1 brick. */
export type Painting = readonly Coat[] | string;

/** The characters for `WOOD`, `WATER` and `BRICK`, in that order. */
const SIGNS = ".~#";
const RUN = /(\d*)(\D)/g;

export function paintGround(board: Board, ground: Painting): void {
  if (typeof ground !== "string") return paintCoats(board, ground);
  let cell = 0;
  for (const [, count, sign] of ground.matchAll(RUN)) {
    board.fill(SIGNS.indexOf(sign), cell, cell += Number(count || 1));
  }
}

export function paintedBoard(ground: Painting): Board {
  const board = new Uint8Array(CELL_COUNT);
  paintGround(board, ground);
  return board;
}

/** Encodes a board as runs. The text never has more characters than the board has cells. */
export function groundText(board: Board): string {
  let text = "";
  for (let first = 0, end = 1; first < CELL_COUNT; end++) {
    if (end < CELL_COUNT && board[end] === board[first]) continue;
    text += `${end - first > 1 ? end - first : ""}${SIGNS[board[first]]}`;
    first = end;
  }
  return text;
}

export function cellsIn(text: string): number {
  return [...text.matchAll(RUN)].reduce((sum, [, count]) => sum + Number(count || 1), 0);
}

/** How many shapes the coats have, with each point of a line as one. */
export function shapesIn(coats: readonly Coat[]): number {
  return sumOver(
    coats,
    ({ blocks = [], discs = [], lines = [] }) =>
      blocks.length + discs.length + sumOver(lines, ({ path }) => path.length / 2),
  );
}

/** How many rows the brush would fill, which is what painting costs. */
export function rowsIn(coats: readonly Coat[]): number {
  return sumOver(
    coats,
    ({ blocks = [], discs = [], lines = [] }) =>
      sumOver(blocks, ([, , , height]) => height) +
      sumOver(discs, ([, , radius]) => 2 * radius + 1) +
      sumOver(lines, ({ radius, path }) => stepsAlong(path) * (2 * radius + 1)),
  );
}

function stepsAlong(path: readonly number[]): number {
  let steps = 0;
  for (let i = 0; i + 3 < path.length; i += 2) {
    steps += 1 + Math.max(Math.abs(path[i + 2] - path[i]), Math.abs(path[i + 3] - path[i + 1]), 1);
  }
  return steps;
}

function sumOver<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

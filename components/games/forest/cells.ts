// 10,000 cells are drawn as one path for each kind: a stroke, one cell thick, along each run.

import {
  type Board as Grid,
  BRICK,
  BURNT,
  CELL_COUNT,
  EARTH,
  FIRE,
  type Point,
  pointOf,
  SIZE,
  WATER,
} from "../../../game/forest/board.ts";

/** Each colour is clearly lighter than the one before, so that none depends on its hue. */
export const COLOURS = {
  burnt: "#0b0a0d",
  wood: "#492c18",
  water: "#2569b8",
  brick: "#e2604a",
  fire: "#ffd633",
};

/** Bare earth. It is darker than fire, which it would match for those who cannot see blue. */
export const SAND = "#bbb09f";

/** The plain colour of each kind of cell but wood, for small pictures. */
export const PAINTS: Record<number, string> = {
  [WATER]: COLOURS.water,
  [BRICK]: COLOURS.brick,
  [FIRE]: COLOURS.fire,
  [BURNT]: COLOURS.burnt,
  [EARTH]: SAND,
};

/** The colours of the wood: its floor, its trees, and its darker and lighter stands. */
export interface Season {
  floor: string;
  trees: string[];
  shade: string;
  stands: [dark: string, light: string];
}

export const AUTUMN: Season = {
  floor: "#3a2314",
  trees: ["#6b4120", "#5c381c", "#7a4a22"],
  shade: "#21130a",
  stands: ["#140c06", "#a8662a"],
};

export const SUMMER: Season = {
  floor: "#17321d",
  trees: ["#2c6133", "#25532e", "#357138"],
  shade: "#0b1d10",
  stands: ["#06140c", "#8cb045"],
};

export function middleOf(cell: number): Point {
  const [x, y] = pointOf(cell);
  return [x + 0.5, y + 0.5];
}

/** With `isRound`, each run stops half a cell short at both ends, to leave room for round caps. */
export function cellPath(board: Grid, kind: number, isRound = false): string {
  let path = isRound ? "M.5 .5" : "M0 .5";
  let x = 0;
  let y = 0;
  for (let first = board.indexOf(kind); first >= 0;) {
    let end = first + 1;
    while (end % SIZE > 0 && board[end] === kind) end++;
    const left = first % SIZE;
    const row = (first - left) / SIZE;
    const length = end - first - Number(isRound);
    path += `m${left - x} ${row - y}h${length}`;
    x = left + length;
    y = row;
    first = board.indexOf(kind, end);
  }
  return path;
}

/** For round caps. Strokes down the left and right edges close the notches between the rows. */
export function poolPath(board: Grid, kind: number): string {
  let path = cellPath(board, kind, true);
  const isSide = (cell: number) =>
    board[cell] === kind && board[cell + SIZE] === kind &&
    [-1, 1].some((way) => board[cell + way] !== kind || board[cell + SIZE + way] !== kind);
  for (let cell = board.indexOf(kind); cell >= 0; cell = board.indexOf(kind, cell + 1)) {
    if (isSide(cell)) path += `M${middleOf(cell)}v1`;
  }
  return path;
}

export function patchPath(cells: readonly number[], isRound = false): string {
  const patch = new Uint8Array(CELL_COUNT);
  for (const cell of cells) patch[cell] = 1;
  return cellPath(patch, 1, isRound);
}

/** The same small shape, given as relative moves, at the middle of each cell. */
export function shapeAt(cells: readonly number[], shape: (cell: number) => string): string {
  const shapes = cells.map((cell) =>
    `M${cell % SIZE}.5 ${Math.floor(cell / SIZE)}.5${shape(cell)}`
  );
  // An empty attribute is written with no value, which an SVG file cannot have.
  return shapes.join("") || "M0 0";
}

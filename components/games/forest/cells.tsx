// 10,000 cells are drawn as one path for each kind: a stroke, one cell thick, along each run.

import type { ComponentChildren, JSX } from "preact";
import {
  type Board as Grid,
  CELL_COUNT,
  type Point,
  pointOf,
  SIZE,
} from "../../../game/forest/board.ts";
import { between, integer } from "../../../game/random.ts";

/** Each colour is clearly lighter than the one before, so that they differ in greyscale too. */
export const COLOURS = {
  burnt: "#0b0a0d",
  wood: "#4f301b",
  water: "#1f5fa8",
  brick: "#cf5140",
  fire: "#ffdc3c",
};

/** The wood's pattern repeats after this many trees each way. */
const GROVE = 7;

/** The colours of the wood: its floor, its trees, and its darker and lighter stands. */
export interface Season {
  floor: string;
  trees: string[];
  shade: string;
  stands: [dark: string, light: string];
}

export const AUTUMN: Season = {
  floor: COLOURS.wood,
  trees: ["#87532a", "#74461f", "#985f2b"],
  shade: "#2b190d",
  stands: ["#140c06", "#b8702a"],
};

export const SUMMER: Season = {
  floor: "#1d3d22",
  trees: ["#34713a", "#2b6034", "#41823f"],
  shade: "#0d2212",
  stands: ["#06140c", "#9cc04a"],
};

export function middleOf(cell: number): Point {
  const [x, y] = pointOf(cell);
  return [x + 0.5, y + 0.5];
}

export function cellPath(board: Grid, kind: number): string {
  let path = "M0 .5";
  let x = 0;
  let y = 0;
  for (let first = board.indexOf(kind); first >= 0;) {
    let end = first + 1;
    while (end % SIZE > 0 && board[end] === kind) end++;
    const left = first % SIZE;
    const row = (first - left) / SIZE;
    path += `m${left - x} ${row - y}h${end - first}`;
    x = left + end - first;
    y = row;
    first = board.indexOf(kind, end);
  }
  return path;
}

export function patchPath(cells: readonly number[]): string {
  const patch = new Uint8Array(CELL_COUNT);
  for (const cell of cells) patch[cell] = 1;
  return cellPath(patch, 1);
}

/** The same small shape, given as relative moves, at the middle of each cell. */
export function shapeAt(cells: readonly number[], shape: (cell: number) => string): string {
  const shapes = cells.map((cell) =>
    `M${cell % SIZE}.5 ${Math.floor(cell / SIZE)}.5${shape(cell)}`
  );
  // An empty attribute is written with no value, which an SVG file cannot have.
  return shapes.join("") || "M0 0";
}

interface TileProps {
  id: string;
  colour: string;
  cells: number;
  children: ComponentChildren;
}

/** A tile of `cells` × `cells`, drawn in tenths of a cell. */
function Tile({ id, colour, cells, children }: TileProps): JSX.Element {
  const side = cells * 10;
  return (
    <pattern
      id={id}
      width={cells}
      height={cells}
      viewBox={`0 0 ${side} ${side}`}
      patternUnits="userSpaceOnUse"
    >
      <path d={`M0 0h${side}v${side}H0`} fill={colour} />
      {children}
    </pattern>
  );
}

/** Draws one tree in each cell, so that the wood also shows how far a step goes. */
function Trees({ season }: { season: Season }): JSX.Element {
  const random = { seed: 3 };
  const trees = Array.from({ length: GROVE * GROVE }, (_, i) => ({
    top: `M${(i % GROVE * 10 + between(random, 4.2, 5.8)).toFixed(1)} ${
      (Math.floor(i / GROVE) * 10 + between(random, 0, 1.3)).toFixed(1)
    }`,
    shade: integer(random, 0, season.trees.length - 1),
  }));
  const each = (shape: string, some = trees) => some.map(({ top }) => top + shape).join("");
  return (
    <>
      <path d={each("m-.6 7h1.2v1.7h-1.2z")} fill={season.shade} />
      {season.trees.map((fill, i) => (
        <path
          key={fill}
          d={each(
            "l2.7 4h-1.3l2.7 3.4h-8.2l2.7-3.4h-1.3z",
            trees.filter(({ shade }) => shade === i),
          )}
          fill={fill}
        />
      ))}
      <path d={each("l2.7 4h-1.3l2.7 3.4h-4.1z")} fill={season.shade} opacity=".3" />
    </>
  );
}

export function Textures({ season }: { season: Season }): JSX.Element {
  return (
    <defs fill="none">
      <Tile id="wood" colour={season.floor} cells={GROVE}>
        <Trees season={season} />
      </Tile>
      <Tile id="water" colour={COLOURS.water} cells={4}>
        <path d="M3 6q2-2 4 0t4 0M24 15q2-2 4 0t4 0M12 29q2-2 4 0t4 0" stroke="#6aaaf0" />
        <path d="M22 3h7M2 20h8M29 35h8" stroke="#3477c4" stroke-linecap="round" />
      </Tile>
      <Tile id="brick" colour={COLOURS.brick} cells={1}>
        <path d="M0 4.7h10M0 9.7h10M3 0v4.5M8 5v4.5" stroke="#9c372c" stroke-width=".6" />
      </Tile>
      <Tile id="fire" colour={COLOURS.fire} cells={2}>
        <path d="M5 2q6 7 0 7t0-7M15 12q6 7 0 7t0-7" fill="#ff8a1e" />
        <path d="M15 2q6 7 0 7t0-7M5 12q6 7 0 7t0-7" fill="#fff8cf" />
      </Tile>
      <Tile id="burnt" colour={COLOURS.burnt} cells={2}>
        <path
          d="M5 8V3m0 3l2-2M14 18v-6m0 4l-2-2M15 8V5M4 18v-3"
          stroke="#4f4b55"
          stroke-width=".9"
        />
        <path d="M8 8h.1M17 17h.1" stroke="#e2571b" stroke-linecap="round" />
      </Tile>
    </defs>
  );
}

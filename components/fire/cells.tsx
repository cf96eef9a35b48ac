// 10,000 cells are drawn as one path for each kind: a stroke, one cell thick, along each run.

import type { JSX } from "preact";
import { type Board as Grid, type Point, pointOf, SIZE } from "../../game/fire/board.ts";

/** Each is also clearly lighter than the one before, so that they read in greyscale. */
export const COLOURS = {
  burnt: "#0b0a0d",
  wood: "#4f301b",
  water: "#1f5fa8",
  brick: "#cf5140",
  fire: "#ffdc3c",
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

/** A tile of `cells` × `cells`, drawn in tenths of a cell. */
function Tile(
  { id, cells, children }: {
    id: keyof typeof COLOURS;
    cells: number;
    children: JSX.Element[] | JSX.Element;
  },
): JSX.Element {
  const side = cells * 10;
  return (
    <pattern
      id={id}
      width={cells}
      height={cells}
      viewBox={`0 0 ${side} ${side}`}
      patternUnits="userSpaceOnUse"
    >
      <path d={`M0 0h${side}v${side}H0`} fill={COLOURS[id]} />
      {children}
    </pattern>
  );
}

export function Textures(): JSX.Element {
  return (
    <defs fill="none">
      <Tile id="wood" cells={4}>
        <path
          d="M0 10h40M0 20h40M0 30h40M0 40h40M10 0v10M30 10v10M20 20v10M40 30v10"
          stroke="#331d10"
        />
        <path d="M14 5h12M2 15h9M25 25h12M7 35h16" stroke="#684226" />
      </Tile>
      <Tile id="water" cells={2}>
        <path d="M1 5q2-3 4 0t4 0M11 15q2-3 4 0t4 0" stroke="#5b9be0" />
      </Tile>
      <Tile id="brick" cells={1}>
        <path d="M0 4.5h10M0 9.5h10M3 0v4M8 5v4" stroke="#7c2a22" />
      </Tile>
      <Tile id="fire" cells={2}>
        <path d="M5 2q6 7 0 7t0-7M15 12q6 7 0 7t0-7" fill="#ff8a1e" />
        <path d="M15 2q6 7 0 7t0-7M5 12q6 7 0 7t0-7" fill="#fff8cf" />
      </Tile>
      <Tile id="burnt" cells={1}>
        <path d="M2 3h2M6 7h2" stroke="#4a4750" />
      </Tile>
    </defs>
  );
}

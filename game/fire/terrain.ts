// Each terrain paints a board that starts as all wood.

import { fraction, integer, pick, type Random } from "../random.ts";
import { type Board, BRICK, CELL_COUNT, type Point, WATER, WOOD } from "./board.ts";
import { block, disc, grid, stroke } from "./brush.ts";

export type Terrain = (board: Board, random: Random) => void;

const WATER_SHARE = 0.15;
const BRICK_SHARE = 0.05;

/** Rule 2. */
function scattered(board: Board, random: Random): void {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const roll = fraction(random);
    if (roll < WATER_SHARE) board[cell] = WATER;
    else if (roll < WATER_SHARE + BRICK_SHARE) board[cell] = BRICK;
  }
}

/** Lakes and ruined walls, different for each seed. */
function lakeland(board: Board, random: Random): void {
  const spread = (centre: number, reach: number) => centre + integer(random, -reach, reach);
  grid(9, 16, 6, (column, row) => {
    const [x, y] = [spread(column, 4), spread(row, 4)];
    if (fraction(random) < 0.55) {
      stroke(board, WATER, integer(random, 2, 3), [x, y, spread(x, 4), spread(y, 4)]);
    } else {
      block(board, BRICK, [x - 3, y - 3], integer(random, 4, 8), 1);
      block(board, BRICK, [x - 3, y - 3], 1, integer(random, 3, 7));
    }
  });
}

function meadow(board: Board): void {
  stroke(board, WATER, 8, [16, 20, 24, 16, 30, 19]);
  stroke(board, WATER, 6, [74, 84, 84, 80]);
  stroke(board, WATER, 1, [12, 24, 7, 40, 11, 58, 5, 76, 0, 82]);
  block(board, BRICK, [70, 12], 20, 16);
  block(board, WOOD, [71, 13], 18, 14);
  block(board, WOOD, [76, 27], 6, 1);
  block(board, BRICK, [73, 15], 8, 5);
  block(board, BRICK, [84, 15], 3, 8);
}

function ponds(board: Board): void {
  grid(8, 14, 7, (x, y, i) => disc(board, WATER, [x + (y % 28 > 14 ? 4 : -3), y], 2 + i * 5 % 3));
}

function river(board: Board): void {
  stroke(board, WATER, 3, [30, 0, 36, 14, 52, 24, 56, 38, 46, 52, 44, 64, 54, 78, 70, 88, 74, 99]);
  stroke(board, WATER, 1, [99, 30, 84, 36, 72, 33, 56, 38]);
  stroke(board, WATER, 1, [0, 72, 14, 66, 28, 70, 44, 64]);
  for (const [x, y] of [[33, 8], [54, 29], [51, 44], [45, 57], [50, 72], [72, 93]]) {
    block(board, WOOD, [x - 7, y - 1], 15, 4);
  }
  block(board, WOOD, [76, 30], 4, 9);
  block(board, WOOD, [20, 64], 4, 9);
  block(board, BRICK, [62, 48], 6, 5);
  block(board, BRICK, [28, 36], 5, 6);
}

function fields(board: Board): void {
  grid(0, 20, 5, (x, y, i) => {
    if (y > 0) block(board, BRICK, [x, y], 20, 1);
    if (x > 0) block(board, BRICK, [x, y], 1, 20);
    block(board, WOOD, [x + 5 + i % 3 * 2, y], 7, 1);
    block(board, WOOD, [x, y + 5 + i % 2 * 4], 1, 7);
    if (i % 4 === 1) disc(board, WATER, [x + 14, y + 6], 2);
  });
}

function town(board: Board): void {
  block(board, WATER, [9, 9], 82);
  block(board, BRICK, [13, 13], 74);
  block(board, WOOD, [15, 15], 70);
  grid(14, 71, 2, (x, y) => disc(board, BRICK, [x, y], 4));
  grid(20, 11, 6, (x, y, i) => block(board, BRICK, [x, y], 5 + i % 2, 5 + i % 3 % 2));
  block(board, WOOD, [41, 41], 19);
  disc(board, WATER, [50, 50], 2);
  grid(0, 84, 2, (x, y) => {
    block(board, WOOD, [48, y], 5, 16);
    block(board, WOOD, [x, 48], 16, 5);
  });
}

function islands(board: Board): void {
  board.fill(WATER);
  const centre = (i: number): Point => [
    12 + i % 5 * 19 + i * 7 % 5 - 2,
    12 + Math.floor(i / 5) * 19 + i * 3 % 7 - 3,
  ];
  for (let i = 0; i < 25; i++) {
    disc(board, WOOD, centre(i), 6 + i * 5 % 3);
    if (i % 5 < 4) stroke(board, WOOD, 1, [...centre(i), ...centre(i + 1)]);
    if (i < 20 && i % 3 !== 1) stroke(board, WOOD, 1, [...centre(i), ...centre(i + 5)]);
  }
  for (const i of [0, 4, 20, 24]) disc(board, BRICK, centre(i), 1);
}

function rings(board: Board): void {
  for (const radius of [45, 34, 23, 12]) {
    disc(board, radius % 2 ? WATER : BRICK, [50, 50], radius);
    disc(board, WOOD, [50, 50], radius - 2);
  }
  block(board, WOOD, [0, 48], 100, 5);
  block(board, WOOD, [48, 0], 5, 100);
  grid(-1, 2, 2, (x, y) => {
    stroke(board, WOOD, 2, [50 + x * 13, 50 + y * 13, 50 + x * 33, 50 + y * 33]);
  });
}

/** The same maze every time. It has loops, so there is always a second way round. */
function maze(board: Board): void {
  const random = { seed: 8 };
  grid(9, 9, 10, (x, y) => {
    const [left, top, width, height] = pick(random, [
      [x, y, 10, 1],
      [x, y, 1, 10],
      [x - 9, y, 10, 1],
    ]);
    block(board, BRICK, [left, top], width, height);
  });
  disc(board, WOOD, [50, 50], 6);
}

export const TERRAINS = {
  scattered,
  lakeland,
  meadow,
  ponds,
  river,
  fields,
  town,
  islands,
  rings,
  maze,
} satisfies Record<string, Terrain>;

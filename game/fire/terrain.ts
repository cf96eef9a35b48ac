// Each terrain paints a board that starts as all wood.

import { fraction, integer, type Random } from "../random.ts";
import { type Board, BRICK, CELL_COUNT, SIZE, WATER } from "./board.ts";
import { block, type Coat, grid, paintCoats, stroke } from "./brush.ts";
import { FIRE_LEVELS } from "./levels.ts";

export type Terrain = (board: Board, random: Random) => void;

const WATER_SHARE = 0.15;
const BRICK_SHARE = 0.05;

/** Classic's rule 2: about 80% wood, 15% water and 5% brick. */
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

export function painted(coats: readonly Coat[]): Terrain {
  return (board) => paintCoats(board, coats);
}

/** The same ground in one of its eight mirror images. The bits of `way` choose which. */
export function turned(terrain: Terrain, way: number): Terrain {
  return (board, random) => {
    const upright = new Uint8Array(CELL_COUNT);
    terrain(upright, random);
    for (let y = 0; y < SIZE; y++) {
      for (let x = 0; x < SIZE; x++) {
        const across = way & 1 ? SIZE - 1 - x : x;
        const down = way & 2 ? SIZE - 1 - y : y;
        board[y * SIZE + x] = upright[way & 4 ? across * SIZE + down : down * SIZE + across];
      }
    }
  };
}

function groundOfLevel(number: number): Terrain {
  return painted(FIRE_LEVELS[number - 1].ground);
}

/** The choices of a custom round. Addresses may give one by its place here, so keep the order. */
export const TERRAINS = {
  scattered,
  lakeland,
  meadow: groundOfLevel(1),
  ponds: groundOfLevel(2),
  river: groundOfLevel(3),
  fields: groundOfLevel(4),
  town: groundOfLevel(5),
  islands: groundOfLevel(6),
  rings: groundOfLevel(7),
  maze: groundOfLevel(8),
} satisfies Record<string, Terrain>;

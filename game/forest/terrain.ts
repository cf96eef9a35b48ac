// Each terrain paints a board that starts as all wood.

import { fraction, integer, type Random } from "../random.ts";
import { type Board, BRICK, CELL_COUNT, SIZE, WATER } from "./board.ts";
import { block, grid, stroke } from "./brush.ts";
import { paintGround, type Painting } from "./ground.ts";

export type Terrain = (board: Board, random: Random) => void;

/** Lakes and ruined walls, different for each seed. */
export function lakeland(board: Board, random: Random): void {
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

export function painted(ground: Painting): Terrain {
  return (board) => paintGround(board, ground);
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

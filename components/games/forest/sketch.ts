import { type Board, distanceSquared, SIZE } from "../../../game/forest/board.ts";
import type { Sketch } from "../sketch.ts";
import { PAINTS, type Season } from "./cells.ts";

export interface Spot {
  cell: number;
  radius: number;
  colour: string;
}

/** The board, with the later spots over the earlier ones. */
export function forestSketch(board: Board, season: Season, spots: Spot[]): Sketch {
  return {
    size: [SIZE, SIZE],
    colourAt(x, y) {
      const spot = spots.findLast(({ cell, radius }) =>
        distanceSquared(cell, [x, y]) <= radius ** 2
      );
      const tree = season.trees[(x * 7 + y * y * 3 + x * y) % season.trees.length];
      return spot?.colour ?? PAINTS[board[y * SIZE + x]] ?? tree;
    },
  };
}

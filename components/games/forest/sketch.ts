import { type Board, BRICK, distanceSquared, SIZE, WATER } from "../../../game/forest/board.ts";
import type { Sketch } from "../sketch.ts";
import { COLOURS, type Season } from "./cells.ts";

export interface Spot {
  cell: number;
  radius: number;
  colour: string;
}

/** The board, with the later spots over the earlier ones. */
export function forestSketch(board: Board, season: Season, spots: Spot[]): Sketch {
  const grounds: Record<number, string> = { [WATER]: COLOURS.water, [BRICK]: COLOURS.brick };
  return {
    size: [SIZE, SIZE],
    colourAt(x, y) {
      const spot = spots.findLast(({ cell, radius }) =>
        distanceSquared(cell, [x, y]) <= radius ** 2
      );
      const tree = season.trees[(x * 7 + y * y * 3 + x * y) % season.trees.length];
      return spot?.colour ?? grounds[board[y * SIZE + x]] ?? tree;
    },
  };
}

import { type Board, BRICK, CELL_COUNT, WATER } from "../forest/board.ts";
import { lakeland, painted, type Terrain } from "../forest/terrain.ts";
import { fraction, type Random } from "../random.ts";
import { FIRE_LEVELS } from "./levels.ts";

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

function groundOfLevel(number: number): Terrain {
  return painted(FIRE_LEVELS[number - 1].ground);
}

/** The terrains of a custom round. A URL may name one by its index, so keep the order. */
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

import { FireLevel } from "./fire/level-schema.ts";
import { FirebreakLevel } from "./firebreak/level-schema.ts";
import { LanderLevel } from "./lander/level-schema.ts";
import { checkLevels } from "./level-schema.ts";
import { type GameId, GAMES, idOf } from "./registry.ts";

const SCHEMAS = {
  fire: FireLevel,
  firebreak: FirebreakLevel,
  lander: LanderLevel,
} satisfies Record<GameId, unknown>;

/** Throws if any built-in level is invalid. A server calls this before it serves any. */
export function checkAllLevels(): void {
  for (const game of GAMES) checkLevels(game, SCHEMAS[idOf(game)]);
}

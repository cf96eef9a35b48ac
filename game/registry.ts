import { rulesOf } from "./course.ts";
import { fire } from "./fire/mod.ts";
import { firebreak } from "./firebreak/mod.ts";
import type { Game } from "./game.ts";
import { lander } from "./lander/mod.ts";

/** Each game's newest rules, which lead to its earlier ones. */
const REGISTRY = { fire, firebreak, lander };

/** A table keyed by `GameId` must name every game, or it fails the type check. */
export type GameId = keyof typeof REGISTRY;

export const GAME_IDS = Object.keys(REGISTRY) as GameId[];
export const GAMES: readonly Game[] = Object.values(REGISTRY);

/** Finds a game under `rulesVersion`, or by default under its newest rules. */
export function findGame(id: string, rulesVersion?: number): Game | undefined {
  const game = GAMES.find((game) => game.id === id);
  return game && rulesOf(game, rulesVersion ?? game.rulesVersion);
}

export function idOf(game: Game): GameId {
  const id = GAME_IDS.find((id) => id === game.id);
  if (!id) throw new Error(`Expected a registered game, and found "${game.id}".`);
  return id;
}

import { fire } from "./fire/mod.ts";
import type { Game } from "./game.ts";
import { lander } from "./lander/mod.ts";

export const GAMES: readonly Game[] = [fire, lander];

/** Without a version, the rules that new rounds are played by. */
export function findGame(id: string, rulesVersion?: number): Game | undefined {
  return GAMES.find((game) =>
    game.id === id && game.rulesVersion === (rulesVersion ?? game.rulesVersion)
  );
}

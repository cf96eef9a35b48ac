// The bots' runs that each level ships, one for each medal. `deno task ghosts` makes them, and only
// the server loads them.

import type { Course } from "./course.ts";
import fire from "./fire/ghosts.json" with { type: "json" };
import firebreak from "./firebreak/ghosts.json" with { type: "json" };
import lander from "./lander/ghosts.json" with { type: "json" };
import type { Score } from "./ranking.ts";
import { type GameId, idOf } from "./registry.ts";

export interface MedalGhost {
  score: Score;
  /** The inputs, packed in the same format as a run's in the database. */
  inputs: string;
}

const GHOSTS: Record<GameId, Record<string, MedalGhost[]>> = { fire, firebreak, lander };

/** A course's ghosts in the order of the medals, from bronze up. */
export function medalGhosts({ game, mode }: Course): MedalGhost[] {
  return GHOSTS[idOf(game)][mode] ?? [];
}

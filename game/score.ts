import type { Game } from "./game.ts";
import { clamp } from "./range.ts";
import type { Ranking, Score } from "./ranking.ts";

/** The number of values that a ranking can take. */
export function stepCount(ranking: Ranking): number {
  return ranking.max * ranking.stepsPerUnit + 1;
}

function stepsFromBest(ranking: Ranking, score: Score): number {
  // A value beyond the ranking's range counts as its end, so that no ordinal is negative.
  const steps = Math.round(clamp(score[ranking.field], 0, ranking.max) * ranking.stepsPerUnit);
  return ranking.better === "less" ? steps : stepCount(ranking) - 1 - steps;
}

/** A score as one whole number, tie-break included. Lower is better. */
export function ordinal(game: Game, ranking: Ranking, score: Score): number {
  const tieBreak = game.rankings[game.rankings[0].id === ranking.id ? 1 : 0];
  return stepsFromBest(ranking, score) * stepCount(tieBreak) + stepsFromBest(tieBreak, score);
}

export type Verdict = "won" | "tied" | "lost";

/** How a score fares against another's. */
export function verdictOf(game: Game, ranking: Ranking, own: Score, theirs: Score): Verdict {
  const lead = ordinal(game, ranking, theirs) - ordinal(game, ranking, own);
  if (lead === 0) return "tied";
  return lead > 0 ? "won" : "lost";
}

export function sameScore(game: Game, a: Score, b: Score): boolean {
  return game.rankings.every(({ field }) => a[field] === b[field]);
}

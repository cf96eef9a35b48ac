import type { Game } from "./game.ts";
import { levelOf, type Medal, MEDALS, type Mode } from "./modes.ts";

export type Score = Record<string, number>;

/** One part of a score, and the order that it gives. Plain JSON, so that pages can carry it. */
export interface Ranking {
  /** Its name in URLs. */
  id: string;
  /** Its name in a score. */
  field: string;
  label: string;
  unit: string;
  decimals: number;
  better: "more" | "less";
  /** How many different values fit into one unit. */
  stepsPerUnit: number;
  /** No ranked run goes above this. */
  max: number;
}

/** The number of values that a ranking can take. */
export function stepCount(ranking: Ranking): number {
  return ranking.max * ranking.stepsPerUnit + 1;
}

function stepsFromBest(ranking: Ranking, score: Score): number {
  const steps = Math.round(score[ranking.field] * ranking.stepsPerUnit);
  return ranking.better === "less" ? steps : stepCount(ranking) - 1 - steps;
}

/** A score as one whole number, tie-break included. Lower is better. */
export function ordinal(game: Game, ranking: Ranking, score: Score): number {
  const tieBreak = game.rankings[game.rankings[0].id === ranking.id ? 1 : 0];
  return stepsFromBest(ranking, score) * stepCount(tieBreak) + stepsFromBest(tieBreak, score);
}

export function sameScore(game: Game, a: Score, b: Score): boolean {
  return game.rankings.every(({ field }) => a[field] === b[field]);
}

export function medalFor(game: Game, mode: Mode, score: Score): Medal | undefined {
  const { field, better } = game.mainRanking(mode);
  const earned = levelOf(game.levels, mode)?.medals
    .filter((mark) => better === "more" ? score[field] >= mark : score[field] <= mark);
  return earned && MEDALS[earned.length - 1];
}

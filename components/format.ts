import type { Ranking, Score } from "../game/score.ts";

export function valueText({ field, decimals }: Ranking, score: Score): string {
  return score[field].toFixed(decimals);
}

export function measureText(ranking: Ranking, score: Score): string {
  return `${valueText(ranking, score)} ${ranking.unit || ranking.id}`;
}

export function countText(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

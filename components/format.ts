import type { Course } from "../game/course.ts";
import type { Ranking, Score } from "../game/score.ts";

export function valueText({ field, decimals }: Ranking, score: Score): string {
  return score[field].toFixed(decimals);
}

/** Writes "14.20 s", or for a count "23 burnt". */
export function measureText(ranking: Ranking, score: Score): string {
  return `${valueText(ranking, score)} ${ranking.unit || (ranking.gloss ?? ranking.id)}`;
}

/** The unit to write beside a ranking's label, unless the label already says it. */
export function unitBeside({ label, unit }: Ranking): string {
  return label.endsWith("seconds") ? "" : unit;
}

/** Writes "landing speed 1.250 m/s, flight seconds 14.20". */
export function scoreText({ rankings }: Course, score: Score): string {
  const parts = rankings.map((ranking) =>
    `${ranking.label.toLowerCase()} ${valueText(ranking, score)} ${unitBeside(ranking)}`.trim()
  );
  return parts.join(", ");
}

export function countText(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A run can be watched and raced before its player has given a name. */
export function nameText(name: string): string {
  return name || "A nameless player";
}

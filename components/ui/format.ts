import type { Course } from "../../game/course.ts";
import type { Ranking, Score } from "../../game/ranking.ts";

export function valueText({ field, decimals }: Ranking, score: Score): string {
  return score[field].toFixed(decimals);
}

/** Returns "14.20 s", or for a count "23 burnt". */
export function measureText(ranking: Ranking, score: Score): string {
  const { unit, id, gloss = id, field } = ranking;
  return `${valueText(ranking, score)} ${unit || agreeing(score[field], gloss)}`;
}

/** A plural such as "trees", or "tree" for one of them. */
export function agreeing(count: number, plural: string): string {
  return Math.abs(count) === 1 ? plural.replace(/s$/, "") : plural;
}

/** The unit to write beside a ranking's label, unless the label already says it. */
export function unitBeside({ labelHasUnit, unit }: Ranking): string {
  return labelHasUnit ? "" : unit;
}

/** Returns "landing speed 1.250 m/s, flight seconds 14.20". */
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
export function nameText(name: string, isBot = false): string {
  return (name || "A nameless player") + (isBot ? " (bot)" : "");
}

/** The same, in the middle of a sentence. */
export function nameWithin(name: string): string {
  return name || "a nameless player";
}

/** Returns "1st", "12th" or "23rd". */
export function placeText(rank: number): string {
  const suffix = Math.floor(rank / 10) % 10 !== 1 && ["st", "nd", "rd"][rank % 10 - 1];
  return rank + (suffix || "th");
}

/** Returns "4:05", "3 h 20 min" or "6 d 4 h". */
export function spanText(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A date and time to the second, in this device's time zone and locale. */
export function momentText(time: number): string {
  return new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" });
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

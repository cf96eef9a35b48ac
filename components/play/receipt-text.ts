// Puts a receipt into words. A rank is only ever given for the run that was just played.

import type { Course } from "../../game/course.ts";
import type { Ranking } from "../../game/ranking.ts";
import type { Receipt, Standing } from "../../protocol/responses.ts";
import { measureText } from "../ui/format.ts";
import { tieBreakText } from "./verdict.ts";

export interface ReceiptText {
  headline: string;
  detail: string;
}

/** An `idle` round, in which no key was pressed, is given its rank but no praise. */
export function receiptText({ rankings }: Course, receipt: Receipt, idle = false): ReceiptText {
  const standing = (ranking: Ranking, ofWeek: boolean) =>
    receipt.ranks.find(({ by, period }) => by === ranking.id && (period === "week") === ofWeek);
  // A best in its own right comes before one that only the tie-break has made.
  const held = (ofWeek: boolean) =>
    rankings.flatMap((ranking) => {
      const found = standing(ranking, ofWeek);
      if (found?.runId !== receipt.runId) return [];
      const label = ranking.label.toLowerCase();
      const name = found.onTieBreak ? `${label}, on the tie-break` : label;
      return [{ ...found, label, name, betterThan: idle ? 0 : found.betterThan }];
    }).sort((a, b) => Number(!!a.onTieBreak) - Number(!!b.onTieBreak));
  const [first, second] = held(false);
  const [week] = held(true);
  const [main] = rankings;
  const best = standing(main, false);
  if (!best) return { headline: "Saved.", detail: "It is on no board." };

  const margin = tieBreakText(rankings, best.score, receipt.score);
  const stillBest = `Your best is still ${measureText(main, best.score)}${
    margin && `, ${margin}`
  }.`;
  if (best.period === "heat") {
    const headline = first && !idle ? "Your best in this heat!" : "Counted.";
    return { headline, detail: first ? "" : stillBest };
  }

  const sentences = receipt.bot ? ["On the bots’ boards."] : [];
  if (!receipt.listed) {
    const saved = idle ? "" : "Saved. ";
    if (first) {
      sentences.push(`${saved}With a name, it takes rank ${first.rank} of ${first.total}.`);
    }
  } else if (first) {
    sentences.push(`Rank ${standingText(first)}.`);
    if (week?.by === first.by && week.rank !== first.rank) {
      sentences.push(`Rank ${week.rank} this week.`);
    }
    if (second) sentences.push(`Also in ${second.name}: rank ${second.rank}.`);
  } else if (week) {
    sentences.push(`Your best this week in ${week.name}: rank ${standingText(week)}.`);
  }
  if (best.runId !== receipt.runId) sentences.push(stillBest);
  return { headline: first && !idle ? praiseFor(first) : "Saved.", detail: sentences.join(" ") };
}

function praiseFor({ label, onTieBreak }: Standing & { label: string }): string {
  return onTieBreak
    ? `Level with your best in ${label}, and ahead on the tie-break.`
    : `Personal best in ${label}!`;
}

function standingText({ rank, total, betterThan }: Standing): string {
  return `${rank} of ${total}${betterThan > 0 ? `, better than ${betterThan}% of the rest` : ""}`;
}

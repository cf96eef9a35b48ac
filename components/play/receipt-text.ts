// Puts a receipt into words. A rank is only ever given for the run that was just played.

import type { Course } from "../../game/course.ts";
import type { Ranking } from "../../game/score.ts";
import type { Receipt, Standing } from "../../protocol/responses.ts";
import { measureText } from "../format.ts";

export interface ReceiptText {
  headline: string;
  detail: string;
}

export function receiptText({ rankings }: Course, receipt: Receipt): ReceiptText {
  const standing = (ranking: Ranking, ofWeek: boolean) =>
    receipt.ranks.find(({ by, period }) => by === ranking.id && (period === "week") === ofWeek);
  const held = (ofWeek: boolean) =>
    rankings.flatMap((ranking) => {
      const found = standing(ranking, ofWeek);
      return found?.runId === receipt.runId
        ? [{ ...found, name: ranking.label.toLowerCase() }]
        : [];
    });
  const [first, second] = held(false);
  const [week] = held(true);
  const [main] = rankings;
  const best = standing(main, false);
  if (!best) return { headline: "Saved.", detail: "It is on no board." };

  if (best.period === "heat") {
    const headline = first ? "Your best in this heat!" : "Counted.";
    return {
      headline,
      detail: first ? "" : `Your best is still ${measureText(main, best.score)}.`,
    };
  }
  const sentences = receipt.bot ? ["On the bots’ boards."] : [];
  if (!receipt.listed) {
    if (first) sentences.push(`Saved. With a name, it takes rank ${first.rank} of ${first.total}.`);
  } else if (first) {
    sentences.push(`Rank ${standingText(first)}.`);
    if (week?.by === first.by && week.rank !== first.rank) {
      sentences.push(`Rank ${week.rank} this week.`);
    }
    if (second) sentences.push(`Also in ${second.name}: rank ${second.rank}.`);
  } else if (week) {
    sentences.push(`Your best this week in ${week.name}: rank ${standingText(week)}.`);
  }
  if (best.runId !== receipt.runId) {
    sentences.push(`Your best is still ${measureText(main, best.score)}.`);
  }
  return {
    headline: first ? `Personal best in ${first.name}!` : "Saved.",
    detail: sentences.join(" "),
  };
}

function standingText({ rank, total, betterThan }: Standing): string {
  return `${rank} of ${total}${betterThan > 0 ? `, better than ${betterThan}%` : ""}`;
}

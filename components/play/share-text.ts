// A result in three lines: what was played, how it went, and a row of symbols.

import { type Deal, receiptOf } from "../../client/play/session.ts";
import type { Course } from "../../game/course.ts";
import { type AnyMedal, highestWon, prizesOf } from "../../game/medals.ts";
import type { View } from "../games/view.ts";
import { measureText } from "../ui/format.ts";
import { titleOf } from "./title.ts";

export const MEDAL_EMOJI: Record<AnyMedal, string> = {
  bronze: "🥉",
  silver: "🥈",
  gold: "🥇",
  platinum: "💎",
};

export function shareText(
  view: View,
  course: Course,
  deal: Deal,
): string {
  const { round, date, live } = deal;
  const { game, rankings: [main] } = course;
  const { state, inputs, outcome } = live.play;
  const score = outcome?.score;
  const receipt = receiptOf(deal);
  const standing = receipt?.listed && receipt.ranks
    .find(({ by, period, runId }) =>
      by === main.id && period !== "week" && runId === receipt.runId
    );
  const medal = highestWon(prizesOf(course, round.seed, score));
  const how = score
    ? [
      medal && MEDAL_EMOJI[medal],
      measureText(main, score),
      standing && `· #${standing.rank} of ${standing.total}`,
    ]
    : [view.quip?.(state) ?? outcome?.failure];
  return [
    `Slow Burn ${game.title} · ${titleOf(course, round.seed, date)}`,
    how.filter(Boolean).join(" "),
    view.story(game, round, inputs),
  ].join("\n");
}

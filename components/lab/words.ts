import { hasFailed, type Result } from "../../client/lab/flights.ts";
import type { Trial } from "../../client/lab/lab.ts";
import { highestWon, prizesOf } from "../../game/medals.ts";
import { ordinal } from "../../game/score.ts";
import { countText, measureText } from "../ui/format.ts";

/** Only a level on its own seed has medals that mean anything. */
export function medalOf({ course, round, score }: Result): string | undefined {
  return round.seed === course.level?.seed
    ? highestWon(prizesOf(course, round.seed, score))
    : undefined;
}

export function rankingText({ course: { rankings: [{ label, better }] } }: Result): string {
  return `${label}: ${better} is better.`;
}

export function resultText(result: Result): string {
  const { course: { rankings: [main] }, flown, score, shortfall } = result;
  if (flown.pilotError) return flown.pilotError.text;
  if (shortfall || !score) return shortfall ?? "Done.";
  const medal = medalOf(result);
  const wins = medal ? `, which wins ${medal}` : "";
  return `${main.label}: ${measureText(main, score)}${wins}.`;
}

export function tallyText({ results, size }: Trial): string {
  const scored = results.filter((result) => !hasFailed(result));
  const matching = (skill: number) =>
    scored.filter(({ course: { game, rankings: [main] }, score, shipped }) => {
      const theirs = shipped?.[skill];
      return shipped &&
        (!theirs || ordinal(game, main, score!) <= ordinal(game, main, theirs));
    }).length;
  return `It finished ${scored.length} of ${
    countText(size, "round")
  }. It did as well as the weak bot in ` +
    `${matching(0)}, the middling bot in ${matching(1)}, and the best bot in ${matching(2)}.`;
}

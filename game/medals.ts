// The medals of a level or of a day's challenge. Levels have a fourth, from a searched run.

import type { Course } from "./course.ts";
import { MEDALS, type Twist } from "./modes.ts";
import type { Score } from "./ranking.ts";

export const ALL_MEDALS = [...MEDALS, "platinum"] as const;
export type AnyMedal = typeof ALL_MEDALS[number];

/** On a shared level, the medal for matching its author's score. */
export const AUTHORS_MEDAL: AnyMedal = "platinum";

export interface Prize {
  medal: AnyMedal;
  /** The score that wins the medal, in the course's main ranking. */
  mark: number;
  won: boolean;
}

/** A seed picks its twist by its remainder, and the server gives each date the next remainder. */
export function twistOf<Kind extends Twist>(twists: readonly Kind[], seedOrDay: number): Kind {
  return twists[seedOrDay % twists.length];
}

/** A round's level, or its day's twist. Other rounds have no name and no medals. */
export function challengeOf(
  { level, game, seeding }: Course,
  seedOrDay: number,
): (Twist & { platinum?: number }) | undefined {
  return seeding === "dated" ? game.twists && twistOf(game.twists, seedOrDay) : level;
}

/** The score that each medal needs, from bronze up. */
export function marksOf({ medals, platinum }: Twist & { platinum?: number }): readonly number[] {
  return platinum ? [...medals, platinum] : medals;
}

/** A round's medals from the easiest up, and which of them `score` wins. */
export function prizesOf(course: Course, seedOrDay: number, score?: Score): Prize[] {
  const challenge = challengeOf(course, seedOrDay);
  if (!challenge) return [];
  const { field, better } = course.rankings[0];
  return marksOf(challenge).map((mark, i) => {
    const won = !!score && (better === "more" ? score[field] >= mark : score[field] <= mark);
    return { medal: ALL_MEDALS[i], mark, won };
  });
}

export function highestWon(prizes: Prize[]): AnyMedal | undefined {
  return prizes.findLast(({ won }) => won)?.medal;
}

export function nextToWin(prizes: Prize[]): Prize | undefined {
  return prizes.find(({ won }) => !won);
}

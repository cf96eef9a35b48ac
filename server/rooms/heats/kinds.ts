// How each kind of heat is decided: what its runs are played on, what places them, and when that is known.

import type { Score } from "../../../game/ranking.ts";
import { byKind } from "../../../protocol/heat-kinds.ts";
import type { HeatEntry, Placed } from "../../../protocol/rooms.ts";
import { marksOf, progressOf } from "../bots/bot-results.ts";
import { type BotHeat, type Heat, type Result, type RoomRun, seedOfRound } from "../records.ts";
import type { Snapshot } from "../snapshot.ts";

const ABOVE_ANY_GRADE = 1e12;

export interface Finish {
  /** The lower, the better the place. */
  grade: number;
  /** Of two equal finishes, the earlier is listed first. */
  at: number;
  entry: Omit<HeatEntry, keyof Placed>;
}

interface KindRules {
  /** The seed that a run must have had, or undefined if it cannot be of this heat. */
  seedOf(run: RoomRun): number | undefined;
  /** A member's result is complete once it has this many runs. */
  runsNeeded: number;
  finishOf(result: Result, grade: (score: Score) => number): Finish | undefined;
  /** Whether places can be given yet and, for a bot heat, whether and when it has been run. */
  verdictIn(snapshot: Snapshot): { hasPlaces: boolean; isAwaited?: boolean; ranAt?: number };
}

export function rulesOfHeat(heat: Heat): KindRules {
  return byKind(heat, { people: peopleRules, live: peopleRules, bots: botRules });
}

/** A member's best run counts. */
function peopleRules({ seed }: Heat): KindRules {
  return {
    seedOf: ({ tournament }) => tournament ? undefined : seed,
    runsNeeded: 1,
    finishOf: ({ best, tries }, grade) =>
      best &&
      {
        grade: grade(best.score),
        at: best.at,
        entry: { tries, score: best.score, runId: best.id },
      },
    verdictIn: () => ({ hasPlaces: true }),
  };
}

/** The pilot that finishes the most rounds comes first, and then the median round decides. */
function botRules(heat: BotHeat): KindRules {
  return {
    seedOf: ({ tournament }) =>
      tournament && tournament.round <= heat.rounds
        ? seedOfRound(heat, tournament.round)
        : undefined,
    runsNeeded: heat.rounds,
    finishOf({ bot, tries }, grade) {
      const { median, finished } = marksOf(bot!, grade);
      if (!median) return undefined;
      const { score, id: runId } = median;
      const entry = { tries, finished, score, runId, firstRunId: bot!.rounds[1]?.id };
      return { grade: grade(score) - finished * ABOVE_ANY_GRADE, at: 0, entry };
    },
    verdictIn(snapshot) {
      const { ranAt, handedIn } = progressOf(snapshot, heat);
      return { hasPlaces: !!ranAt, isAwaited: !ranAt && handedIn > 0, ranAt };
    },
  };
}

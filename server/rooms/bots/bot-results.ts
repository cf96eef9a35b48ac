// Adds a member's pilot and its rounds to their result. They may be added in any order.

import type { Score } from "../../../game/ranking.ts";
import { type BotHeat, type BotResult, isUnscored, type Result, type RoomRun } from "../records.ts";
import type { Snapshot } from "../snapshot.ts";

/** Adds a pilot to a result. Only the latest counts: a member has two after seats are joined. */
export function withPilot(
  result: Result | undefined,
  handedInAt: number,
): Required<Omit<Result, "best">> {
  const { tries, bot } = result ?? {};
  if (bot && bot.handedInAt >= handedInAt) return { tries: tries!, bot };
  return { tries: 0, bot: { handedInAt, ranAt: 0, rounds: {} } };
}

export function withRound(old: Result | undefined, run: RoomRun): Result {
  const { id, at, score, tournament } = run;
  const { round, handedInAt, matched, error } = tournament!;
  const result = withPilot(old, handedInAt);
  const { bot } = result;
  if (bot.handedInAt !== handedInAt) return result;
  const own = {
    id,
    matched,
    ...!isUnscored(run) && { score },
    ...error && { hasError: true as const },
  };
  const rounds = { ...bot.rounds, [round]: bot.rounds[round]?.id < id ? bot.rounds[round] : own };
  return {
    tries: Object.keys(rounds).length,
    bot: { ...bot, rounds, ranAt: Math.max(bot.ranAt, at) },
  };
}

export interface BotProgress {
  handedIn: number;
  roundsRun: number;
  /** Absent until every round of every pilot has been run. */
  ranAt?: number;
}

export function progressOf(
  { seats, finals }: Snapshot,
  { heat, rounds }: BotHeat,
): BotProgress {
  const results = seats.filter(({ value }) => !value.banned || finals.has(heat))
    .flatMap(({ value }) => value.results[heat] ?? []);
  const roundsRun = results.reduce((sum, { tries }) => sum + tries, 0);
  const isWhole = roundsRun > 0 && roundsRun === results.length * rounds;
  const ranAt = isWhole ? Math.max(...results.map(({ bot }) => bot!.ranAt)) : undefined;
  return { handedIn: results.length, roundsRun, ranAt: finals.get(heat)?.ranAt ?? ranAt };
}

export interface Marks {
  finished: number;
  errors: number;
  /** The middle one of the finished rounds, or the worse of the two in the middle. */
  median?: { id: string; score: Score };
  /** In how many rounds the pilot did at least as well as the shipped bot of that skill. */
  matched(skill: number): number;
}

/** Sums up a pilot's rounds. The lower a score's `grade`, the better it is. */
export function marksOf({ rounds }: BotResult, grade: (score: Score) => number): Marks {
  const all = Object.values(rounds);
  const finished = all.flatMap(({ id, score }) => score ? { id, score } : [])
    .sort((a, b) => grade(a.score) - grade(b.score));
  return {
    finished: finished.length,
    errors: all.filter(({ hasError }) => hasError).length,
    median: finished[finished.length >> 1],
    matched: (skill) => all.filter(({ matched }) => matched >> skill & 1).length,
  };
}

/** A partly run pilot gets no marks, since they would read as a poor pilot's. */
export function finalMarksOf(
  bot: BotResult | undefined,
  { rounds }: BotHeat,
  grade: (score: Score) => number,
): Marks | undefined {
  return bot && Object.keys(bot.rounds).length === rounds ? marksOf(bot, grade) : undefined;
}

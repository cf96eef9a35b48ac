// A board is a course, a ranking, a period and a scope. This file names boards, and says which of
// them a run competes on and where it belongs there.
//
// A score's grade is its order on a board, as digits. A run's place is its grade, time and id, and
// is unique. A rank is what players see, and equal grades share one.

import type { Course } from "../../game/course.ts";
import type { Ranking, Score } from "../../game/ranking.ts";
import { ordinal, stepCount } from "../../game/score.ts";
import { dateOf, weekOf } from "../../protocol/calendar.ts";
import type { Player } from "../identity/records.ts";
import { courseOfRun } from "../runs/courses.ts";
import type { RunSummary } from "./records.ts";

export interface Period {
  kind: "all" | "week" | "day";
  /** "all", a week such as "2026-W52", or a date. */
  name: string;
  /** Which of a date's grounds, if it is not the first. */
  ground?: number;
}

/** Whose runs a board ranks. */
export type Scope = "everyone" | "bots";

export interface Board {
  /** Its name in the database, such as "fire/classic/burnt/all". */
  id: string;
  course: Course;
  ranking: Ranking;
  period: Period;
  scope: Scope;
}

export function boardOf(
  course: Course,
  ranking: Ranking,
  period: Period,
  scope: Scope = "everyone",
): Board {
  const { game: { id, rulesVersion }, mode } = course;
  // The usual values are left out, which keeps the names that the first format gave its boards.
  const parts = [id, mode, ranking.id, period.name];
  if (rulesVersion > 1) parts.push(`rules-${rulesVersion}`);
  if (period.ground) parts.push(`ground-${period.ground}`);
  if (scope !== "everyone") parts.push(scope);
  return { id: parts.join("/"), course, ranking, period, scope };
}

/** The periods that a course has boards for at some time. The first is the main one. */
export function periodsAt(course: Course, time: number, ground?: number): Period[] {
  if (course.seeding === "dated") return [{ kind: "day", name: dateOf(time), ground }];
  return [{ kind: "all", name: "all" }, { kind: "week", name: weekOf(time) }];
}

/** The board that a course opens on. */
export function mainBoard(course: Course, time: number): Board {
  return boardOf(course, course.rankings[0], periodsAt(course, time)[0]);
}

/** Every board that a run competes on. A daily counts for the day it began. */
export function boardsFor(
  run: Omit<RunSummary, "id" | "playerId" | "score">,
  player?: Player | null,
): Board[] {
  if (run.hidden || run.unranked || player?.banned) return [];
  const scope = run.bot || player?.bot ? "bots" : "everyone";
  const course = courseOfRun(run);
  const periods = periodsAt(course, run.date ? Date.parse(run.date) : run.at, run.ground);
  return course.game.rankings.flatMap((ranking) =>
    periods.map((period) => boardOf(course, ranking, period, scope))
  );
}

/** A score as a fixed number of decimal digits that sort best first. */
export function gradeOf({ course: { game }, ranking }: Board, score: Score): string {
  const digits = String(stepCount(game.rankings[0]) * stepCount(game.rankings[1]) - 1).length;
  return String(ordinal(game, ranking, score)).padStart(digits, "0");
}

/** Sorts a board: by grade, then the earlier run. It is also the paging cursor. */
export function placeOf(board: Board, run: RunSummary): string {
  return `${gradeOf(board, run.score)}-${String(run.at).padStart(14, "0")}-${run.id}`;
}

export function beats(board: Board, run: RunSummary, other?: RunSummary | null): boolean {
  return !other || placeOf(board, run) < placeOf(board, other);
}

/** The best of a player's runs on each board that any of them competes on, by the board's id. */
export function bestsOf(
  runs: readonly RunSummary[],
  player: Player | null,
): Map<string, { board: Board; run: RunSummary }> {
  const bests = new Map<string, { board: Board; run: RunSummary }>();
  for (const run of runs) {
    for (const board of boardsFor(run, player)) {
      if (beats(board, run, bests.get(board.id)?.run)) bests.set(board.id, { board, run });
    }
  }
  return bests;
}

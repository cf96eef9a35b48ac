// A player's record in full, for their own page. No read here grows with how much they have played.

import { type Course, courseOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { addDays, CALENDAR_DAYS, dateOf } from "../../protocol/calendar.ts";
import type { Standing } from "../../protocol/responses.ts";
import { findLevel } from "../levels/catalogue.ts";
import { courseOfRun, findCourseOf } from "../runs/courses.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Arcade } from "./arcade.ts";
import { mainBoard } from "./boards.ts";
import { type CourseBest, readBests } from "./progress.ts";
import { boardKeys, type RunSummary } from "./records.ts";
import { standingOf } from "./standings.ts";

export interface PlayedRun {
  course: Course;
  run: RunSummary;
}

/** A player's bests, each with its standing once the player is listed. */
export async function readRankedBests(
  arcade: Arcade,
  playerId: string,
  game: Game,
): Promise<(CourseBest & { standing?: Standing })[]> {
  const bests = await readBests(arcade, playerId, game);
  return await Promise.all(bests.map(async ({ course, best }) => {
    if (!best || best.unlisted) return { course, best };
    const standing = await standingOf(arcade.store, mainBoard(course, arcade.now()), best);
    return { course, best, standing };
  }));
}

export async function readRecentRuns({ store }: Arcade, playerId: string): Promise<PlayedRun[]> {
  const { value: runs } = await store.get(boardKeys.recent(playerId));
  return await Promise.all(
    (runs ?? []).filter(findCourseOf).map(async (run) => {
      const course = courseOfRun(run);
      const shared = course.levelId ? await findLevel(store, course.levelId) : undefined;
      return { course: shared && shared.state !== "hidden" ? shared.course : course, run };
    }),
  );
}

/** The player's best in each recent daily challenge that they have played. */
export async function readDailies(
  { store, now }: Arcade,
  playerId: string,
  game: Game,
): Promise<PlayedRun[]> {
  // A board's id has its date right after its course and ranking, so the keys sort by date.
  const from = addDays(dateOf(now()), 1 - CALENDAR_DAYS);
  const [stem] = mainBoard(courseOf(game, "daily"), Date.parse(from)).id.split(from);
  const start = boardKeys.best(playerId, stem + from);
  const found = await store.list(boardKeys.best(playerId), { start, limit: 4 * CALENDAR_DAYS });
  return found.filter((best) => lastPartOf(best).startsWith(stem))
    .filter(({ value }) => findCourseOf(value) && !value.bot)
    .map(({ value: run }) => ({ course: courseOfRun(run), run }));
}

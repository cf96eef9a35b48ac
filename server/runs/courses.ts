// Finds the game or course that a request or a stored run names.

import { type Course, findCourse } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { findGame } from "../../game/registry.ts";
import { malformed, Problem } from "../../protocol/problem.ts";

/** A run, or the ticket for one. */
interface Dealt {
  game: string;
  mode: string;
  rulesVersion?: number;
}

export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  throw new Problem("not-found", "There is no such game. Check the address.");
}

export function courseNamed(game: Game, mode: string): Course {
  const course = findCourse(game, mode);
  if (course) return course;
  throw malformed("mode", `${game.title} has ${game.levels.length} levels`);
}

/** A run's course, under the rules that it was played by. Undefined if this release lacks them. */
export function findCourseOf({ game, mode, rulesVersion = 1 }: Dealt): Course | undefined {
  const newest = findGame(game);
  const course = newest && findCourse(newest, mode, rulesVersion);
  return course?.game.rulesVersion === rulesVersion ? course : undefined;
}

export function courseOfRun(run: Dealt): Course {
  const course = findCourseOf(run);
  if (course) return course;
  throw new Problem("old-rules", "This server lacks the rules of that round. Reload the page.");
}

import { type Course, findCourse } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { parse } from "../../protocol/fields.ts";
import { malformed } from "../../protocol/problem.ts";
import { BoardQuery } from "../../protocol/requests.ts";
import { wholeCourse } from "../levels/catalogue.ts";
import { courseNamed } from "../runs/courses.ts";
import type { Arcade } from "./arcade.ts";
import { type Board, boardOf, periodsAt } from "./boards.ts";
import type { PageRange } from "./standings.ts";

/** A part of a board. */
export interface Query {
  board: Board;
  range: PageRange;
  /** Whether it is a daily's, whose rules are for its date to decide. */
  takesRulesOfDay: boolean;
}

/** `me` is the id of the player who asks. */
export function readQuery(game: Game, params: URLSearchParams, now: number, me = ""): Query {
  const { mode, by, period, date, rules, limit, cursor, before, around, scope } = parse(
    BoardQuery,
    Object.fromEntries(params),
  );
  const course = rules ? earlierCourse(game, mode, Number(rules)) : courseNamed(game, mode);
  const ranking = by ? course.rankings.find(({ id }) => id === by) : course.rankings[0];
  if (!ranking) {
    const choices = game.rankings.map(({ id }) => id).join(" or ");
    throw malformed("by", `${game.title} is ranked by ${choices}`);
  }
  const [main, week] = periodsAt(course, date ? Date.parse(date) : now);
  const wanted = period === "week" ? week : main;
  if (!wanted) throw malformed("period", "the daily challenge has a board for each date");
  if (date && wanted.kind === "all") throw malformed("date", "it goes with a daily or a week only");
  if ([cursor, before, around].filter(Boolean).length > 1) {
    throw malformed(cursor ? "cursor" : "before", "give only one of cursor, before and around");
  }
  const range = { limit: Number(limit), cursor, before, around: around && me };
  return {
    board: boardOf(course, ranking, wanted, scope),
    range,
    takesRulesOfDay: !rules && wanted.kind === "day",
  };
}

export async function boardAsked(
  arcade: Arcade,
  { board, takesRulesOfDay }: Query,
): Promise<Board> {
  const course = takesRulesOfDay
    ? await arcade.dailyRules.courseAt(board.course, Date.parse(board.period.name))
    : await wholeCourse(arcade.store, board.course, { evenIfWithdrawn: true });
  return boardOf(course, board.ranking, board.period, board.scope);
}

function earlierCourse(game: Game, mode: string, rulesVersion: number): Course {
  const course = findCourse(game, mode, rulesVersion);
  if (!course) {
    throw malformed("rules", `${game.title} has no ${mode} under version ${rulesVersion}`);
  }
  return course;
}

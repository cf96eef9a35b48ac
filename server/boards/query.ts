import type * as v from "valibot";
import { type Course, findCourse } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { malformed } from "../../protocol/problem.ts";
import type { BoardQuery } from "../../protocol/requests.ts";
import { wholeCourse } from "../levels/catalogue.ts";
import { courseNamed } from "../runs/courses.ts";
import { numberIn } from "../store/keys.ts";
import type { Arcade } from "./arcade.ts";
import { type Board, boardOf, periodsAt } from "./boards.ts";
import type { PageRange } from "./standings.ts";
import { totalKey } from "./tally.ts";

/** A part of a board. */
export interface Query {
  board: Board;
  range: PageRange;
  /** Whether the board is a daily's, whose rules version is still to be looked up by its date. */
  takesRulesOfDay: boolean;
  /** Which of a daily's grounds was asked for, if any was. */
  ground?: number;
}

/** Checks a request for a board, and resolves it. `me` is the id of the player who asks. */
export function readQuery(
  game: Game,
  asked: v.InferOutput<typeof BoardQuery>,
  now: number,
  me = "",
): Query {
  const { mode, by, period, date, rules, limit, cursor, before, around, scope, ground } = asked;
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
  if (scope === "rivals" && (cursor || before || around)) {
    throw malformed("scope", "a board of rivals is one page, with no cursor, before or around");
  }
  const range = { limit: Number(limit), cursor, before, around: around && me };
  return {
    board: boardOf(course, ranking, wanted, scope === "bots" ? scope : "everyone"),
    range,
    takesRulesOfDay: !rules && wanted.kind === "day",
    ground: ground ? Number(ground) : undefined,
  };
}

export async function boardAsked(
  arcade: Arcade,
  { board, takesRulesOfDay, ground }: Query,
): Promise<Board> {
  const course = takesRulesOfDay
    ? await arcade.dailyRules.courseAt(board.course, Date.parse(board.period.name))
    : await wholeCourse(arcade.store, board.course, { evenIfWithdrawn: true });
  const first = boardOf(course, board.ranking, board.period, board.scope);
  if (first.period.kind !== "day") return first;
  // By default, today shows the ground being played, and an earlier date one that has scores.
  const isToday = first.period.name === dateOf(arcade.now());
  return onGround(first, ground ?? (isToday ? 1 : (await playedGrounds(arcade, first))[0] ?? 1));
}

function onGround({ course, ranking, period, scope }: Board, ground: number): Board {
  return boardOf(course, ranking, { ...period, ground: ground > 1 ? ground : undefined }, scope);
}

/** The grounds on which a daily has scores. Empty unless a restore has added a second secret. */
export async function playedGrounds({ keyring, store }: Arcade, board: Board): Promise<number[]> {
  const grounds = (await keyring.current()).map((_, i) => i + 1);
  if (board.period.kind !== "day" || grounds.length === 1) return [];
  const totals = await store.getMany(grounds.map((ground) => totalKey(onGround(board, ground).id)));
  return grounds.filter((_, i) => numberIn(totals[i]) > 0);
}

function earlierCourse(game: Game, mode: string, rulesVersion: number): Course {
  const course = findCourse(game, mode, rulesVersion);
  if (!course) {
    throw malformed("rules", `${game.title} has no ${mode} under version ${rulesVersion}`);
  }
  return course;
}

// What the server has accepted of a player: their bests, and from those their medals, and streaks.

import { type Course, coursesOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { dateOf, streakOn } from "../../protocol/calendar.ts";
import type { Progress, Summary } from "../../protocol/responses.ts";
import { findPlayer, standInName } from "../identity/player.ts";
import type { Player } from "../identity/records.ts";
import { numberIn } from "../store/keys.ts";
import type { Arcade } from "./arcade.ts";
import { mainBoard } from "./boards.ts";
import { lastStreak } from "./days.ts";
import { type Best, boardKeys } from "./records.ts";
import { totalKey } from "./tally.ts";

export interface CourseBest {
  course: Course;
  best: Best | null;
}

/** The player's best on the main board of each ranked course. */
export async function readBests(
  { store, now, dailyRules }: Arcade,
  playerId: string,
  game: Game,
): Promise<CourseBest[]> {
  const ranked = coursesOf(game).filter((course) => course.ranked);
  const courses = await Promise.all(ranked.map((course) => dailyRules.courseAt(course)));
  const bests = await store
    .getMany(courses.map((course) => boardKeys.best(playerId, mainBoard(course, now()).id)));
  return courses.map((course, i) => ({ course, best: bests[i].value }));
}

export async function readStreak(arcade: Arcade, playerId: string, game: Game): Promise<number> {
  const days = await arcade.store.get(boardKeys.days(playerId, game.id));
  return streakOn(dateOf(arcade.now()), lastStreak(days.value));
}

export async function readProgress(
  arcade: Arcade,
  playerId: string,
  course: Course,
): Promise<Progress> {
  const { game, mode } = course;
  const board = mainBoard(course, arcade.now());
  const [{ value: best }, days, total] = await arcade.store
    .getMany([
      boardKeys.best(playerId, board.id),
      boardKeys.days(playerId, game.id),
      totalKey(board.id),
    ]);
  const dated = board.period.kind === "day";
  return {
    game: game.id,
    mode,
    rulesVersion: game.rulesVersion,
    date: dated ? board.period.name : undefined,
    best: best ? { runId: best.id, score: best.score } : undefined,
    streak: dated ? lastStreak(days.value) : undefined,
    hasLeader: numberIn(total) > 0,
  };
}

type Visitor = Pick<Summary, "playerId" | "newcomer">;

export async function readSummary(
  arcade: Arcade,
  visitor: Visitor,
  course?: Course,
): Promise<Summary> {
  const [player, progress] = await Promise.all([
    findPlayer(arcade.store, visitor.playerId),
    course && readProgress(arcade, visitor.playerId, course),
  ]);
  return { ...summaryOf(visitor, player, arcade.now()), progress };
}

export function summaryOf(
  { playerId, newcomer }: Visitor,
  player: Player | null,
  now: number,
): Summary {
  return {
    playerId,
    newcomer,
    name: player?.name || null,
    banned: !!player?.banned,
    bot: player?.bot,
    nameReset: player?.resetNames && player.name === standInName(player) || undefined,
    formerIds: player?.formerIds,
    now: new Date(now).toISOString(),
  };
}

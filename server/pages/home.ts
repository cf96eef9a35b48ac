import type { WhatIsNext } from "../../components/site/GameCard.tsx";
import type { TopOfBoard } from "../../components/site/Leaders.tsx";
import { type Course, courseOf, coursesOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { highestWon, prizesOf } from "../../game/medals.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { mainBoard } from "../boards/boards.ts";
import { readBests, readStreak } from "../boards/progress.ts";
import type { Context } from "../http/context.ts";
import { rowsPayer } from "../http/guards/admission.ts";
import { tokenOf } from "../http/guards/cookie.ts";
import { unlessDown } from "../http/messages/errors.ts";
import { type Challenge, challengesFrom, rivalsOf } from "../rivals/rivals.ts";
import type { Store } from "../store/store.ts";

const LEADERS = 3;
const CHALLENGES = 3;
const RIVALS_LOOKED_AT = 20;

export interface Highlights {
  next: WhatIsNext;
  /** Both boards have no entries while the database is down. */
  daily: TopOfBoard;
  classic: TopOfBoard;
}

export async function readHighlights(
  ctx: Context,
  player: Promise<string>,
  game: Game,
): Promise<Highlights> {
  const { arcade } = ctx.state.site;
  const dealt = arcade.dailyRules.courseAt(courseOf(game, "daily"));
  const top = async (course: Course): Promise<TopOfBoard> => {
    const board = mainBoard(course, arcade.now());
    const found = await unlessDown(
      arcade,
      () => arcade.cache.get(board, { limit: LEADERS }, rowsPayer(ctx)),
    );
    return { course, entries: found?.page.entries ?? [] };
  };
  const [dailyCourse, classic, daily, streak, bests] = await Promise.all([
    dealt,
    top(courseOf(game, "classic")),
    dealt.then(top),
    player.then((id) => unlessDown(arcade, () => readStreak(arcade, id, game))),
    // A newcomer has no bests, and a class of newcomers should not cost a read for each level.
    tokenOf(ctx)
      ? player.then((id) => unlessDown(arcade, () => readBests(arcade, id, game)))
      : undefined,
  ]);
  const bestOn = ({ mode }: Course) => bests?.find(({ course }) => course.mode === mode)?.best;
  const hasMedal = (course: Course) => !!highestWon(prizesOf(course, 0, bestOn(course)?.score));
  const nextLevel = coursesOf(game).find((course) => course.level && !hasMedal(course));
  const hasPlayedDaily = !!bestOn(dailyCourse);
  return {
    next: { today: dateOf(arcade.now()), dailyCourse, nextLevel, streak, hasPlayedDaily },
    daily,
    classic,
  };
}

/** The latest defeats that the viewer has yet to answer. Only the last rivals to race are looked at. */
export async function readChallenges(
  store: Store,
  playerId: string,
): Promise<{ shown: Challenge[]; more: number }> {
  const winners = (await rivalsOf(store, playerId)).filter(({ defeats }) => defeats.length > 0);
  const found = await Promise.all(
    winners.slice(0, RIVALS_LOOKED_AT).map((rival) => challengesFrom(store, playerId, rival)),
  );
  const all = found.flat().sort((a, b) => b.run.at - a.run.at);
  return { shown: all.slice(0, CHALLENGES), more: Math.max(all.length - CHALLENGES, 0) };
}

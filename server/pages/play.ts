// All that a game page arrives with, so that its first rounds need no further request.

import { type AskedRound, readRound } from "../../client/play/asked-round.ts";
import type { Setup } from "../../client/play/setup.ts";
import { titleOf } from "../../components/play/title.ts";
import { scoreText } from "../../components/ui/format.ts";
import { type Course, courseOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { challengeOf } from "../../game/medals.ts";
import { dailyNumber, dateOf, isDate } from "../../protocol/calendar.ts";
import { levelPages } from "../../protocol/paths.ts";
import { TICKETS_AT_HAND } from "../../protocol/ticket.ts";
import type { Arcade } from "../boards/arcade.ts";
import { readSummary } from "../boards/progress.ts";
import type { Context, Head } from "../http/context.ts";
import { tokenOf, welcomeEvenIfDown } from "../http/guards/cookie.ts";
import { unlessDown } from "../http/messages/errors.ts";
import { tidyParams } from "../http/messages/tidy.ts";
import { wholeCourse } from "../levels/catalogue.ts";
import { issueTickets, ownSeed, randomSeed } from "../runs/tickets.ts";
import { findRaces, type Race } from "./races.ts";

/** Reads a game page's setup, and sets its head. `aim` describes the game in link previews. */
export async function setUpPlay(ctx: Context, game: Game, aim: string): Promise<Setup> {
  const { arcade } = ctx.state.site;
  const params = tidyParams(ctx.url.searchParams);
  const [playerId, asked] = await Promise.all([
    welcomeEvenIfDown(ctx),
    wholeRound(arcade, readRound(game, params), params.get("date")),
  ]);
  const visitor = { newcomer: !tokenOf(ctx), playerId };
  const races = await findRaces(arcade, playerId, asked, params);
  const first = races.at(0);
  // A race is on the ghost's ground, and under the ghost's rules.
  const { course, date: askedDate } = first ?? asked;
  const chosenSeed = first?.ghost.seed ?? asked.seed;
  const ranked = await isRanked(arcade, game, course, chosenSeed);
  // An unranked race against another player gets tickets too, so that a win can be sent back.
  const isChallenge = races.some(({ ghost }) => !ghost.own && !ghost.hasNoPage);
  const terms = ranked ? {} : { seed: chosenSeed, unranked: { date: askedDate } };
  const [tickets = [], summary] = await Promise.all([
    ranked || isChallenge
      ? unlessDown(arcade, () => issueTickets(arcade, playerId, course, TICKETS_AT_HAND, terms))
      : [],
    unlessDown(arcade, () => readSummary(arcade, visitor, ranked ? course : undefined)),
  ]);
  const seed = tickets.at(0)?.seed ?? chosenSeed ?? course.level?.seed ?? randomSeed();
  const date = ranked && tickets.length > 0 && course.seeding === "dated"
    ? dateOf(arcade.now())
    : askedDate;

  const head = first ? challengeHead(first) : {
    title: `${game.title}: ${titleOf(course, seed, date)}`,
    description: challengeOf(course, seed)?.idea || aim,
  };
  const { levelId } = course;
  const ofLevel = levelId && { isUnlisted: true, image: levelPages.preview(levelId) };
  ctx.state.head = { ...head, ...ofLevel, game: game.id, sendsRuns: true };
  return {
    mode: course.mode,
    seed,
    settings: first ? undefined : asked.settings,
    level: levelId ? course.level : undefined,
    rulesVersion: course.game.rulesVersion,
    date,
    ranked,
    tickets,
    summary,
    now: arcade.now(),
    ghosts: races.map(({ ghost }) => ghost),
    by: params.get("by") ?? undefined,
    notices: asked.notices,
  };
}

/** Gives a shared level's round its level, a daily the rules of its day, and a past one its ground. */
async function wholeRound(
  arcade: Arcade,
  asked: AskedRound,
  date: string | null,
): Promise<AskedRound & { date?: string }> {
  if (asked.course.levelId) {
    return { ...asked, course: await wholeCourse(arcade.store, asked.course) };
  }
  const today = dateOf(arcade.now());
  const isOther = asked.course.seeding === "dated" && date !== null && date !== today;
  if (isOther && isDate(date) && date < today && dailyNumber(date) > 0) {
    const time = Date.parse(date);
    const course = await arcade.dailyRules.courseAt(asked.course, time);
    const seed = await unlessDown(arcade, () => ownSeed(arcade, course, time));
    if (seed !== undefined) return { ...asked, course, seed, date };
  }
  if (isOther) asked.notices.push("That day's challenge cannot be had. This is today's.");
  return { ...asked, course: await arcade.dailyRules.courseAt(asked.course) };
}

/** A round is ranked if a ticket would give that very round. */
async function isRanked(
  arcade: Arcade,
  game: Game,
  course: Course,
  seed?: number,
): Promise<boolean> {
  const dealt = await arcade.dailyRules.courseAt(courseOf(game, course.mode));
  if (!course.ranked || dealt.game !== course.game) return false;
  return seed === undefined ||
    seed === await unlessDown(arcade, () => ownSeed(arcade, course, arcade.now()));
}

function challengeHead({ ghost, course, date }: Race): Head {
  return {
    title: `Beat ${ghost.name || "this run"} at ${course.game.title}`,
    description: `${titleOf(course, ghost.seed, date)}: ${scoreText(course, ghost.score)}. ` +
      "Race their ghost.",
  };
}

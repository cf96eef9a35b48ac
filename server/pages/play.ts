// All that a game page arrives with, so that its first rounds need no further request.

import type { Ghost } from "../../client/rivals.ts";
import type { Setup } from "../../client/setup.ts";
import { scoreText } from "../../components/format.ts";
import { type Course, courseOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import type { Arcade } from "../../leaderboard/arcade.ts";
import { boardOf, periodsAt } from "../../leaderboard/boards.ts";
import { courseOfRun, gameNamed } from "../../leaderboard/courses.ts";
import { refOf } from "../../leaderboard/names.ts";
import { readSummary } from "../../leaderboard/progress.ts";
import { findRun } from "../../leaderboard/runs.ts";
import { bestOf, leaderOf } from "../../leaderboard/standings.ts";
import { issueTickets, ownSeed, randomSeed } from "../../leaderboard/tickets.ts";
import { dateOf } from "../../protocol/calendar.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import { TICKETS_AT_HAND } from "../../protocol/ticket.ts";
import type { Context, Head } from "../context.ts";
import { tokenOf, welcome } from "../cookie.ts";
import { unlessDown } from "../errors.ts";
import { type AskedRound, readRound } from "./asked-round.ts";
import { tidyParams } from "./tidy.ts";

const MAX_GHOSTS = 3;

const NO_GHOST = new Map([
  ["best", "You have no best here yet, so you play alone."],
  ["leader", "Nobody leads this board yet, so you play alone."],
]);

interface Race {
  run: PublicRun;
  followsBest: boolean;
}

/** Also sets the page's head. `aim` describes the game to those who are sent a link. */
export async function setUpPlay(ctx: Context, game: Game, aim: string): Promise<Setup> {
  const { arcade } = ctx.state.site;
  const visitor = { newcomer: !tokenOf(ctx), playerId: await welcome(ctx) };
  const params = tidyParams(ctx.url.searchParams);
  const asked = readRound(game, params);
  const races = await findRaces(arcade, visitor.playerId, asked, params);
  const first = races.at(0)?.run;
  // A race is on the ghost's ground, and under the ghost's rules.
  const course = first ? courseOfRun(first) : asked.course;
  const chosenSeed = first?.seed ?? asked.seed;
  const ranked = await isRanked(arcade, course, chosenSeed);
  const [tickets = [], summary] = await Promise.all([
    ranked
      ? unlessDown(arcade, () => issueTickets(arcade, visitor.playerId, course, TICKETS_AT_HAND))
      : [],
    unlessDown(arcade, () => readSummary(arcade, visitor, ranked ? course : undefined)),
  ]);
  const isToday = tickets.length > 0 && course.seeding === "dated";

  const head = first ? challengeHead(course, first) : {
    title: `${game.title}: ${course.label}`,
    description: course.level?.idea ?? aim,
  };
  ctx.state.head = { ...head, game: game.id, sendsRuns: true };
  return {
    mode: course.mode,
    seed: tickets.at(0)?.seed ?? chosenSeed ?? course.level?.seed ?? randomSeed(),
    settings: first ? undefined : asked.settings,
    rulesVersion: course.game.rulesVersion,
    date: isToday ? dateOf(arcade.now()) : first?.date,
    ranked,
    tickets,
    summary,
    now: arcade.now(),
    ghosts: races.map((race) => ghostOf(race, visitor.playerId)),
    by: params.get("by") ?? undefined,
    notices: asked.notices,
  };
}

/** A round is ranked where a ticket would deal that very round. */
async function isRanked(arcade: Arcade, course: Course, seed?: number): Promise<boolean> {
  const isCurrent = courseOf(gameNamed(course.game.id), course.mode).game === course.game;
  if (!course.ranked || !isCurrent) return false;
  return seed === undefined ||
    seed === await unlessDown(arcade, () => ownSeed(arcade, course, arcade.now()));
}

/** Adds a notice to `asked` for each ghost that cannot be raced. */
async function findRaces(
  arcade: Arcade,
  playerId: string,
  { course, notices }: AskedRound,
  params: URLSearchParams,
): Promise<Race[]> {
  const races: Race[] = [];
  for (const wanted of [...new Set(params.getAll("ghost"))].slice(0, MAX_GHOSTS)) {
    const run = await unlessDown(
      arcade,
      () => findGhost(arcade, playerId, course, wanted, params.get("by")),
    );
    const first = races.at(0)?.run;
    if (run === undefined) {
      notices.push("The ghost cannot be fetched just now. Reload to try again.");
    } else if (run?.game !== course.game.id) {
      notices.push(NO_GHOST.get(wanted) ?? "There is no such run to race, so you play alone.");
    } else if (first && !isSameRound(first, run)) {
      notices.push("A ghost from other ground was left out.");
    } else {
      races.push({ run, followsBest: wanted === "best" });
    }
  }
  return races;
}

/** `wanted` is a run's id, "best" or "leader". */
async function findGhost(
  { store, now }: Arcade,
  playerId: string,
  course: Course,
  wanted: string,
  by: string | null,
): Promise<PublicRun | null> {
  const ranking = course.rankings.find(({ id }) => id === by) ?? course.rankings[0];
  const board = boardOf(course, ranking, periodsAt(course, now())[0]);
  let runId: string | undefined = wanted;
  if (wanted === "best") runId = (await bestOf(store, playerId, board))?.id;
  if (wanted === "leader") runId = (await leaderOf(store, board))?.id;
  return await findRun(store, runId ?? "") ?? null;
}

function isSameRound(a: PublicRun, b: PublicRun): boolean {
  return a.mode === b.mode && a.seed === b.seed && a.rulesVersion === b.rulesVersion;
}

function ghostOf({ run, followsBest }: Race, viewerId: string): Ghost {
  const { runId, name, seed, inputs, score, playerRef } = run;
  return { runId, name, seed, inputs, score, own: playerRef === refOf(viewerId), followsBest };
}

function challengeHead(course: Course, run: PublicRun): Head {
  return {
    title: `Beat ${run.name || "this run"} at ${course.game.title}`,
    description: `${course.label}: ${scoreText(course, run.score)}. Race their ghost.`,
  };
}

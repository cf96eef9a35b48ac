// Finds the ghosts that a game page's address asks for.

import type { AskedRound } from "../../client/play/asked-round.ts";
import type { Ghost } from "../../client/play/ghost-race.ts";
import { nameText } from "../../components/ui/format.ts";
import { type Course, rankingOf, withLevel } from "../../game/course.ts";
import { medalGhosts } from "../../game/ghosts.ts";
import { ALL_MEDALS, AUTHORS_MEDAL } from "../../game/medals.ts";
import { MAX_GHOSTS } from "../../protocol/requests.ts";
import type { Arcade } from "../boards/arcade.ts";
import { boardOf, periodsAt } from "../boards/boards.ts";
import { findRun } from "../boards/runs.ts";
import { bestOf, leaderOf } from "../boards/standings.ts";
import { unlessDown } from "../http/messages/errors.ts";
import { refOf } from "../identity/names.ts";
import { levelAsked, wholeCourse } from "../levels/catalogue.ts";
import { courseOfRun } from "../runs/courses.ts";
import { unpackInputs } from "../runs/packed-inputs.ts";

const NO_GHOST = new Map([
  ["best", "You have no best here yet, so you play alone."],
  ["leader", "Nobody leads this board yet, so you play alone."],
]);

/** A ghost, and the round that it was played on. */
export interface Race {
  ghost: Ghost;
  course: Course;
  date?: string;
}

/** Finds the ghosts that `params` asks for, and adds a notice for each that cannot be raced. */
export async function findRaces(
  arcade: Arcade,
  playerId: string,
  { course, notices }: AskedRound,
  params: URLSearchParams,
): Promise<Race[]> {
  const races: Race[] = [];
  for (const wanted of [...new Set(params.getAll("ghost"))].slice(0, MAX_GHOSTS)) {
    const race = botRace(course, wanted) ??
      await unlessDown(
        arcade,
        () =>
          course.levelId && wanted === AUTHORS_MEDAL
            ? authorRace(arcade, playerId, course)
            : playerRace(arcade, playerId, course, wanted, params.get("by")),
      );
    if (race === undefined) {
      notices.push("The ghost cannot be fetched just now. Reload to try again.");
    } else if (race?.course.game.id !== course.game.id) {
      notices.push(NO_GHOST.get(wanted) ?? "There is no such run to race, so you play alone.");
    } else if (races.length > 0 && !isSameRound(races[0], race)) {
      notices.push("A ghost from other ground was left out.");
    } else {
      races.push(race);
    }
  }
  return races;
}

function botRace(course: Course, medal: string): Race | undefined {
  const run = medalGhosts(course)[ALL_MEDALS.findIndex((each) => each === medal)];
  if (!run || !course.level) return undefined;
  const played = { seed: course.level.seed, inputs: unpackInputs(run.inputs), score: run.score };
  const name = `the ${medal} bot`;
  return {
    course,
    ghost: { runId: medal, name, ...played, own: false, followsBest: false, hasNoPage: true },
  };
}

async function authorRace(
  { store }: Arcade,
  playerId: string,
  course: Course,
): Promise<Race | null> {
  const { record: { proof, design, authorId }, author } = await levelAsked(store, course.levelId!);
  if (!proof) return null;
  const name = authorId ? author?.name || "its author" : "the bot that proved it";
  const played = { seed: design.seed, inputs: unpackInputs(proof.inputs), score: proof.score };
  const marks = { own: authorId === playerId, followsBest: false, hasNoPage: true };
  return { course, ghost: { runId: AUTHORS_MEDAL, name, ...played, ...marks } };
}

/** `wanted` is a run's id, "best" or "leader". */
async function playerRace(
  { store, now }: Arcade,
  playerId: string,
  course: Course,
  wanted: string,
  by: string | null,
): Promise<Race | null> {
  const ranking = rankingOf(course, by);
  const board = boardOf(course, ranking, periodsAt(course, now())[0]);
  let id: string | undefined = wanted;
  if (wanted === "best") id = (await bestOf(store, playerId, board))?.id;
  if (wanted === "leader") id = (await leaderOf(store, board))?.id;
  const run = await findRun(store, id ?? "");
  if (!run) return null;
  const { runId, seed, inputs, score, date } = run;
  const name = run.bot ? nameText(run.name, true) : run.name;
  const own = !run.bot && run.playerRef === refOf(playerId);
  const ghost = { runId, name, seed, inputs, score, own, followsBest: wanted === "best" };
  const played = run.mode === course.mode ? withLevel(courseOfRun(run), course.level) : undefined;
  return { ghost, course: played ?? await wholeCourse(store, courseOfRun(run)), date };
}

function isSameRound(a: Race, b: Race): boolean {
  return a.course.mode === b.course.mode && a.course.game === b.course.game &&
    a.ghost.seed === b.ghost.seed;
}

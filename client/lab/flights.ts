// Flies the code on a list of grounds, and judges each round by replaying it.

import { botPlay } from "../../game/bots.ts";
import { type Course, courseOf } from "../../game/course.ts";
import { whyNoScore } from "../../game/failure.ts";
import type { Game, Round } from "../../game/game.ts";
import type { Score } from "../../game/ranking.ts";
import { replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { type Lesson, shortfallIn } from "../../protocol/lessons/lesson.ts";
import { type LanguageId, PILOT_LIMITS } from "../../protocol/pilots.ts";
import { sleep } from "../net/retry.ts";
import { TOO_LONG } from "../pilot/pilot-file.ts";
import type { Flown, Sandbox } from "../pilot/sandbox.ts";
import { Playback } from "../play/playback.ts";
import type { Ground } from "../work/grounds.ts";

export interface Result extends Ground {
  course: Course;
  flown: Flown;
  /** Absent if the round failed, or its lesson cut it short. */
  score?: Score;
  /** Why a round with no error has no score, or does not pass its lesson. */
  shortfall?: string;
  /** What the shipped bots score here, from the weakest up. */
  shipped?: (Score | undefined)[];
}

export interface Flights {
  game: Game;
  language: LanguageId;
  source: string;
  grounds: Ground[];
  lesson?: Lesson;
}

/** A round on the stage. Before any run it is only a ground, with no result. */
export interface ShownRound {
  playback: Playback;
  round: Round;
  result?: Result;
}

export function stillOf(game: Game, round: Round): ShownRound {
  return { playback: new Playback(courseOf(game, round.mode).game, round, [], 0), round };
}

/** It plays from the start, or waits at its error. */
export function replayOf(result: Result): ShownRound {
  const { course, round, flown: { inputs, tick, pilotError } } = result;
  const playback = new Playback(course.game, round, inputs, tick);
  playback.paused.value = !!pilotError;
  if (pilotError) playback.seek(tick);
  return { playback, round, result };
}

export function hasFailed({ flown, shortfall }: Result): boolean {
  return !!(flown.pilotError ?? shortfall);
}

export function firstErrorIn(results: Result[]): Flown["pilotError"] {
  return results.find(({ flown }) => flown.pilotError)?.flown.pilotError;
}

/** Throws if `until` aborts, or if the code cannot be run at all. */
export async function* flyEach(
  sandbox: Sandbox,
  { game: latest, language, source, grounds, lesson }: Flights,
  until: AbortSignal,
): AsyncGenerator<Result> {
  if (source.length > PILOT_LIMITS.sourceLength) throw new Error(TOO_LONG);
  for (const { label, round } of grounds) {
    const course = courseOf(latest, round.mode);
    const { game, game: { id, rulesVersion } } = course;
    const request = { source, game: id, rulesVersion, round, lastTick: lesson?.lastTick };
    const flown = await sandbox.fly(language, request, until);
    until.throwIfAborted();
    yield {
      label,
      round,
      course,
      flown,
      ...!flown.pilotError && judged(game, round, flown, lesson),
    };
    // Code that cannot start, or that hangs, would do the same on every ground.
    if (flown.overran || (flown.pilotError && flown.tick === 0)) return;
  }
}

function judged(
  game: Game,
  round: Round,
  { inputs, tick }: Flown,
  lesson?: Lesson,
): Pick<Result, "score" | "shortfall"> {
  const play = replay(game, round, inputs);
  return {
    score: play.state.tick === tick ? play.outcome.score : undefined,
    shortfall: lesson ? shortfallIn(lesson, game, round, inputs) : whyNoScore(play),
  };
}

/** Scores the shipped bots on the same round. It yields before each, to keep the page responsive. */
export async function shippedScores({ course, round }: Result): Promise<(Score | undefined)[]> {
  const scores = [];
  for (const skill of Object.values(SKILLS)) {
    await sleep(0);
    scores.push(botPlay(course.game, round, skill).outcome.score);
  }
  return scores;
}

/** Whether these are enough to pass. Rounds that were not flown count as failed. */
export function passes({ rounds, enough = rounds.length }: Lesson, results: Result[]): boolean {
  return results.filter((result) => !hasFailed(result)).length >= enough;
}

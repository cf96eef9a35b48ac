import type { PilotError } from "../../../client/pilot/errors.ts";
import type { FlightPlan } from "../../../client/pilot/flight.ts";
import type { Course } from "../../../game/course.ts";
import { whyNoScore } from "../../../game/failure.ts";
import { toMs } from "../../../game/game.ts";
import type { Score } from "../../../game/ranking.ts";
import { type GameId, idOf } from "../../../game/registry.ts";
import { type Inputs, replay } from "../../../game/replay.ts";
import { sameScore } from "../../../game/score.ts";
import type { Answer } from "./worker.ts";

/** One round that a pilot has played. */
export interface Attempt {
  course: Course;
  seed: number;
  inputs: Inputs;
  /** How long it would take a person to play. */
  ms: number;
  score?: Score;
  /** Why the game gave no score. */
  failure?: string;
  /** What is wrong with the pilot itself. */
  pilotError?: string;
}

/** A file of JavaScript or Python, or a program in any language. */
export interface Pilot extends Disposable {
  /** Whether the pilot has hung or died, after which it plays no more. */
  readonly stopped: boolean;
  fly(plan: FlightPlan): Promise<Answer>;
  /** The error on one line, with whatever may mend it. */
  explain(game: GameId, error: PilotError): string;
}

/** Plays one round. The score comes from a replay of its inputs, as it would on a server. */
export async function attempt(pilot: Pilot, course: Course, seed: number): Promise<Attempt> {
  const { game, mode } = course;
  const round = { mode, seed };
  const answer = await pilot.fly({ game: game.id, rulesVersion: game.rulesVersion, round });
  const { inputs = [], score: claimed } = answer;
  const play = replay(game, round, inputs);
  const { outcome, state } = play;
  const played = { course, seed, inputs, ms: toMs(state.tick) };
  if (answer.pilotError) {
    return { ...played, pilotError: pilot.explain(idOf(game), answer.pilotError) };
  }
  const agrees = claimed && outcome.score
    ? sameScore(game, claimed, outcome.score)
    : claimed === outcome.score;
  if (agrees) return { ...played, score: outcome.score, failure: whyNoScore(play) };
  return {
    ...played,
    pilotError: "The pilot changed the state. Try moves on structuredClone(state).",
  };
}

export function tooSlow(seconds: number): string {
  return `The pilot was stopped after ${seconds} s. ` +
    "Look for a loop that never ends, or allow more with --seconds.";
}

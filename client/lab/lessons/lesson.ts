// A lesson is a task, the grounds that it is tried on, and a check of what came of each.

import { courseOf } from "../../../game/course.ts";
import type { Game, GameState, Round } from "../../../game/game.ts";
import { ALL_MEDALS, type AnyMedal, prizesOf } from "../../../game/medals.ts";
import { levelMode } from "../../../game/modes.ts";
import { advance, begin, type Inputs, type Play, recording } from "../../../game/replay.ts";

export interface Lesson<State extends GameState = GameState> {
  title: string;
  /** What to do. Names from the code are in backticks. */
  task: string;
  /** A piece of an answer, which is shown on request. */
  hint: string;
  rounds: Round[];
  /** The round is cut short here. */
  lastTick?: number;
  /** Called after each tick. Returns what has gone wrong, if anything has. */
  watch?(state: State): string | false;
  /** Says what the round lacks at its end, if it lacks anything. */
  check?(play: Play<State>, round: Round): string | false | undefined;
}

export function shortfallIn(
  lesson: Lesson,
  game: Game,
  round: Round,
  inputs: Inputs,
): string | undefined {
  const play = begin(game, round);
  const pilot = recording(inputs);
  while (!play.outcome && play.state.tick < (lesson.lastTick ?? Infinity)) {
    advance(play, pilot);
    const slip = lesson.watch?.(play.state);
    if (slip) return slip;
  }
  return play.outcome?.failure ?? (lesson.check?.(play, round) || undefined);
}

export function levelRounds({ levels }: Game, ...numbers: number[]): Round[] {
  return numbers.map((number) => ({ mode: levelMode(number - 1), seed: levels[number - 1].seed }));
}

export function winning(medal: AnyMedal): Lesson["check"] {
  return ({ game, outcome }, { mode, seed }) => {
    const course = courseOf(game, mode);
    const { won, mark } = prizesOf(course, seed, outcome!.score)[ALL_MEDALS.indexOf(medal)];
    const [{ field, unit, gloss }] = course.rankings;
    return !won &&
      `It scores ${outcome!.score![field]} ${unit || gloss}, and ${medal} takes ${mark}.`;
  };
}

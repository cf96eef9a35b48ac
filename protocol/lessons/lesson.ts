// A lesson is a task, the grounds that it is tried on, and a check of what came of each.

import { type Course, courseOf, withLevel } from "../../game/course.ts";
import { whyNoScore } from "../../game/failure.ts";
import type { Game, GameState, Round } from "../../game/game.ts";
import { ALL_MEDALS, type AnyMedal, prizesOf } from "../../game/medals.ts";
import { type Level, levelMode } from "../../game/modes.ts";
import { advance, begin, type Inputs, type Play, recording } from "../../game/replay.ts";
import type { LanguageId } from "../pilots.ts";

/**
 * One step towards the answer. The first is a question, and the last ones have code, in each
 * language, as a change to the code of the lesson before. Its lines start with "+" if they are to be
 * added, "-" if they are to go, and " " if they only show the place.
 */
export interface Hint extends Partial<Record<LanguageId, string>> {
  text: string;
}

/** What to draw on the scene. A box is two opposite corners, in the game's own units. */
export interface Aim {
  label: string;
  boxes: [x1: number, y1: number, x2: number, y2: number][];
}

export interface Lesson<State extends GameState = GameState> {
  title: string;
  /** What to do. Here and in hints, names from the code are in backticks, as JavaScript spells them. */
  task: string;
  /** The names and fields that Help opens on. */
  needs: string[];
  hints: Hint[];
  aim(state: State, round: Round): Aim;
  rounds: Round[];
  /** How many of the rounds must go well, if not all. */
  enough?: number;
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
  return whyNoScore(play) ?? (lesson.check?.(play, round) || undefined);
}

export function levelRounds({ levels }: Game, ...numbers: number[]): Round[] {
  return numbers.map((number) => ({ mode: levelMode(number - 1), seed: levels[number - 1].seed }));
}

/** A shared level's medals are in the level, which its round carries. */
export function courseOfRound(game: Game, { mode, level }: Round): Course {
  return withLevel(courseOf(game, mode), level as Level | undefined);
}

export function winning(medal: AnyMedal): Lesson["check"] {
  return ({ game, outcome }, round) => {
    const course = courseOfRound(game, round);
    const { won } = prizesOf(course, round.seed, outcome!.score)[ALL_MEDALS.indexOf(medal)];
    const [{ field }] = course.rankings;
    return !won && `It scores ${outcome!.score![field]}, and ${markText(game, medal, round)}.`;
  };
}

/** The score that a medal takes on a round's level, such as "bronze takes 20 s". */
export function markText(game: Game, medal: AnyMedal, round: Round): string {
  const course = courseOfRound(game, round);
  const { mark } = prizesOf(course, round.seed)[ALL_MEDALS.indexOf(medal)];
  const [{ unit, gloss }] = course.rankings;
  return `${medal} takes ${mark} ${unit || gloss}`;
}

export interface ChangedLine {
  change: "add" | "remove" | "keep";
  code: string;
}

export function linesOf(change: string): ChangedLine[] {
  return change.split("\n").slice(1).map((line) => ({
    change: line.startsWith("+") ? "add" : line.startsWith("-") ? "remove" : "keep",
    code: line.slice(1),
  }));
}

/** Every ladder begins with these. */
export const FIRST_TASK =
  "The pilot runs 60 times a second. It returns the buttons to press, and `0` is none.";
export const FIRST_HINTS: Hint[] = [
  { text: "Which line says what to press? Which button would you press yourself?" },
  { text: "The first line of the code has the names of the buttons. Put one in place of the `0`." },
  {
    text: "Return the button.",
    javascript: `
-  return 0;
+  return UP;`,
    python: `
-    return 0
+    return UP`,
  },
];

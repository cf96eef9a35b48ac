// What Run can play: a lesson, a level, new ground, or a ground that has been kept.

import { courseOf, coursesOf, withLevel } from "../../game/course.ts";
import type { Game, Round } from "../../game/game.ts";
import { type Level, levelOf } from "../../game/modes.ts";
import { idOf } from "../../game/registry.ts";
import { type Ground, groundId } from "../work/grounds.ts";
import { LADDERS } from "./lessons/ladders.ts";
import type { Lesson } from "./lessons/lesson.ts";

export interface Task {
  id: string;
  group: "Lessons" | "Levels" | "Other grounds";
  label: string;
  lesson?: Lesson;
  grounds: Ground[];
  /** Whether each Run gives its ground a new seed. */
  isRolled?: boolean;
}

export function levelGrounds(game: Game): Ground[] {
  return coursesOf(game).flatMap(({ label, mode, level }) =>
    level ? { label, round: { mode, seed: level.seed } } : []
  );
}

/** Such as "Classic" or "Level 3, The Fords", whatever the seed. */
export function kindOf(game: Game, { mode, level }: Round): string {
  return withLevel(courseOf(game, mode), level as Level | undefined).label;
}

/** The same kind of ground with another seed, which is how a tournament makes its grounds. */
export function reseeded(game: Game, round: Round, seed: number): Ground {
  return { label: `${kindOf(game, round)}, seed ${seed}`, round: { ...round, seed } };
}

export const CLASSIC: Ground = { label: "Classic", round: { mode: "classic", seed: 0 } };

export function taskOn(ground: Ground): Task {
  return { id: groundId(ground), group: "Other grounds", label: ground.label, grounds: [ground] };
}

export function fixedTasks(game: Game): Task[] {
  const levels = levelGrounds(game);
  const named = (round: Round, i: number) => {
    const level = levelOf(game.levels, round.mode);
    return level ? levels[game.levels.indexOf(level)] : { label: `Ground ${i + 1}`, round };
  };
  return [
    ...LADDERS[idOf(game)].map((lesson, i): Task => ({
      id: `lesson-${i + 1}`,
      group: "Lessons",
      label: `Lesson ${i + 1}: ${lesson.title}`,
      lesson,
      grounds: lesson.rounds.map(named),
    })),
    ...levels.map((ground): Task => ({
      ...taskOn(ground),
      id: ground.round.mode,
      group: "Levels",
    })),
    {
      ...taskOn(CLASSIC),
      id: CLASSIC.round.mode,
      label: "Classic, on new ground each time",
      isRolled: true,
    },
  ];
}

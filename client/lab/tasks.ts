// What Run can play: a lesson, a level, new ground, or a ground that has been kept.

import { coursesOf } from "../../game/course.ts";
import type { Game, Round } from "../../game/game.ts";
import { levelOf } from "../../game/modes.ts";
import { idOf } from "../../game/registry.ts";
import { LADDERS } from "./lessons/ladders.ts";
import type { Lesson } from "./lessons/lesson.ts";
import type { Ground } from "./workbook.ts";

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

/** The same kind of ground, which is how a tournament makes its own. */
export function reseeded({ label, round }: Ground, seed: number): Ground {
  return { label: `${label.replace(/, seed \d+$/, "")}, seed ${seed}`, round: { ...round, seed } };
}

export const CLASSIC: Ground = { label: "Classic", round: { mode: "classic", seed: 0 } };

export function taskOn(ground: Ground): Task {
  return { id: ground.label, group: "Other grounds", label: ground.label, grounds: [ground] };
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
    { ...taskOn(CLASSIC), label: "Classic, on new ground each time", isRolled: true },
  ];
}

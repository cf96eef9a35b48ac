// What Run can play: a lesson, a level, new ground, or a ground that has been kept.

import { coursesOf } from "../../game/course.ts";
import type { Game, Round } from "../../game/game.ts";
import { levelOf } from "../../game/modes.ts";
import { idOf } from "../../game/registry.ts";
import { LADDERS } from "../../protocol/lessons/ladders.ts";
import { courseOfRound, type Lesson } from "../../protocol/lessons/lesson.ts";
import { lessonOf } from "../../protocol/lessons/of-task.ts";
import { type Ground, groundId } from "../work/grounds.ts";
import type { SetTask } from "./set-tasks.ts";

export interface Task {
  id: string;
  /** The heading that it is listed under. */
  group: string;
  label: string;
  lesson?: Lesson;
  /** Present if a room's host has set it. */
  set?: SetTask;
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
export function kindOf(game: Game, round: Round): string {
  return courseOfRound(game, round).label;
}

/** The same kind of ground with another seed, which is how a tournament makes its grounds. */
export function reseeded(game: Game, round: Round, seed: number): Ground {
  return { label: `${kindOf(game, round)}, seed ${seed}`, round: { ...round, seed } };
}

export const CLASSIC: Ground = { label: "Classic", round: { mode: "classic", seed: 0 } };

export function taskOn(ground: Ground): Task {
  return { id: groundId(ground), group: "Other grounds", label: ground.label, grounds: [ground] };
}

export function groundsOf(game: Game, { rounds }: Lesson): Ground[] {
  return rounds.map((round, i) => {
    const isLevel = levelOf(game.levels, round.mode)?.seed === round.seed;
    return { label: isLevel ? kindOf(game, round) : `Ground ${i + 1}`, round };
  });
}

export function taskFrom(game: Game, set: SetTask): Task {
  const lesson = lessonOf(set);
  const label = set.stage === "open" ? set.title : `${set.title} (${set.stage})`;
  return {
    id: set.ref,
    group: `Set in ${set.room.title}`,
    label,
    lesson,
    set,
    grounds: groundsOf(game, lesson),
  };
}

export function fixedTasks(game: Game): Task[] {
  const levels = levelGrounds(game);
  return [
    ...LADDERS[idOf(game)].map((lesson, i): Task => ({
      id: `lesson-${i + 1}`,
      group: "Lessons",
      label: `Lesson ${i + 1}: ${lesson.title}`,
      lesson,
      grounds: groundsOf(game, lesson),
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

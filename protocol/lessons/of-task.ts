// Makes a lesson of a set task, so that the lab runs it and the host checks it like any other.

import type { LanderState } from "../../game/lander/rules.ts";
import { findGame, idOf } from "../../game/registry.ts";
import type { TaskView } from "../tasks.ts";
import { LADDERS } from "./ladders.ts";
import { onThePad } from "./lander.ts";
import { type Lesson, markText, winning } from "./lesson.ts";

export function lessonOf(task: TaskView): Lesson {
  const { lesson, title, instructions, mode, goal, seeds, level } = task;
  const game = findGame(task.game)!;
  if (lesson) return LADDERS[idOf(game)][lesson - 1];
  const rounds = seeds!.map((seed) => ({ mode: mode!, seed, level }));
  const own = (aim: string) => ({
    title,
    task: [instructions, aim].filter(Boolean).join("\n"),
    needs: [],
    hints: [],
    rounds,
  });
  if ("medal" in goal!) {
    const label = markText(game, goal.medal, rounds[0]);
    return {
      ...own(`Goal: ${label}.`),
      aim: () => ({ label: `Goal: ${label}`, boxes: [] }),
      check: winning(goal.medal),
    };
  }
  return {
    ...own(`Goal: land in ${goal!.landings} of ${goal!.rounds} rounds.`),
    aim: (state) => onThePad(state as LanderState),
    enough: goal!.landings,
  };
}

// Fire and Firebreak begin with the same two lessons.

import { type Point, pointOf } from "../../../game/forest/board.ts";
import type { Hero } from "../../../game/forest/hero.ts";
import { type GameState, toTicks } from "../../../game/game.ts";
import type { Design } from "../../../game/modes.ts";
import { draftRound } from "../../../game/proof.ts";
import type { Lesson } from "./lesson.ts";

const START: Point = [20, 80];
const GOAL: Point = [35, 70];

/** Nothing in `level` may get in the way for five seconds. */
export function walkingLessons(level: Design): Lesson<GameState & { hero: Hero }>[] {
  const startingAside = { ...level, start: START };
  const rounds = [draftRound(startingAside)];
  const placeOf = (hero: Hero) => `x ${pointOf(hero.cell).join(", y ")}`;
  return [
    {
      title: "Hold Up",
      task:
        "Your pilot is called 60 times a second, and returns the buttons to hold. Now it returns `0`, " +
        "which is none. Make the firefighter walk at least 10 cells up.",
      hint: "return UP;",
      rounds,
      lastTick: toTicks(3),
      check: ({ state: { hero } }) =>
        pointOf(hero.cell)[1] > START[1] - 10 &&
        `They began at y ${START[1]}, and ended at ${placeOf(hero)}.`,
    },
    {
      title: "Walk to a place",
      task: `Walk to x ${GOAL[0]}, y ${GOAL[1]}, and stay there. ` +
        "`pointOf(state.hero.cell)` is where you are. x grows to the right, and y grows downwards.",
      hint: `const [x, y] = pointOf(state.hero.cell);\nif (x < ${GOAL[0]}) return RIGHT;`,
      rounds,
      lastTick: toTicks(5),
      check: ({ state: { hero } }) =>
        String(pointOf(hero.cell)) !== String(GOAL) && `They ended at ${placeOf(hero)}.`,
    },
  ];
}

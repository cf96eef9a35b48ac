// Fire and Firebreak begin with the same two lessons.

import { type Point, pointOf, SIZE } from "../../game/forest/board.ts";
import type { Hero } from "../../game/forest/hero.ts";
import { type GameState, toTicks } from "../../game/game.ts";
import type { Design } from "../../game/modes.ts";
import { draftRound } from "../../game/proof.ts";
import { type Aim, FIRST_HINTS, FIRST_TASK, type Lesson } from "./lesson.ts";

const START: Point = [20, 80];
const GOAL: Point = [35, 70];

export function boxAround([x, y]: Point, radius: number): Aim["boxes"][number] {
  return [x - radius, y - radius, x + radius, y + radius];
}

/** Nothing in `level` may get in the way for five seconds. */
export function walkingLessons(level: Design): Lesson<GameState & { hero: Hero }>[] {
  const startingAside = { ...level, start: START };
  const rounds = [draftRound(startingAside)];
  const placeOf = (hero: Hero) => `x ${pointOf(hero.cell).join(", y ")}`;
  return [
    {
      title: "Hold Up",
      task: `${FIRST_TASK} Make the firefighter walk 10 cells up, or more.`,
      needs: ["UP"],
      hints: FIRST_HINTS,
      aim: () => ({ label: "Walk into the box", boxes: [[0, 0, SIZE - 1, START[1] - 10]] }),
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
      needs: ["pointOf", "state.hero.cell", "RIGHT", "UP"],
      hints: [
        {
          text: `You start at x ${START[0]}, y ${
            START[1]
          }. Which two ways must you walk? When do you stop?`,
        },
        {
          text: "First find out where you are.",
          javascript: `
+  const [x, y] = pointOf(state.hero.cell);
   return UP;`,
          python: `
+    x, y = point_of(state.hero.cell)
     return UP`,
        },
        {
          text: "Walk right while x is too small.",
          javascript: `
+  if (x < ${GOAL[0]}) return RIGHT;
   return UP;`,
          python: `
+    if x < ${GOAL[0]}:
+        return RIGHT
     return UP`,
        },
        {
          text: "Walk up only while y is too big. Then press nothing.",
          javascript: `
-  return UP;
+  if (y > ${GOAL[1]}) return UP;
+  return 0;`,
          python: `
-    return UP
+    if y > ${GOAL[1]}:
+        return UP
+    return 0`,
        },
      ],
      aim: () => ({ label: `Stop at x ${GOAL[0]}, y ${GOAL[1]}`, boxes: [boxAround(GOAL, 1.5)] }),
      rounds,
      lastTick: toTicks(5),
      check: ({ state: { hero } }) =>
        String(pointOf(hero.cell)) !== String(GOAL) && `They ended at ${placeOf(hero)}.`,
    },
  ];
}

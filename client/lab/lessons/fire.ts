import { fireCraft } from "../../../game/fire/craft.ts";
import { fire } from "../../../game/fire/mod.ts";
import type { FireState } from "../../../game/fire/rules.ts";
import { walkingLessons } from "./forest.ts";
import { type Lesson, levelRounds, winning } from "./lesson.ts";

const stamping = (least: number): Lesson<FireState>["check"] => ({ state: { stamps } }) =>
  stamps.length < least && `It stamped out ${stamps.length}, and needs ${least}.`;

export const fireLessons: Lesson<FireState>[] = [
  ...walkingLessons(fireCraft.blank(1)),
  {
    title: "Find the fire",
    task:
      "Stamp out 5 flames by walking onto them. `firstStep` finds the way: give it the board, your " +
      "cell, and a function that says whether a cell is one to go to.",
    hint:
      "const { board, hero } = state;\nreturn firstStep(board, hero.cell, (cell) => board[cell] === FIRE);",
    rounds: levelRounds(fire, 1),
    check: stamping(5),
  },
  {
    title: "Tap, don’t hold",
    task:
      "A new press steps at once, but a held button waits 11 ticks before it repeats. Press only on " +
      "every fourth tick, and stamp out 280 flames in a big Classic fire.",
    hint: "if (state.tick % 4 !== 0) return 0;",
    rounds: [{ mode: "classic", seed: 1 }],
    check: stamping(280),
  },
  {
    title: "Be there first",
    task:
      "On a level, the score is the time with no fire. `marked(state)` lists the strikes that are " +
      "about to land, each with its `cell`. While nothing burns, go and stand on one. Win gold on level 1.",
    hint: "const [next] = marked(state);\nif (state.burning === 0 && next) {\n" +
      "  return firstStep(board, hero.cell, (cell) => cell === next.cell);\n}",
    rounds: levelRounds(fire, 1),
    check: winning("gold"),
  },
  {
    title: "Seven medals",
    task: "Win gold on levels 1 to 7. With no fire and no mark, wait under the cloud: " +
      "`cloudAt(state.storm, state.tick)` is its middle.",
    hint: "const [x, y] = cloudAt(state.storm, state.tick);\n" +
      "const isNear = (cell) => Math.hypot(pointOf(cell)[0] - x, pointOf(cell)[1] - y) < 3;",
    rounds: levelRounds(fire, 1, 2, 3, 4, 5, 6, 7),
    check: winning("gold"),
  },
];

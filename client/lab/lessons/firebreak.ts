import { firebreakCraft } from "../../../game/firebreak/craft.ts";
import { firebreak } from "../../../game/firebreak/mod.ts";
import type { FirebreakState } from "../../../game/firebreak/state.ts";
import { draftRound } from "../../../game/proof.ts";
import { walkingLessons } from "./forest.ts";
import { type Lesson, levelRounds, winning } from "./lesson.ts";

const blank = firebreakCraft.blank(1);
const withFireAt = (x: number, y: number) => {
  const level = { ...blank, fires: [[3, x, y]] };
  return draftRound(level);
};

const contained: Lesson<FirebreakState>["check"] = ({ state: { isQuiet } }) =>
  !isQuiet && "The fire was still loose at the end. Watch where it gets out.";

export const firebreakLessons: Lesson<FirebreakState>[] = [
  ...walkingLessons(blank),
  {
    title: "Ring the fire",
    task:
      "Fire cannot cross your trail. This one starts at x 50, y 46. Walk a square around it, through " +
      "a list of corners. `memory` keeps whatever you put in it until the next tick.",
    hint: "memory.corners ??= [[43, 53], [43, 39], [57, 39], [57, 53], [43, 53]];\n" +
      "// Walk to memory.corners[0]. When you are there:\nmemory.corners.shift();",
    rounds: [withFireAt(50, 46)],
    check: contained,
  },
  {
    title: "Wherever it starts",
    task:
      "Now the fire is somewhere else each time. `state.outbreaks` lists the fires that have been " +
      "marked. Work your corners out from the first one’s `cell`.",
    hint:
      "if (state.outbreaks.length === 0) return 0;\nconst [fireX, fireY] = pointOf(state.outbreaks[0].cell);",
    rounds: [withFireAt(30, 40), withFireAt(60, 62), withFireAt(46, 30)],
    check: contained,
  },
  {
    title: "One after another",
    task:
      "Level 1 has three fires. When your corners run out, make new ones for the next fire. Save 8500 trees.",
    hint: "memory.ringed ??= 0;\nconst fire = state.outbreaks[memory.ringed];",
    rounds: levelRounds(firebreak, 1),
    check: ({ state: { woodland } }) => woodland < 8500 && `It saved ${woodland} trees.`,
  },
  {
    title: "Three medals",
    task:
      "Win bronze on levels 1 to 3. Water and homes are in the way now, and `firstStep` finds a way " +
      "round them. `drawPoint` shows where your pilot means to go.",
    hint: "// A corner may lie in a lake, so take the nearest wood.\n" +
      "const corner = nearest(cellsOf(board, WOOD), [x, y]);\n" +
      "// A tap on every fourth tick is quicker round bends than holding.\n" +
      "if (tick % 4 === 0) return firstStep(board, hero.cell, (cell) => cell === corner);",
    rounds: levelRounds(firebreak, 1, 2, 3),
    check: winning("bronze"),
  },
];

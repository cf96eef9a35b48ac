import { firebreakCraft } from "../../game/firebreak/craft.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import type { FirebreakState } from "../../game/firebreak/state.ts";
import { pointOf } from "../../game/forest/board.ts";
import { draftRound } from "../../game/proof.ts";
import { boxAround, walkingLessons } from "./forest.ts";
import { type Aim, type Lesson, levelRounds, markText, winning } from "./lesson.ts";

const TREES_TO_SAVE = 8500;

const blank = firebreakCraft.blank(1);
const withFireAt = (x: number, y: number) => {
  const level = { ...blank, fires: [[3, x, y]] };
  return draftRound(level);
};

function ringing({ outbreaks, tick }: FirebreakState, label = "Ring the fire", radius = 7): Aim {
  const shown = outbreaks.filter(({ markedAt }) => markedAt <= tick);
  return { label, boxes: shown.map(({ cell }) => boxAround(pointOf(cell), radius)) };
}

const contained: Lesson<FirebreakState>["check"] = ({ state: { isQuiet } }) =>
  !isQuiet && "The fire was still loose at the end. Watch where it gets out.";

export const firebreakLessons: Lesson<FirebreakState>[] = [
  ...walkingLessons(blank),
  {
    title: "Ring the fire",
    task: "Fire cannot cross your trail. This one starts at x 50, y 46. Walk a square around it, " +
      "from corner to corner. `memory` keeps what you put in it until the next tick.",
    needs: ["pointOf", "state.hero.cell", "LEFT", "DOWN"],
    hints: [
      { text: "You can walk to one place. How can the pilot know which corner comes next?" },
      {
        text: "Put a list of corners in `memory`, on the first tick only. End where you began.",
        javascript: `
+  memory.corners ??= [[43, 53], [43, 39], [57, 39], [57, 53], [43, 53]];
+  const corners = memory.corners;
   const [x, y] = pointOf(state.hero.cell);`,
        python: `
+    corners = memory.setdefault("corners", [(43, 53), (43, 39), (57, 39), (57, 53), (43, 53)])
     x, y = point_of(state.hero.cell)`,
      },
      {
        text: "Stop when the list is empty. Until then, your goal is its first corner.",
        javascript: `
+  if (corners.length === 0) return 0;
+  const [goalX, goalY] = corners[0];
   const [x, y] = pointOf(state.hero.cell);`,
        python: `
+    if len(corners) == 0:
+        return 0
+    goal_x, goal_y = corners[0]
     x, y = point_of(state.hero.cell)`,
      },
      {
        text: "The goal can now be on any side.",
        javascript: `
-  if (x < 35) return RIGHT;
-  if (y > 70) return UP;
+  if (x < goalX) return RIGHT;
+  if (x > goalX) return LEFT;
+  if (y < goalY) return DOWN;
+  if (y > goalY) return UP;`,
        python: `
-    if x < 35:
-        return RIGHT
-    if y > 70:
-        return UP
+    if x != goal_x:
+        return RIGHT if x < goal_x else LEFT
+    if y != goal_y:
+        return DOWN if y < goal_y else UP`,
      },
      {
        text: "When you are there, take that corner off the list.",
        javascript: `
   if (y > goalY) return UP;
+  corners.shift();`,
        python: `
         return DOWN if y < goal_y else UP
+    corners.pop(0)`,
      },
    ],
    aim: (state) => ringing(state),
    rounds: [withFireAt(50, 46)],
    check: contained,
  },
  {
    title: "Wherever it starts",
    task: "Now the fire is somewhere else each time. `state.outbreaks` lists the fires. Work out " +
      "your corners from the `cell` of the first one.",
    needs: ["state.outbreaks", "state.outbreaks[0].cell", "pointOf"],
    hints: [
      { text: "Last time the fire was at x 50, y 46. How far from it was each corner?" },
      {
        text: "Write a function that makes the corners around any cell. Put it above the pilot.",
        javascript: `
+function squareAround(cell, r) {
+  const [x, y] = pointOf(cell);
+  return [[x - r, y + r], [x - r, y - r], [x + r, y - r], [x + r, y + r], [x - r, y + r]];
+}
+
 export default function pilot(state, memory) {`,
        python: `
+def square_around(cell, r):
+    x, y = point_of(cell)
+    return [(x - r, y + r), (x - r, y - r), (x + r, y - r), (x + r, y + r), (x - r, y + r)]
+
+
 def pilot(state, memory):`,
      },
      {
        text: "Wait until there is a fire. Then use your function.",
        javascript: `
-  memory.corners ??= [[43, 53], [43, 39], [57, 39], [57, 53], [43, 53]];
+  if (state.outbreaks.length === 0) return 0;
+  memory.corners ??= squareAround(state.outbreaks[0].cell, 7);`,
        python: `
-    corners = memory.setdefault("corners", [(43, 53), (43, 39), (57, 39), (57, 53), (43, 53)])
+    if len(state.outbreaks) == 0:
+        return 0
+    corners = memory.setdefault("corners", square_around(state.outbreaks[0].cell, 7))`,
      },
    ],
    aim: (state) => ringing(state),
    rounds: [withFireAt(30, 40), withFireAt(60, 62), withFireAt(46, 30)],
    check: contained,
  },
  {
    title: "One after another",
    task: `Level 1 has three fires. Ring each in turn, and save ${TREES_TO_SAVE} trees.`,
    needs: ["state.outbreaks", "state.woodland"],
    hints: [
      { text: "What should happen when the corners run out? What else must the pilot remember?" },
      {
        text: "Start with no corners, and count the fires that you have ringed.",
        javascript: `
-  if (state.outbreaks.length === 0) return 0;
-  memory.corners ??= squareAround(state.outbreaks[0].cell, 7);
+  memory.ringed ??= 0;
+  memory.corners ??= [];`,
        python: `
-    if len(state.outbreaks) == 0:
-        return 0
-    corners = memory.setdefault("corners", square_around(state.outbreaks[0].cell, 7))
+    ringed = memory.setdefault("ringed", 0)
+    corners = memory.setdefault("corners", [])`,
      },
      {
        text: "If there are no corners left, and there is another fire, add its corners.",
        javascript: `
   const corners = memory.corners;
+  if (corners.length === 0 && memory.ringed < state.outbreaks.length) {
+    corners.push(...squareAround(state.outbreaks[memory.ringed].cell, 7));
+    memory.ringed += 1;
+  }`,
        python: `
     corners = memory.setdefault("corners", [])
+    if len(corners) == 0 and ringed < len(state.outbreaks):
+        corners.extend(square_around(state.outbreaks[ringed].cell, 7))
+        memory["ringed"] += 1`,
      },
    ],
    aim: (state) => ringing(state, `Save ${TREES_TO_SAVE} trees: ${state.woodland} are left`),
    rounds: levelRounds(firebreak, 1),
    check: ({ state: { woodland } }) =>
      woodland < TREES_TO_SAVE && `It saved ${woodland} trees, and needs ${TREES_TO_SAVE}.`,
  },
  {
    title: "Three medals",
    task: "Win bronze on levels 1 to 3. Water and homes are in the way now. `firstStep` finds a " +
      "way round them.",
    needs: ["firstStep", "nearest", "cellsOf", "WOOD", "drawPoint"],
    hints: [
      { text: "Watch level 2. Where does the firefighter get stuck, and why?" },
      {
        text: "A corner may be in a lake. Move each one to the nearest wood, which gives a cell. " +
          "Make the square a little smaller too, so that it closes sooner.",
        javascript: `
-    corners.push(...squareAround(state.outbreaks[memory.ringed].cell, 7));
+    const wood = cellsOf(state.board, WOOD);
+    for (const place of squareAround(state.outbreaks[memory.ringed].cell, 6)) {
+      corners.push(nearest(wood, place));
+    }`,
        python: `
-        corners.extend(square_around(state.outbreaks[ringed].cell, 7))
+        wood = cells_of(state.board, WOOD)
+        for place in square_around(state.outbreaks[ringed].cell, 6):
+            corners.append(nearest(wood, place))`,
      },
      {
        text: "Let `firstStep` do the walking. It gives 0 when you are there. A tap on every " +
          "fourth tick is quicker than holding.",
        javascript: `
-  const [goalX, goalY] = corners[0];
-  const [x, y] = pointOf(state.hero.cell);
-  if (x < goalX) return RIGHT;
-  if (x > goalX) return LEFT;
-  if (y < goalY) return DOWN;
-  if (y > goalY) return UP;
+  if (state.tick % 4 !== 0) return 0;
+  const button = firstStep(state.board, state.hero.cell, corners[0]);
+  if (button !== 0) return button;
   corners.shift();`,
        python: `
-    goal_x, goal_y = corners[0]
-    x, y = point_of(state.hero.cell)
-    if x != goal_x:
-        return RIGHT if x < goal_x else LEFT
-    if y != goal_y:
-        return DOWN if y < goal_y else UP
+    if state.tick % 4 != 0:
+        return 0
+    button = first_step(state.board, state.hero.cell, corners[0])
+    if button != 0:
+        return button
     corners.pop(0)`,
      },
    ],
    aim: (state, round) =>
      ringing(state, `Ring each fire: ${markText(firebreak, "bronze", round)}`, 6),
    rounds: levelRounds(firebreak, 1, 2, 3),
    check: winning("bronze"),
  },
];

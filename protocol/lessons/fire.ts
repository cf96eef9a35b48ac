import { fireCraft } from "../../game/fire/craft.ts";
import { fire } from "../../game/fire/mod.ts";
import { type FireState, marked } from "../../game/fire/rules.ts";
import { cloudAt } from "../../game/fire/weather.ts";
import { cellsOf, FIRE, nearest, pointOf } from "../../game/forest/board.ts";
import type { Round } from "../../game/game.ts";
import { boxAround, walkingLessons } from "./forest.ts";
import { type Aim, type Lesson, levelRounds, markText, winning } from "./lesson.ts";

function stamping(least: number): Pick<Lesson<FireState>, "aim" | "check"> {
  return {
    aim({ board, hero, stamps }) {
      const flame = nearest(cellsOf(board, FIRE), pointOf(hero.cell));
      const boxes = flame < 0 ? [] : [boxAround(pointOf(flame), 2)];
      return { label: `Stamp out ${least} flames: ${stamps.length} so far`, boxes };
    },
    check: ({ state: { stamps } }) =>
      stamps.length < least && `It stamped out ${stamps.length}, and needs ${least}.`,
  };
}

/** The next strike, or else the middle of the cloud. */
function whereToWait(state: FireState, round: Round): Aim {
  const [next] = marked(state);
  const place = next ? pointOf(next.cell) : cloudAt(state.storm!, state.tick);
  return {
    label: `Wait here: ${markText(fire, "gold", round)} with no fire`,
    boxes: [boxAround(place, 2)],
  };
}

export const fireLessons: Lesson<FireState>[] = [
  ...walkingLessons(fireCraft.blank(1)),
  {
    title: "Find the fire",
    task: "Stamp out 5 flames by walking onto them. `cellsOf` lists the cells that burn, and " +
      "`firstStep` finds the way to the nearest.",
    needs: ["cellsOf", "firstStep", "FIRE", "state.board", "state.hero.cell"],
    hints: [
      {
        text:
          "The place to go to keeps changing now. How can the pilot find out where the flames are?",
      },
      {
        text: "Delete the walk of the last lesson, and list the flames.",
        javascript: `
-  const [x, y] = pointOf(state.hero.cell);
-  if (x < 35) return RIGHT;
-  if (y > 70) return UP;
+  const flames = cellsOf(state.board, FIRE);
   return 0;`,
        python: `
-    x, y = point_of(state.hero.cell)
-    if x < 35:
-        return RIGHT
-    if y > 70:
-        return UP
+    flames = cells_of(state.board, FIRE)
     return 0`,
      },
      {
        text: "`firstStep` takes the board, your cell, and where to go. It gives back a button.",
        javascript: `
-  return 0;
+  return firstStep(state.board, state.hero.cell, flames);`,
        python: `
-    return 0
+    return first_step(state.board, state.hero.cell, flames)`,
      },
    ],
    rounds: levelRounds(fire, 1),
    ...stamping(5),
  },
  {
    title: "Tap, don’t hold",
    task: "Stamp out 280 flames in a big fire. A new press steps at once, but a held button " +
      "waits 11 ticks. So let go between steps.",
    needs: ["state.tick", "STEP_TICKS"],
    hints: [
      { text: "A step can come every 4 ticks. What should the pilot return on the other 3?" },
      {
        text:
          "`state.tick % 4` is what is left when the tick is divided by 4. It goes 0, 1, 2, 3, 0, 1…",
      },
      {
        text: "Press nothing, unless that is 0.",
        javascript: `
+  if (state.tick % 4 !== 0) return 0;
   const flames = cellsOf(state.board, FIRE);`,
        python: `
+    if state.tick % 4 != 0:
+        return 0
     flames = cells_of(state.board, FIRE)`,
      },
    ],
    rounds: [{ mode: "classic", seed: 1 }],
    ...stamping(280),
  },
  {
    title: "Be there first",
    task: "Win gold on level 1. Your score is the time with no fire. `marked(state)` lists the " +
      "strikes that are about to land. While nothing burns, go and stand on one.",
    needs: ["marked", "state.burning", "firstStep"],
    hints: [
      { text: "Watch the firefighter while nothing burns. What could they do with that time?" },
      {
        text: "List the strikes that are coming.",
        javascript: `
+  const strikes = marked(state);
   const flames = cellsOf(state.board, FIRE);`,
        python: `
+    strikes = marked(state)
     flames = cells_of(state.board, FIRE)`,
      },
      {
        text: "If nothing burns and there is a strike, walk to the `cell` of the first one.",
        javascript: `
+  if (state.burning === 0 && strikes.length > 0) {
+    return firstStep(state.board, state.hero.cell, strikes[0].cell);
+  }
   const flames = cellsOf(state.board, FIRE);`,
        python: `
+    if state.burning == 0 and len(strikes) > 0:
+        return first_step(state.board, state.hero.cell, strikes[0].cell)
     flames = cells_of(state.board, FIRE)`,
      },
    ],
    aim: whereToWait,
    rounds: levelRounds(fire, 1),
    check: winning("gold"),
  },
  {
    title: "Seven medals",
    task: "Win gold on levels 1 to 7. With no fire and no mark, wait under the cloud. " +
      "`cloudAt(state.storm, state.tick)` is its middle.",
    needs: ["cloudAt", "cellAt", "state.storm"],
    hints: [
      {
        text: "Lightning comes from the cloud. Where is the best place to wait for the next mark?",
      },
      {
        text:
          "`cloudAt` gives x and y with decimals. Round them down, and `cellAt` makes them a cell.",
      },
      {
        text: "Go there when nothing burns. Classic has no cloud, so check that there is a storm.",
        javascript: `
+  if (state.burning === 0 && state.storm) {
+    const [x, y] = cloudAt(state.storm, state.tick);
+    return firstStep(state.board, state.hero.cell, cellAt(Math.floor(x), Math.floor(y)));
+  }
   const flames = cellsOf(state.board, FIRE);`,
        python: `
+    if state.burning == 0 and state.storm:
+        x, y = cloud_at(state.storm, state.tick)
+        return first_step(state.board, state.hero.cell, cell_at(int(x), int(y)))
     flames = cells_of(state.board, FIRE)`,
      },
    ],
    aim: whereToWait,
    rounds: levelRounds(fire, 1, 2, 3, 4, 5, 6, 7),
    check: winning("gold"),
  },
];

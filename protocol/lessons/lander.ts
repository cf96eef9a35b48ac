import { toSeconds, toTicks } from "../../game/game.ts";
import { landerCraft } from "../../game/lander/craft.ts";
import { lander } from "../../game/lander/mod.ts";
import { type LanderState, START_Y } from "../../game/lander/rules.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { draftRound } from "../../game/proof.ts";
import {
  type Aim,
  FIRST_HINTS,
  FIRST_TASK,
  type Lesson,
  levelRounds,
  markText,
  winning,
} from "./lesson.ts";

const START_HEIGHT = 60; // m
const [LOW, HIGH] = [START_HEIGHT - 10, START_HEIGHT + 10];

const blank = landerCraft.blank(1);
const overThePad = (startY: number) => {
  const level = { ...blank, conditions: { ...blank.conditions, startX: 108, startVx: 0, startY } };
  return [draftRound(level)];
};

export function onThePad({ pad: { x, y, width }, physics }: LanderState, mark?: string): Aim {
  const label = mark ? `Land here: ${mark}` : `Land here, at under ${physics.maxLandingSpeed} m/s`;
  return { label, boxes: [[x - width / 2, y, x + width / 2, y + 8]] };
}

export const landerLessons: Lesson<LanderState>[] = [
  {
    title: "Hold Up",
    task: `${FIRST_TASK} Make the ship climb 10 m.`,
    needs: ["UP"],
    hints: FIRST_HINTS,
    aim: () => ({ label: `Climb above ${HIGH} m`, boxes: [[0, HIGH, WORLD_WIDTH, WORLD_HEIGHT]] }),
    rounds: overThePad(START_HEIGHT),
    lastTick: toTicks(4),
    check: ({ state: { ship } }) =>
      ship.y < HIGH && `The ship went from ${START_HEIGHT} m to ${ship.y.toFixed(0)} m.`,
  },
  {
    title: "Hover",
    task: `Keep the ship between ${LOW} and ${HIGH} m for 15 seconds. ` +
      "`state.ship.vy` is its speed upwards. It is below 0 when the ship falls.",
    needs: ["state.ship.vy", "state.ship.y", "UP"],
    hints: [
      { text: "When should the engine be on? When should it be off?" },
      { text: "Press `UP` only while the ship is falling. Ask that with `if`." },
      {
        text: "The ship is falling when `vy` is below 0.",
        javascript: `
-  return UP;
+  if (state.ship.vy < 0) return UP;`,
        python: `
-    return UP
+    if state.ship.vy < 0:
+        return UP`,
      },
      {
        text: "The pilot must always return something. If the ship is not falling, press nothing.",
        javascript: `
   if (state.ship.vy < 0) return UP;
+  return 0;`,
        python: `
         return UP
+    return 0`,
      },
    ],
    aim: () => ({
      label: `Stay between ${LOW} and ${HIGH} m`,
      boxes: [[0, LOW, WORLD_WIDTH, HIGH]],
    }),
    rounds: overThePad(START_HEIGHT),
    lastTick: toTicks(15),
    watch: ({ ship, tick }) =>
      (ship.y < LOW || ship.y > HIGH) &&
      `After ${toSeconds(tick).toFixed(1)} s the ship was too ${ship.y > HIGH ? "high" : "low"}.`,
  },
  {
    title: "Touch down",
    task: "The pad is straight below. Let the ship sink, and land at under 3 m/s.",
    needs: ["state.ship.vy", "state.physics.maxLandingSpeed"],
    hints: [
      { text: "To hover, you kept `vy` near 0. What should it be near now?" },
      { text: "Going down is a number below 0. Pick one between 0 and -3." },
      {
        text: "Fire the engine only when the ship falls faster than that.",
        javascript: `
-  if (state.ship.vy < 0) return UP;
+  if (state.ship.vy < -2) return UP;`,
        python: `
-    if state.ship.vy < 0:
+    if state.ship.vy < -2:`,
      },
    ],
    aim: (state) => onThePad(state),
    rounds: overThePad(START_Y),
  },
  {
    title: "Steer",
    task: "This pad is to one side. Steer with `LEFT` and `RIGHT`, and land. " +
      "`offset(state.ship.x, state.pad.x)` is how far to the right the pad is.",
    needs: ["offset", "state.ship.vx", "state.pad.x", "LEFT", "RIGHT"],
    hints: [
      { text: "How fast should the ship go sideways when the pad is far? And when it is near?" },
      {
        text: "Choose a speed that gets smaller as the pad gets nearer.",
        javascript: `
+  const wantedVx = offset(state.ship.x, state.pad.x) / 4;
   if (state.ship.vy < -2) return UP;`,
        python: `
+    wanted_vx = offset(state.ship.x, state.pad.x) / 4
     if state.ship.vy < -2:`,
      },
      {
        text: "Press `RIGHT` if the ship's speed is below that. If not, press `LEFT`.",
        javascript: `
+  let buttons = LEFT;
+  if (state.ship.vx < wantedVx) buttons = RIGHT;
   if (state.ship.vy < -2) return UP;`,
        python: `
+    buttons = LEFT
+    if state.ship.vx < wanted_vx:
+        buttons = RIGHT
     if state.ship.vy < -2:`,
      },
      {
        text: "`|=` adds a button to those that you have. Return them all at the end.",
        javascript: `
-  if (state.ship.vy < -2) return UP;
-  return 0;
+  if (state.ship.vy < -2) buttons |= UP;
+  return buttons;`,
        python: `
     if state.ship.vy < -2:
-        return UP
-    return 0
+        buttons |= UP
+    return buttons`,
      },
    ],
    aim: (state) => onThePad(state),
    rounds: levelRounds(lander, 1, 2),
  },
  {
    title: "Be quick",
    task: "Win bronze on levels 1 and 2. Fall fast while you are high, and slow down near the pad.",
    needs: ["state.ship.y", "state.pad.y", "state.ship.vy"],
    hints: [
      { text: "Watch the ship. Does it need to sink so slowly all the way down?" },
      {
        text:
          "Work out the height above the pad. Then choose a speed from it, as you did sideways.",
        javascript: `
+  const height = state.ship.y - state.pad.y;
+  const wantedVy = -1 - height / 4;
   let buttons = LEFT;`,
        python: `
+    height = state.ship.y - state.pad.y
+    wanted_vy = -1 - height / 4
     buttons = LEFT`,
      },
      {
        text: "Use that speed in place of the -2.",
        javascript: `
-  if (state.ship.vy < -2) buttons |= UP;
+  if (state.ship.vy < wantedVy) buttons |= UP;`,
        python: `
-    if state.ship.vy < -2:
+    if state.ship.vy < wanted_vy:`,
      },
      {
        text: "The ship is down sooner now, so it must get across sooner too.",
        javascript: `
-  const wantedVx = offset(state.ship.x, state.pad.x) / 4;
+  const wantedVx = offset(state.ship.x, state.pad.x) / 3;`,
        python: `
-    wanted_vx = offset(state.ship.x, state.pad.x) / 4
+    wanted_vx = offset(state.ship.x, state.pad.x) / 3`,
      },
    ],
    aim: (state, round) => onThePad(state, markText(lander, "bronze", round)),
    rounds: levelRounds(lander, 1, 2),
    check: winning("bronze"),
  },
  {
    title: "Four medals",
    task:
      "Win silver on levels 1 to 4. Level 3 has little fuel, and level 4 has wind. A ship that " +
      "brakes at `a` m/s² can stop from a speed of `Math.sqrt(2 * a * distance)`.",
    needs: ["CLIMB_THRUST", "SIDE_THRUST", "fuelLeft", "state.physics.wind"],
    hints: [
      { text: "How late can the ship start to brake? And where does it waste its fuel?" },
      {
        text: "The engine brakes at 2.8 m/s². Count on only 2, to be safe.",
        javascript: `
-  const wantedVy = -1 - height / 4;
+  const wantedVy = -1 - Math.sqrt(2 * 2 * Math.max(height - 1, 0));`,
        python: `
-    wanted_vy = -1 - height / 4
+    wanted_vy = -1 - math.sqrt(2 * 2 * max(height - 1, 0))`,
      },
      {
        text: "Do the same sideways. There, count on 1.2 m/s².",
        javascript: `
-  const wantedVx = offset(state.ship.x, state.pad.x) / 3;
+  const across = offset(state.ship.x, state.pad.x);
+  const far = Math.abs(across);
+  const wantedVx = Math.sign(across) * Math.min(Math.sqrt(2 * 1.2 * far), far);`,
        python: `
-    wanted_vx = offset(state.ship.x, state.pad.x) / 3
+    across = offset(state.ship.x, state.pad.x)
+    far = abs(across)
+    wanted_vx = math.copysign(min(math.sqrt(2 * 1.2 * far), far), across)`,
      },
      {
        text: "Save fuel: press nothing while the speed is nearly right.",
        javascript: `
-  let buttons = LEFT;
-  if (state.ship.vx < wantedVx) buttons = RIGHT;
+  let buttons = 0;
+  if (state.ship.vx < wantedVx - 0.1) buttons = RIGHT;
+  if (state.ship.vx > wantedVx + 0.1) buttons = LEFT;`,
        python: `
-    buttons = LEFT
-    if state.ship.vx < wanted_vx:
+    buttons = 0
+    if state.ship.vx > wanted_vx + 0.1:
+        buttons = LEFT
+    if state.ship.vx < wanted_vx - 0.1:
         buttons = RIGHT`,
      },
    ],
    aim: (state, round) => onThePad(state, markText(lander, "silver", round)),
    rounds: levelRounds(lander, 1, 2, 3, 4),
    check: winning("silver"),
  },
];

import { toSeconds, toTicks } from "../../../game/game.ts";
import { landerCraft } from "../../../game/lander/craft.ts";
import { lander } from "../../../game/lander/mod.ts";
import { type LanderState, START_Y } from "../../../game/lander/rules.ts";
import { draftRound } from "../../../game/proof.ts";
import { type Lesson, levelRounds, winning } from "./lesson.ts";

const START_HEIGHT = 60; // m

const blank = landerCraft.blank(1);
const overThePad = (startY: number) => {
  const level = { ...blank, conditions: { ...blank.conditions, startX: 108, startVx: 0, startY } };
  return [draftRound(level)];
};

export const landerLessons: Lesson<LanderState>[] = [
  {
    title: "Hold Up",
    task:
      "Your pilot is called 60 times a second, and returns the buttons to hold. Now it returns `0`, " +
      "which is none. Make the ship climb 10 m.",
    hint: "return UP;",
    rounds: overThePad(START_HEIGHT),
    lastTick: toTicks(4),
    check: ({ state: { ship } }) =>
      ship.y < START_HEIGHT + 10 &&
      `The ship went from ${START_HEIGHT} m to ${ship.y.toFixed(0)} m.`,
  },
  {
    title: "Hover",
    task: "Keep the ship between 50 and 70 m for 15 seconds. `state.ship.y` is its height, and " +
      "`state.ship.vy` its speed upwards, which is negative as it falls.",
    hint: "if (state.ship.vy < 0) return UP;\nreturn 0;",
    rounds: overThePad(START_HEIGHT),
    lastTick: toTicks(15),
    watch: ({ ship, tick }) =>
      Math.abs(ship.y - START_HEIGHT) > 10 &&
      `After ${toSeconds(tick).toFixed(1)} s the ship was too ${
        ship.y > START_HEIGHT ? "high" : "low"
      }.`,
  },
  {
    title: "Touch down",
    task: "The pad is straight below. Let the ship sink, and land at under 3 m/s.",
    hint:
      "// Hovering is keeping vy near 0. What should it be near now?\nif (state.ship.vy < -2) return UP;\nreturn 0;",
    rounds: overThePad(START_Y),
  },
  {
    title: "Steer",
    task:
      "This pad is to one side. `offset(state.ship.x, state.pad.x)` is how far to the right it is. " +
      "Choose the speed that you want, and press `LEFT` or `RIGHT` to reach it. Join buttons with `|`.",
    hint: "const wantedVx = offset(state.ship.x, state.pad.x) / 4;\n" +
      "let buttons = state.ship.vx < wantedVx ? RIGHT : LEFT;\nif (state.ship.vy < -2) buttons |= UP;\nreturn buttons;",
    rounds: levelRounds(lander, 1, 2),
  },
  {
    title: "Be quick",
    task:
      "Win bronze on levels 1 and 2. Fall fast while you are high, and slow down as the pad comes near.",
    hint: "const height = state.ship.y - state.pad.y;\nconst wantedVy = -1 - height / 4;",
    rounds: levelRounds(lander, 1, 2),
    check: winning("bronze"),
  },
  {
    title: "Four medals",
    task:
      "Win silver on levels 1 to 4. Level 3 has little fuel, and level 4 a wind. A ship that brakes " +
      "at `a` m/s² can stop from a speed of `Math.sqrt(2 * a * distance)`.",
    hint: "// The engine gives 2.8 m/s². Count on less, to leave room.\n" +
      "const wantedVy = -1 - Math.sqrt(2 * 2 * Math.max(height - 1, 0));\n" +
      "// The same goes sideways, and leaving small errors alone saves fuel.\n" +
      "const across = offset(state.ship.x, state.pad.x);\n" +
      "const far = Math.abs(across);\n" +
      "const wantedVx = Math.sign(across) * Math.min(Math.sqrt(2 * 1.2 * far), far);\n" +
      "let buttons = 0;\n" +
      "if (state.ship.vx < wantedVx - 0.1) buttons |= RIGHT;\n" +
      "if (state.ship.vx > wantedVx + 0.1) buttons |= LEFT;",
    rounds: levelRounds(lander, 1, 2, 3, 4),
    check: winning("silver"),
  },
];

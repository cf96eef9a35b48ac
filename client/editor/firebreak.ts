import { type FirebreakDesign, LAST_SECOND, MAX_WIND } from "../../game/firebreak/level-schema.ts";
import { MAX_HOMES, ROUND_TICKS } from "../../game/firebreak/state.ts";
import { toSeconds } from "../../game/game.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import { clamp } from "../../game/range.ts";
import { FOREST_SHEET, onNewGround, paintingTools, startOf, startTool } from "./forest.ts";
import { adding, knob, type Thing, type Tool, withValue, type Workbench } from "./workbench.ts";

type Part = Thing<FirebreakDesign>;

/** A fire that is placed at the very start still leaves time to see its mark. */
const FIRST_FIRE = 3; // s
const CELLS_PER_STRENGTH = 12;

const windTool: Tool<FirebreakDesign> = {
  id: "wind",
  label: "Wind",
  hint:
    "Set the timeline, then drag the way that the wind blows from then on. Longer is stronger, and a tap is a calm.",
  apply(design, path, grip) {
    const second = Math.min(Math.round(grip.second), LAST_SECOND);
    const others = design.winds.filter(([from]) => from !== second);
    if (others.length >= LEVEL_LIMITS.winds) return `A level can have ${LEVEL_LIMITS.winds} winds.`;
    const [x, y] = [0, 1].map((axis) => {
      const strength = (path.at(-1)![axis] - path[0][axis]) / CELLS_PER_STRENGTH;
      return clamp(Math.round(strength * 10) / 10, -MAX_WIND, MAX_WIND);
    });
    const wind: [number, number, number] = [second, x, y];
    return { ...design, winds: [...others, wind].sort(([a], [b]) => a - b) };
  },
};

export const firebreakBench: Workbench<FirebreakDesign> = {
  ...FOREST_SHEET,
  seconds: toSeconds(ROUND_TICKS),
  rolled: onNewGround,

  tools: [
    ...paintingTools<FirebreakDesign>(),
    adding(
      { id: "fire", label: "Fire", hint: "Set the timeline, then press where a fire starts then." },
      { path: "fires", limit: LEVEL_LIMITS.fires, plural: "fires" },
      (place, _, { second }) => [clamp(Math.round(second) || FIRST_FIRE, 1, LAST_SECOND), ...place],
    ),
    adding(
      { id: "home", label: "Home", hint: "Press to build a home." },
      { path: "homes", limit: MAX_HOMES, plural: "homes" },
      (place) => place,
    ),
    windTool,
    startTool(),
  ],

  knobs: [
    knob("blaze.spread", "Time for fire to cross a cell", [0.3, 5, 0.1], { unit: "s" }),
    knob("blaze.warning", "Warning of a fire", [0.5, 15, 0.5], { unit: "s" }),
    knob("blaze.radius", "Size of a new fire", [1, 8, 1], { unit: "cells" }),
    knob("blaze.embers", "Time between embers, in a wind", [1, 20, 1], {
      unit: "s",
      off: "no embers",
    }),
  ],

  thingsIn: (
    design,
  ) => [startOf(design), ...firesOf(design), ...windsOf(design), ...homesOf(design)],
};

function firesOf(design: FirebreakDesign): Part[] {
  return design.fires.map(([second, x, y], i) => ({
    field: `fires.${i}`,
    label: `Fire ${i + 1}`,
    sign: `${i + 1}`,
    at: [x, y],
    second,
    knobs: [knob(`fires.${i}.0`, "Starts at", [1, LAST_SECOND, 1], { unit: "s" })],
    movedTo: (place) => withValue(design, `fires.${i}`, [second, ...place]),
    removed: () => withValue(design, `fires.${i}`),
  }));
}

/** A wind's time stays between its neighbours', which keeps them in order. */
function windsOf(design: FirebreakDesign): Part[] {
  const { winds } = design;
  return winds.map(([second], i) => ({
    field: `winds.${i}`,
    label: `Wind ${i + 1}`,
    sign: "W",
    second,
    knobs: [
      knob(`winds.${i}.0`, "Blows from", [
        winds[i - 1]?.[0] ?? 0,
        winds[i + 1]?.[0] ?? LAST_SECOND,
        1,
      ], { unit: "s" }),
      knob(`winds.${i}.1`, "To the right", [-MAX_WIND, MAX_WIND, 0.1]),
      knob(`winds.${i}.2`, "Downwards", [-MAX_WIND, MAX_WIND, 0.1]),
    ],
    removed: () => withValue(design, `winds.${i}`),
  }));
}

function homesOf(design: FirebreakDesign): Part[] {
  return design.homes.map((at, i) => ({
    field: `homes.${i}`,
    label: `Home ${i + 1}`,
    sign: "",
    at,
    movedTo: (place) => withValue(design, `homes.${i}`, place),
    removed: () => withValue(design, `homes.${i}`),
  }));
}

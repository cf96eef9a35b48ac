import type { FireDesign } from "../../game/fire/level-schema.ts";
import { ROUND_TICKS } from "../../game/fire/weather.ts";
import { toSeconds } from "../../game/game.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import { FOREST_SHEET, onNewGround, paintingTools, startOf, startTool } from "./forest.ts";
import { adding, knob, type Thing, withValue, type Workbench } from "./workbench.ts";

const SECONDS = toSeconds(ROUND_TICKS);

export const fireBench: Workbench<FireDesign> = {
  ...FOREST_SHEET,
  seconds: SECONDS,
  rolled: onNewGround,
  routeOf: ({ route }) => route,

  tools: [
    ...paintingTools<FireDesign>(),
    startTool(),
    adding(
      {
        id: "cloud",
        label: "Cloud",
        hint: "Press to add a point to the end of the cloud’s route.",
      },
      { path: "route", limit: LEVEL_LIMITS.routePoints, plural: "points on the cloud’s route" },
      (place) => place,
    ),
  ],

  knobs: [
    knob("forecast.gap", "Time between strikes", [0.5, 10, 0.1], { unit: "s" }),
    knob("forecast.warning", "Warning of a strike", [0.1, 5, 0.1], { unit: "s" }),
    knob("forecast.spread", "Time for fire to spread", [0.1, 5, 0.1], { unit: "s" }),
    knob("forecast.radius", "Size of the cloud", [1, LEVEL_LIMITS.cloudRadius, 1], {
      unit: "cells",
    }),
    knob("forecast.forkEvery", "A strike forks every", [1, 30, 1], { unit: "strikes" }),
    knob("seed", "Lightning pattern", [0, 999, 1]),
  ],

  thingsIn(design) {
    const { route, start } = design;
    const points = route.map((at, i): Thing<FireDesign> => ({
      field: `route.${i}`,
      label: `Cloud point ${i + 1}`,
      sign: `${i + 1}`,
      at,
      second: SECONDS * i / Math.max(route.length - 1, 1),
      movedTo: (place) => withValue(design, `route.${i}`, place),
      removed: () => withValue(design, `route.${i}`),
    }));
    const hero = { ...startOf(design), removed: () => withValue(design, "start") };
    return start ? [hero, ...points] : points;
  },
};

import { choice, type Dial, initialSettings, type Settings } from "../dials.ts";
import { toTicks } from "../game.ts";
import { type Level, levelOf, type Mode } from "../modes.ts";
import type { Random } from "../random.ts";
import type { Point } from "./board.ts";
import type { Conditions } from "./rules.ts";
import { type Terrain, TERRAINS } from "./terrain.ts";
import { wanderingRoute } from "./weather.ts";

const CLASSIC: Conditions = {
  terrain: TERRAINS.scattered,
  spreadTicks: toTicks(0.5),
  meanGapTicks: toTicks(5),
};

/** A storm as its designer thinks of it: times in seconds, radius in cells. */
interface Forecast {
  spread: number;
  gap: number;
  warning: number;
  radius: number;
  forkEvery: number;
}

const DAILY: Forecast = { spread: 1.5, gap: 3, warning: 1.7, radius: 9, forkEvery: 3 };

interface FireLevel extends Level {
  terrain: Terrain;
  forecast: Forecast;
  route: Point[];
}

export const LEVELS: readonly FireLevel[] = [
  {
    name: "Meadow",
    idea: "Open ground and a slow fire. Walk onto flames to stamp them out.",
    seed: 59,
    medals: [12, 22, 28],
    terrain: TERRAINS.meadow,
    forecast: { spread: 2.5, gap: 3.6, warning: 2, radius: 5, forkEvery: 6 },
    route: [[42, 48], [52, 56], [62, 50]],
  },
  {
    name: "Millponds",
    idea: "Water stops the fire, and it stops you.",
    seed: 40,
    medals: [12, 21, 27],
    terrain: TERRAINS.ponds,
    forecast: { spread: 2, gap: 3.3, warning: 2, radius: 7, forkEvery: 4 },
    route: [[32, 43], [48, 56], [66, 44]],
  },
  {
    name: "The Fords",
    idea: "The storm follows the river. Know where your nearest crossing is.",
    seed: 47,
    medals: [11, 20, 27],
    terrain: TERRAINS.river,
    forecast: { spread: 1.8, gap: 3.1, warning: 1.8, radius: 9, forkEvery: 4 },
    route: [[54, 29], [51, 44], [45, 57], [50, 72]],
  },
  {
    name: "Stone Fields",
    idea: "The cloud crosses walls. You need the gates.",
    seed: 6,
    medals: [10, 19, 26],
    terrain: TERRAINS.fields,
    forecast: { spread: 1.6, gap: 3, warning: 1.7, radius: 9, forkEvery: 3 },
    route: [[30, 70], [46, 52], [52, 32], [70, 30]],
  },
  {
    name: "Walled Town",
    idea: "Fire runs down streets. Cut it off at the corners.",
    seed: 26,
    medals: [9, 17, 25],
    terrain: TERRAINS.town,
    forecast: { spread: 1.4, gap: 2.8, warning: 1.5, radius: 10, forkEvery: 3 },
    route: [[50, 80], [38, 60], [50, 42], [70, 34]],
  },
  {
    name: "Islands",
    idea: "Narrow causeways, and a storm that does not need them.",
    seed: 25,
    medals: [8, 15, 24],
    terrain: TERRAINS.islands,
    forecast: { spread: 1.3, gap: 2.7, warning: 1.4, radius: 11, forkEvery: 3 },
    route: [[31, 32], [52, 30], [52, 50], [70, 52], [70, 68]],
  },
  {
    name: "Ring Fort",
    idea: "Walls within moats within walls. Stay near the gaps.",
    seed: 52,
    medals: [6, 13, 24],
    terrain: TERRAINS.rings,
    forecast: { spread: 1.2, gap: 2.5, warning: 1.3, radius: 11, forkEvery: 2 },
    route: [[50, 50], [66, 40], [52, 24], [32, 36], [24, 52]],
  },
  {
    name: "The Maze",
    idea: "The near fire can be the far one. Read the way before you run.",
    seed: 55,
    medals: [6, 12, 23],
    terrain: TERRAINS.maze,
    forecast: { spread: 1.1, gap: 2.3, warning: 1.2, radius: 11, forkEvery: 2 },
    route: [[50, 50], [34, 40], [42, 22], [64, 28], [74, 46]],
  },
];

export const DIALS: readonly Dial[] = [
  { id: "burn", label: "Burn", unit: "cells/s", min: 0.5, max: 6, step: 0.5, initial: 1 },
  // The most keeps even the shortest gap over a third of a second: three flashes a second.
  { id: "lightning", label: "Lightning", unit: "a minute", min: 6, max: 120, step: 1, initial: 20 },
  choice("storm", "Storm", ["off", "on"], 1),
  choice("terrain", "Terrain", Object.keys(TERRAINS), 1),
];

export function conditionsFor(mode: Mode, random: Random, settings?: Settings): Conditions {
  const level = levelOf(LEVELS, mode);
  if (level) return stormy(level.terrain, level.forecast, level.route);
  if (mode === "classic") return CLASSIC;
  if (mode === "daily") return stormy(TERRAINS.lakeland, DAILY, wanderingRoute(random));

  const { burn, lightning, storm, terrain } = { ...initialSettings(DIALS), ...settings };
  const forecast = { ...DAILY, spread: 1 / burn, gap: 60 / lightning };
  const custom = stormy(Object.values(TERRAINS)[terrain], forecast, wanderingRoute(random));
  return storm ? custom : { ...custom, storm: undefined };
}

function stormy(terrain: Terrain, forecast: Forecast, route: Point[]): Conditions {
  const { spread, gap, warning, radius, forkEvery } = forecast;
  return {
    terrain,
    spreadTicks: toTicks(spread),
    meanGapTicks: toTicks(gap),
    storm: { radius, forkEvery, warningTicks: toTicks(warning), route },
  };
}

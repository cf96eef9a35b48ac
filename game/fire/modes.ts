import { choice, type Dial, initialSettings, type Settings } from "../dials.ts";
import { toTicks } from "../game.ts";
import { twistOf } from "../medals.ts";
import { type Design, levelPlayed, type Mode } from "../modes.ts";
import { integer, type Random } from "../random.ts";
import type { Point } from "../forest/board.ts";
import type { Forecast } from "./level-schema.ts";
import { FIRE_LEVELS } from "./levels.ts";
import type { Conditions } from "./rules.ts";
import { painted, type Terrain, turned } from "../forest/terrain.ts";
import { TERRAINS } from "./terrain.ts";
import { TWISTS } from "./twists.ts";
import { wanderingRoute } from "./weather.ts";

const CLASSIC: Conditions = {
  terrain: TERRAINS.scattered,
  spreadTicks: toTicks(0.5),
  meanGapTicks: toTicks(5),
};

const DAILY: Forecast = { spread: 1.5, gap: 3, warning: 1.7, radius: 9, forkEvery: 3 };

export const DIALS: readonly Dial[] = [
  { id: "burn", label: "Burn", unit: "cells/s", min: 0.5, max: 6, step: 0.5, initial: 1 },
  // The maximum keeps every gap over a third of a second, so at most three flashes come a second.
  { id: "lightning", label: "Lightning", unit: "a minute", min: 6, max: 120, step: 1, initial: 20 },
  choice("storm", "Storm", ["off", "on"], 1),
  choice("terrain", "Terrain", Object.keys(TERRAINS), 1),
];

export function conditionsFor(
  mode: Mode,
  random: Random,
  settings?: Settings,
  carried?: Design,
): Conditions {
  const level = levelPlayed(FIRE_LEVELS, mode, carried);
  if (level) {
    return { ...stormy(painted(level.ground), level.forecast, level.route), start: level.start };
  }
  if (mode === "classic") return CLASSIC;
  if (mode === "daily") return stormy(TERRAINS.lakeland, DAILY, wanderingRoute(random));

  const { terrain, forecast, route } = customStorm(random, settings);
  return stormy(terrain, forecast, route);
}

export function customStorm(
  random: Random,
  settings?: Settings,
): { terrain: Terrain; forecast: Forecast; route: Point[] } {
  const { burn, lightning, storm, terrain } = { ...initialSettings(DIALS), ...settings };
  const forecast = { ...DAILY, spread: 1 / burn, gap: 60 / lightning };
  const route = wanderingRoute(random);
  return { terrain: Object.values(TERRAINS)[terrain], forecast, route: storm ? route : [] };
}

/** The daily challenge of rules version 2. */
export function dailyConditions(seed: number, random: Random): Conditions {
  const { terrain, forecast } = twistOf(TWISTS, seed);
  const ground = turned(TERRAINS[terrain], integer(random, 0, 7));
  return stormy(ground, forecast, wanderingRoute(random));
}

/** With no route there is no cloud, and lightning strikes anywhere. */
function stormy(terrain: Terrain, forecast: Forecast, route: Point[]): Conditions {
  const { spread, gap, warning, radius, forkEvery } = forecast;
  return {
    terrain,
    spreadTicks: toTicks(spread),
    meanGapTicks: toTicks(gap),
    storm: route.length > 0
      ? { radius, forkEvery, warningTicks: toTicks(warning), route }
      : undefined,
  };
}

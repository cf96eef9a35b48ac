import { choice, type Dial, initialSettings, type Settings } from "../dials.ts";
import { type Board, BRICK, CELL_COUNT, cellAt, largestRegion, nearest } from "../forest/board.ts";
import { block } from "../forest/brush.ts";
import { paintedBoard } from "../forest/ground.ts";
import { lakeland } from "../forest/terrain.ts";
import { toTicks } from "../game.ts";
import { twistOf } from "../medals.ts";
import { type Design, levelPlayed, type Mode } from "../modes.ts";
import type { Random } from "../random.ts";
import type { FirebreakLevel, Layout } from "./level-schema.ts";
import { FIREBREAK_LEVELS } from "./levels.ts";
import type { Conditions } from "./rules.ts";
import { HOME_SIDE } from "./state.ts";
import { TWISTS } from "./twists.ts";
import { layOut, moveShores, type Recipe } from "./wildfire.ts";

const CLASSIC: Recipe = {
  blaze: { spread: 1.5, warning: 4, radius: 3 },
  waves: 5,
  apart: 30,
  wind: 0.5,
  homes: 8,
};

export const DIALS: readonly Dial[] = [
  { id: "burn", label: "Burn", unit: "cells/s", min: 0.25, max: 3, step: 0.25, initial: 0.75 },
  { id: "fires", label: "Fires", min: 1, max: 10, step: 1, initial: 4 },
  { id: "wind", label: "Wind strength", min: 0, max: 3, step: 0.5, initial: 0.5 },
  { id: "homes", label: "Homes", min: 0, max: 20, step: 1, initial: 8 },
  choice("embers", "Embers in a wind", ["off", "on"]),
];

export function conditionsFor(
  mode: Mode,
  random: Random,
  settings?: Settings,
  carried?: Design,
): Conditions {
  const level = levelPlayed(FIREBREAK_LEVELS, mode, carried);
  const { board, layout } = level
    ? { board: boardOf(level), layout: level }
    : randomWildfire(mode, random, settings);
  return conditionsOf(board, layout);
}

/** A level's ground, with its homes on it. */
export function boardOf(level: Design<FirebreakLevel>): Board {
  const board = paintedBoard(level.ground);
  buildHomes(board, level);
  return board;
}

export function randomWildfire(
  mode: Mode,
  random: Random,
  settings?: Settings,
): { board: Board; layout: Layout } {
  const board = new Uint8Array(CELL_COUNT);
  const recipe = recipeFor(mode, random.seed, settings);
  lakeland(board, random);
  const layout = layOut(board, recipe, random);
  buildHomes(board, layout);
  moveShores(board, random);
  return { board, layout };
}

/** From rules 2 on, a wind of 0 means no wind, and so no embers. */
export function stillAir(settings?: Settings): Settings | undefined {
  return settings?.wind === 0 ? { ...settings, embers: 0 } : settings;
}

function recipeFor(mode: Mode, seed: number, settings?: Settings): Recipe {
  if (mode === "classic") return CLASSIC;
  if (mode === "daily") return twistOf(TWISTS, seed);
  const { burn, fires, wind, homes, embers } = { ...initialSettings(DIALS), ...settings };
  const blaze = { ...CLASSIC.blaze, spread: 1 / burn, embers: embers ? 4 : undefined };
  // Under rules 1, embers bring some wind with them.
  return { ...CLASSIC, blaze, waves: fires, wind: Math.max(wind, embers / 4), homes };
}

function buildHomes(board: Board, { homes }: Layout): void {
  for (const home of homes) block(board, BRICK, home, HOME_SIDE);
}

function conditionsOf(board: Board, { blaze, start, fires, winds, homes }: Layout): Conditions {
  const { spread, warning, radius, embers } = blaze;
  return {
    board,
    start: nearest(largestRegion(board), start),
    homes: homes.map(([x, y]) => cellAt(x, y)),
    outbreaks: fires.map(([second, x, y]) => ({
      cell: cellAt(x, y),
      radius,
      markedAt: toTicks(second - warning),
      startsAt: toTicks(second),
    })),
    weather: {
      spreadTicks: toTicks(spread),
      winds: winds.map(([second, x, y]) => ({ from: toTicks(second), x, y })),
      emberTicks: embers && toTicks(embers),
    },
  };
}

import { type Dial, initialSettings, type Settings } from "../dials.ts";
import { type Level, levelOf, type Mode } from "../modes.ts";
import { between, integer, pick, type Random } from "../random.ts";
import { wrap } from "../range.ts";
import type { Conditions } from "./rules.ts";
import { WORLD_WIDTH } from "./terrain.ts";

const MOON = {
  gravity: 1.6,
  drag: 0.008,
  wind: 0,
  maxLandingSpeed: 3,
  roughness: 0.6,
  relief: 36,
  padWidth: 24,
};

interface LanderLevel extends Level {
  /** Where it differs from the Moon. */
  conditions: Omit<Conditions, keyof typeof MOON> & Partial<Conditions>;
}

export const LEVELS: readonly LanderLevel[] = [
  {
    name: "First Light",
    idea: "A wide pad, almost below you. Thrust up to slow the fall.",
    seed: 11,
    medals: [26, 18, 14.5],
    conditions: { startX: 78, startVx: 0.7, padX: 102, padWidth: 36, maxLandingSpeed: 4 },
  },
  {
    name: "Postage Stamp",
    idea: "A narrow pad. Line up early, while there is sky to spare.",
    seed: 23,
    medals: [26, 18, 14.5],
    conditions: { startX: 128, startVx: -1.3, padX: 76, padWidth: 15 },
  },
  {
    name: "Last Drop",
    idea: "Fuel is short. Fall for free, and burn late.",
    seed: 5,
    medals: [20, 16.5, 14.5],
    conditions: { startX: 60, startVx: 1.7, padX: 116, padWidth: 12, fuel: 8 },
  },
  {
    name: "Crosswind",
    idea: "The wind comes in gusts. Lean into it all the way down.",
    seed: 41,
    medals: [22, 16, 13],
    conditions: { startX: 64, startVx: 1.1, padX: 112, padWidth: 12, fuel: 11, wind: -0.9 },
  },
  {
    name: "The Canyon",
    idea: "The pad lies between two walls. Stop above it, then sink.",
    seed: 52,
    medals: [26, 19.5, 16],
    conditions: {
      startX: 52,
      startVx: 2.3,
      padX: 118,
      padWidth: 10.5,
      relief: 22,
      canyonDepth: 36,
      fuel: 11,
    },
  },
  {
    name: "Far Side",
    idea: "The world wraps. Leave by one edge and arrive by the other.",
    seed: 67,
    medals: [26, 20.5, 17.5],
    conditions: {
      startX: 44,
      startVx: 2.1,
      padX: 162,
      padWidth: 10.5,
      relief: 28,
      ridgeHeight: 58,
      fuel: 9.5,
      wind: 0.9,
    },
  },
  {
    name: "Heavy World",
    idea: "Strong gravity and thick air. Let go and you drop at once.",
    seed: 73,
    medals: [20, 14.5, 11.5],
    conditions: {
      startX: 132,
      startVx: -1.9,
      padX: 80,
      padWidth: 10.5,
      gravity: 4,
      drag: 0.025,
      fuel: 13,
    },
  },
  {
    name: "Airless",
    idea: "No air to slow you, a fast approach, and a crack to land in.",
    seed: 89,
    medals: [24, 18, 15],
    conditions: {
      startX: 30,
      startVx: 13.3,
      padX: 116,
      padWidth: 10.5,
      gravity: 2.4,
      drag: 0,
      maxLandingSpeed: 2,
      roughness: 0.72,
      relief: 26,
      canyonDepth: 24,
      fuel: 12,
    },
  },
];

export const DIALS: readonly Dial[] = [
  { id: "gravity", label: "Gravity", unit: "m/s²", min: 0.5, max: 10, step: 0.1, initial: 1.6 },
  { id: "drag", label: "Drag", unit: "× Classic", min: 0, max: 5, step: 0.1, initial: 1 },
  { id: "wind", label: "Wind", unit: "m/s²", min: -1.5, max: 1.5, step: 0.1, initial: 0 },
  { id: "fuel", label: "Fuel", unit: "s", min: 3, max: 120, step: 1, initial: 30 },
  { id: "roughness", label: "Roughness", min: 0.3, max: 0.9, step: 0.05, initial: 0.6 },
  { id: "limit", label: "Speed limit", unit: "m/s", min: 0.5, max: 10, step: 0.5, initial: 3 },
];

export function conditionsFor(mode: Mode, random: Random, settings?: Settings): Conditions {
  const level = levelOf(LEVELS, mode);
  if (level) return { ...MOON, ...level.conditions };

  const padX = between(random, 20, WORLD_WIDTH - 20);
  const startX = wrap(padX + pick(random, [-1, 1]) * between(random, 25, 60), WORLD_WIDTH);
  // Never quite still, so that hovering straight down is no way to a speed of zero.
  const startVx = pick(random, [-1, 1]) * between(random, 0.5, 1.5);
  const classic = { ...MOON, padX, startX, startVx };
  if (mode === "classic") return classic;
  if (mode === "daily") {
    return {
      ...classic,
      gravity: integer(random, 12, 28) / 10,
      wind: pick(random, [0, 0, -0.6, -0.3, 0.3, 0.6]),
      fuel: integer(random, 15, 19),
      padWidth: between(random, 13, 20),
      ...pick(random, [{}, {}, { relief: 22, canyonDepth: 26 }]),
    };
  }
  const { gravity, drag, wind, fuel, roughness, limit } = {
    ...initialSettings(DIALS),
    ...settings,
  };
  return {
    ...classic,
    gravity,
    drag: drag * MOON.drag,
    wind,
    fuel,
    roughness,
    maxLandingSpeed: limit,
  };
}

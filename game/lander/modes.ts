import { type Dial, initialSettings, type Settings } from "../dials.ts";
import { twistOf } from "../medals.ts";
import { type Design, levelPlayed, type Mode } from "../modes.ts";
import { between, integer, pick, type Random } from "../random.ts";
import { wrap } from "../range.ts";
import { LEVELS } from "./levels.ts";
import { mirrored } from "./mission.ts";
import type { Conditions } from "./rules.ts";
import { WORLD_WIDTH } from "./terrain.ts";
import { TWISTS } from "./twists.ts";

export const MOON = {
  gravity: 1.6,
  drag: 0.008,
  wind: 0,
  maxLandingSpeed: 3,
  roughness: 0.6,
  relief: 36,
  padWidth: 24,
};

export const DIALS: readonly Dial[] = [
  { id: "gravity", label: "Gravity", unit: "m/s²", min: 0.5, max: 10, step: 0.1, initial: 1.6 },
  { id: "drag", label: "Drag", unit: "× Classic", min: 0, max: 5, step: 0.1, initial: 1 },
  { id: "wind", label: "Wind", unit: "m/s²", min: -1.5, max: 1.5, step: 0.1, initial: 0 },
  { id: "fuel", label: "Fuel", unit: "s", min: 3, max: 120, step: 1, initial: 30 },
  { id: "roughness", label: "Roughness", min: 0.3, max: 0.9, step: 0.05, initial: 0.6 },
  { id: "limit", label: "Speed limit", unit: "m/s", min: 0.5, max: 10, step: 0.5, initial: 3 },
];

export function conditionsFor(
  mode: Mode,
  random: Random,
  settings?: Settings,
  carried?: Design,
): Conditions {
  const level = levelPlayed(LEVELS, mode, carried);
  if (level) return { ...MOON, ...level.conditions };

  const padX = between(random, 20, WORLD_WIDTH - 20);
  const startX = wrap(padX + pick(random, [-1, 1]) * between(random, 25, 60), WORLD_WIDTH);
  // The ship always starts with some drift, so that hovering straight down cannot land at speed
  // zero.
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

/** The daily challenge of rules version 2. The pad's height is fixed, to keep the medals fair. */
export function dailyConditions(seed: number, random: Random): Conditions {
  const { distance, conditions } = twistOf(TWISTS, seed);
  const { startVx = 1, wind = 0, mission } = conditions;
  const side = pick(random, [-1, 1]);
  const padX = WORLD_WIDTH / 2 + side * between(random, 0, 22);
  return {
    ...MOON,
    padHeight: 22,
    relief: 28,
    ...conditions,
    padX,
    startX: wrap(padX - side * (distance + between(random, -3, 3)), WORLD_WIDTH),
    startVx: side * (startVx + between(random, -0.4, 0.4)),
    wind: side * wind,
    mission: mission && side < 0 ? mirrored(mission) : mission,
  };
}

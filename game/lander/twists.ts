// The daily challenges of rules version 2. The seed picks one, its ground and the starting side.

import type { Twist } from "../modes.ts";
import type { Conditions } from "./rules.ts";

export interface LanderTwist extends Twist {
  /** The ship starts about this far to the left of the pad. */
  distance: number; // m
  /** Missing settings are as on the Moon, unless `dailyConditions` sets them. */
  conditions: Partial<Conditions>;
}

// deno-fmt-ignore
export const TWISTS: readonly LanderTwist[] = [
  {
    name: "Featherweight", idea: "Hardly any gravity. Falling takes its time.",
    medals: [30, 20.5, 17.5], distance: 55,
    conditions: { world: "comet", gravity: 0.9, padWidth: 15, fuel: 14 },
  },
  {
    name: "Rescue", idea: "Land beside the astronaut, then fly them to the pad.",
    medals: [40, 31.5, 27], distance: 70,
    conditions: {
      world: "tundra", relief: 20, padWidth: 18, mission: { crew: [{ at: -48, width: 18 }] },
    },
  },
  {
    name: "Gale", idea: "A hard, gusting wind blows against you.",
    medals: [21, 16.5, 14], distance: 45,
    conditions: { world: "titan", wind: -1, padWidth: 18, fuel: 18 },
  },
  {
    name: "The Grotto", idea: "The pad is under a roof. Go in by the mouth.",
    medals: [32, 25.5, 22], distance: 60,
    conditions: {
      world: "amethyst", padWidth: 18,
      mission: { roof: { left: -24, right: 18, gap: 20, thickness: 10 } },
    },
  },
  {
    name: "Lead Boots", idea: "Crushing gravity, and thick air.",
    medals: [17, 13.5, 11.5], distance: 45,
    conditions: { world: "giant", gravity: 5, drag: 0.02, padWidth: 15, fuel: 20 },
  },
  {
    name: "Rolling Stock", idea: "The pad will not keep still.",
    medals: [21, 16.5, 14], distance: 50,
    conditions: {
      world: "ocean", padWidth: 16.5, fuel: 20, mission: { sway: { reach: 12, seconds: 36 } },
    },
  },
  {
    name: "Eggshells", idea: "The speed limit is a third lower than usual.",
    medals: [22, 17, 14.5], distance: 40,
    conditions: { world: "europa", maxLandingSpeed: 2, padWidth: 21, fuel: 18 },
  },
  {
    name: "Pit Stop", idea: "Too little fuel to land. Fetch the canister first.",
    medals: [27, 21.5, 18.5], distance: 30,
    conditions: {
      world: "mars", padWidth: 16.5, fuel: 5,
      mission: { canisters: [{ at: -50, height: 55, fuel: 14 }] },
    },
  },
  {
    name: "The Well", idea: "A deep canyon, with the pad at the bottom.",
    medals: [24, 19, 16.5], distance: 55,
    conditions: { world: "canyon", relief: 22, canyonDepth: 38, padWidth: 13.5, fuel: 16 },
  },
  {
    name: "Hot Springs", idea: "Vents throw you upwards. They blow in turns.",
    medals: [22, 17, 14.5], distance: 60,
    conditions: {
      world: "io", padWidth: 16.5, fuel: 20,
      mission: { vents: [{ at: -38, lift: 3, push: 0 }, { at: -15, lift: 3, push: -1 }] },
    },
  },
  {
    name: "Slingshot", idea: "You arrive very fast, and there is no air to slow you.",
    medals: [19, 15, 13], distance: 85,
    conditions: { world: "asteroid", startVx: 15, drag: 0, padWidth: 16.5, fuel: 18 },
  },
  {
    name: "Needle's Eye", idea: "Through the mountain is quick. Over it is safe.",
    medals: [35, 28, 15.5], distance: 82,
    conditions: {
      world: "jade", relief: 14, padHeight: 14, startY: 34, padWidth: 18,
      mission: { roof: { left: -56, right: -22, gap: 18, thickness: 40 } },
    },
  },
  {
    name: "Fumes", idea: "Just enough fuel. Fall for free, and burn late.",
    medals: [21, 16.5, 14], distance: 40,
    conditions: { world: "far-side", padWidth: 18, fuel: 8.5 },
  },
  {
    name: "Pinpoint", idea: "The pad is barely wider than your feet.",
    medals: [37, 16.5, 14], distance: 50,
    conditions: { world: "moon", roughness: 0.8, padWidth: 10.5, fuel: 18 },
  },
];

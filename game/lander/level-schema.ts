import * as v from "valibot";
import { LEVEL_FIELDS, within } from "../level-schema.ts";
import { HALF_WIDTH } from "./hull.ts";
import { WORLD_WIDTH } from "./terrain.ts";

export const LanderLevel = v.strictObject({
  ...LEVEL_FIELDS,
  /** What is left out is as on the Moon. `Conditions` in rules.ts gives the units. */
  conditions: v.strictObject({
    startX: within(0, WORLD_WIDTH),
    startVx: within(-30, 30),
    padX: within(0, WORLD_WIDTH),
    padWidth: v.optional(within(2 * HALF_WIDTH + 1, 60)),
    gravity: v.optional(within(0.5, 10)),
    drag: v.optional(within(0, 0.05)),
    wind: v.optional(within(-1.5, 1.5)),
    fuel: v.optional(within(1, 120)),
    maxLandingSpeed: v.optional(within(0.5, 10)),
    roughness: v.optional(within(0.3, 0.9)),
    relief: v.optional(within(1, 60)),
    canyonDepth: v.optional(within(1, 60)),
    ridgeHeight: v.optional(within(1, 60)),
  }),
});
export type LanderLevel = v.InferOutput<typeof LanderLevel>;

import * as v from "valibot";
import { BoundedGround, Painting, Spot } from "../forest/ground-schema.ts";
import { LEVEL_LIMITS } from "../level-limits.ts";
import { DESIGN_FIELDS, listOf, MEDAL_FIELDS, wholeWithin, within } from "../level-schema.ts";

/** A storm's settings, in the units that a level's author uses. */
export const Forecast = v.strictObject({
  /** The seconds from one spread of the fire to the next. */
  spread: within(0.1, 10),
  /** The mean seconds between strikes. The minimum allows at most three flashes a second. */
  gap: within(0.5, 30),
  /** The seconds for which a strike is marked. */
  warning: within(0.1, 10),
  /** The cloud's radius, in cells. */
  radius: wholeWithin(1, LEVEL_LIMITS.cloudRadius),
  forkEvery: wholeWithin(1, 100),
});
export type Forecast = v.InferOutput<typeof Forecast>;

export const FireDesign = v.strictObject({
  ...DESIGN_FIELDS,
  forecast: Forecast,
  /** The cloud passes these points at equal intervals. With none, lightning strikes anywhere. */
  route: listOf(Spot, 0, LEVEL_LIMITS.routePoints),
  /** The hero starts on the nearest open ground to this point, or without it under the cloud. */
  start: v.optional(Spot),
  ground: BoundedGround,
});
export type FireDesign = v.InferOutput<typeof FireDesign>;

export const FireLevel = v.strictObject({
  ...FireDesign.entries,
  ...MEDAL_FIELDS,
  ground: Painting,
});
export type FireLevel = v.InferOutput<typeof FireLevel>;

import * as v from "valibot";
import { SIZE } from "../forest/board.ts";
import { Ground, onBoard } from "../forest/ground-schema.ts";
import { LEVEL_FIELDS, wholeWithin, within } from "../level-schema.ts";

/** A storm as its designer thinks of it. */
export const Forecast = v.strictObject({
  /** The seconds from one spread of the fire to the next. */
  spread: within(0.1, 10),
  /** The mean seconds between strikes. The least keeps to three flashes a second. */
  gap: within(0.5, 30),
  /** The seconds for which a strike is marked. */
  warning: within(0.1, 10),
  /** The cloud's radius, in cells. */
  radius: wholeWithin(1, SIZE / 2),
  forkEvery: wholeWithin(1, 100),
});
export type Forecast = v.InferOutput<typeof Forecast>;

export const FireLevel = v.strictObject({
  ...LEVEL_FIELDS,
  forecast: Forecast,
  /** The cloud passes these points at equal intervals. */
  route: v.pipe(v.array(v.strictTuple([onBoard, onBoard])), v.minLength(2)),
  ground: Ground,
});
export type FireLevel = v.InferOutput<typeof FireLevel>;

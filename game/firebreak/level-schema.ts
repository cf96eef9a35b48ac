import * as v from "valibot";
import { BoundedGround, onBoard, Painting, Spot } from "../forest/ground-schema.ts";
import { LEVEL_LIMITS } from "../level-limits.ts";
import { DESIGN_FIELDS, listOf, MEDAL_FIELDS, wholeWithin, within } from "../level-schema.ts";
import { MAX_HOMES } from "./state.ts";

/** How a round's fires behave, in the units that a level's author uses. */
export const Blaze = v.strictObject({
  /** The mean seconds that fire takes to cross a cell in still air. */
  spread: within(0.3, 5),
  /** The seconds for which a fire is marked before it starts. */
  warning: within(0.5, 15),
  /** The radius of a fire as it starts, in cells. */
  radius: wholeWithin(1, 8),
  /** The seconds from one ember to the next, where the wind throws any. */
  embers: v.optional(wholeWithin(2, 20)),
});
export type Blaze = v.InferOutput<typeof Blaze>;

export const LAST_SECOND = 44;
export const MAX_WIND = 3;
const strength = within(-MAX_WIND, MAX_WIND);

export const FirebreakDesign = v.strictObject({
  ...DESIGN_FIELDS,
  blaze: Blaze,
  /** The hero starts on the nearest open ground to this point. */
  start: Spot,
  /** Each fire is the second at which it starts, and then x and y. */
  fires: listOf(
    v.strictTuple([wholeWithin(1, LAST_SECOND), onBoard, onBoard]),
    0,
    LEVEL_LIMITS.fires,
  ),
  /** Each wind is the second from which it blows, and then its strength to the right and down. */
  winds: listOf(
    v.strictTuple([wholeWithin(0, LAST_SECOND), strength, strength]),
    0,
    LEVEL_LIMITS.winds,
  ),
  homes: listOf(Spot, 0, MAX_HOMES),
  ground: BoundedGround,
});
export type FirebreakDesign = v.InferOutput<typeof FirebreakDesign>;

export const FirebreakLevel = v.strictObject({
  ...FirebreakDesign.entries,
  ...MEDAL_FIELDS,
  fires: v.pipe(FirebreakDesign.entries.fires, v.minLength(1)),
  ground: Painting,
});
export type FirebreakLevel = v.InferOutput<typeof FirebreakLevel>;

/** All that a round needs to know of a level, apart from its ground. */
export type Layout = Pick<FirebreakLevel, "blaze" | "start" | "fires" | "winds" | "homes">;

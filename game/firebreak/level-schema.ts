import * as v from "valibot";
import { Ground, onBoard } from "../forest/ground-schema.ts";
import { LEVEL_FIELDS, wholeWithin, within } from "../level-schema.ts";
import { MAX_HOMES } from "./state.ts";

/** How a round's fires behave, as its designer thinks of it. */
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

const second = wholeWithin(0, 44);
const strength = within(-3, 3);
const place = v.strictTuple([onBoard, onBoard]);

export const FirebreakLevel = v.strictObject({
  ...LEVEL_FIELDS,
  blaze: Blaze,
  /** The hero starts on the open ground that is nearest to this. */
  start: place,
  /** Each is the second at which it starts, and then x and y. */
  fires: v.pipe(
    v.array(v.strictTuple([wholeWithin(1, 44), onBoard, onBoard])),
    v.minLength(1),
    v.maxLength(20),
  ),
  /** Each is the second from which it blows, and then its strength to the right and down. */
  winds: v.array(v.strictTuple([second, strength, strength])),
  homes: v.pipe(v.array(place), v.maxLength(MAX_HOMES)),
  ground: Ground,
});
export type FirebreakLevel = v.InferOutput<typeof FirebreakLevel>;

/** All that a round needs to know of a level, apart from its ground. */
export type Layout = Pick<FirebreakLevel, "blaze" | "start" | "fires" | "winds" | "homes">;

// The schemas and error messages that every game's levels share. A game's page loads none of the
// schemas.

import * as v from "valibot";
import type { Game } from "./game.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import { marksOf } from "./medals.ts";
import { MAX_SEED } from "./random.ts";

export function within(min: number, max: number): v.GenericSchema<number> {
  const message = `expected a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function wholeWithin(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(within(min, max), v.integer("expected a whole number"));
}

/** A list schema that checks the length first, so that a list past its limit costs nothing. */
export function listOf<Item>(
  item: v.GenericSchema<Item>,
  min: number,
  max: number,
): v.GenericSchema<Item[]> {
  const message = `expected a list of ${min === max ? min : `${min} to ${max}`}`;
  const fits = (list: unknown) => Array.isArray(list) && list.length >= min && list.length <= max;
  return v.pipe(v.custom<Item[]>(fits, message), v.array(item));
}

function words(max: number, min = 0): v.GenericSchema<string> {
  const message = `expected text of ${min} to ${max} characters`;
  const fits = (text: string) => {
    let length = 0;
    for (const _ of new Intl.Segmenter().segment(text)) if (++length > max) return false;
    return text.length >= min;
  };
  return v.pipe(v.string(message), v.check(fits, message));
}

export const DESIGN_FIELDS = {
  name: words(LEVEL_LIMITS.nameLength, 1),
  idea: words(LEVEL_LIMITS.ideaLength),
  seed: wholeWithin(0, MAX_SEED),
};

export const MEDAL_FIELDS = {
  medals: v.strictTuple([v.number(), v.number(), v.number()]),
  platinum: v.optional(v.number()),
};

/** What is wrong with a level, in words for its author. */
export interface LevelFault {
  /** A path into the level, such as "fires.2". */
  field: string;
  text: string;
  /** Where the fault is: in cells, or in metres. */
  at?: readonly [x: number, y: number];
  /** Whether the level can still be played, though probably not as its author meant. */
  isMinor?: boolean;
}

/** Throws an error that names the first level and field at fault. */
export function checkLevels(game: Game, schema: v.GenericSchema): void {
  const { better, max } = game.mainRanking("level-1");
  for (const [i, level] of game.levels.entries()) {
    const where = `${game.title}'s level ${i + 1}`;
    const [issue] = v.safeParse(schema, level).issues ?? [];
    if (issue) throw new Error(`${where}, ${v.getDotPath(issue)}: ${issue.message}`);
    const marks = marksOf(level);
    const rising = better === "more" ? marks : marks.toReversed();
    if (!rising.every((mark, i) => mark > (rising[i - 1] ?? 0) && mark <= max)) {
      throw new Error(`${where}, medals: each must be harder than the one before, up to ${max}.`);
    }
  }
}

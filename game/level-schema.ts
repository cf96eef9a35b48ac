// What every game's levels have in common, and the words for a level that is wrong. Pages import
// only the types, so no browser loads the schemas.

import * as v from "valibot";
import type { Game } from "./game.ts";
import { marksOf } from "./medals.ts";
import { MAX_SEED } from "./random.ts";

export function within(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeWithin(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(within(min, max), v.integer());
}

export const LEVEL_FIELDS = {
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(30)),
  idea: v.pipe(v.string(), v.minLength(1), v.maxLength(120)),
  seed: wholeWithin(0, MAX_SEED),
  medals: v.strictTuple([v.number(), v.number(), v.number()]),
  platinum: v.optional(v.number()),
};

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

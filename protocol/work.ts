// What the API of a player's work takes and answers with.

import * as v from "valibot";
import { GAME_IDS } from "../game/registry.ts";
import { described, LanguageField, WholeField, wholeNumber } from "./fields.ts";
import { PILOT_LIMITS } from "./pilots.ts";
import { partsOf, WORK_KINDS, WORK_LIMITS, type WorkKind } from "./work-items.ts";

const CountField = wholeNumber(0, 1e9);
const MessageField = v.pipe(v.string(), v.maxLength(PILOT_LIMITS.errorLength));

/** A level is checked when it is opened and when it is shared, since a draft may be unfinished. */
const VALUES: Record<WorkKind, v.GenericSchema> = {
  code: v.string(),
  version: v.object({ source: v.string(), at: v.number(), cause: v.string() }),
  passed: v.literal(true),
  ground: v.object({ label: v.string(), round: v.object({ mode: v.string(), seed: v.number() }) }),
  task: v.string(),
  language: LanguageField,
  progress: v.strictObject({
    tries: CountField,
    hints: CountField,
    fails: CountField,
    error: v.optional(MessageField),
    shortfall: v.optional(MessageField),
    pass: v.optional(MessageField),
    hintsAtPass: v.optional(CountField),
    help: v.optional(v.number()),
    at: v.number(),
  }),
  solution: v.object({ source: v.string(), language: LanguageField }),
  draft: v.object({ level: v.object({ name: v.string() }) }),
};

export const ItemIdField = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^(${GAME_IDS.join("|")}):(${WORK_KINDS.join("|")}):[\\w-]{0,40}$`),
    "an id such as lander:code:",
  ),
);

export function isValueOf(id: string, value: unknown): boolean {
  return value === null ||
    (v.is(VALUES[partsOf(id).kind], value) &&
      JSON.stringify(value).length <= WORK_LIMITS.itemLength);
}

const ValueField = described(v.unknown(), "Null for an item that is deleted.");

const Change = v.object({
  id: ItemIdField,
  value: ValueField,
  replaces: v.optional(
    described(
      v.string(),
      "The revision that this was made from. If the server has another, the change is not made.",
    ),
  ),
});
export type Change = v.InferOutput<typeof Change>;

export const WorkRequest = v.object({
  playerId: described(v.string(), "Whose work it is. It is refused for any other player."),
  stamp: v.optional(described(v.string(), "That of the last answer.")),
  changes: v.pipe(
    v.array(Change),
    v.maxLength(WORK_LIMITS.changes, `at most ${WORK_LIMITS.changes}`),
  ),
});
export type WorkRequest = v.InferOutput<typeof WorkRequest>;

export const WorkItem = v.object({
  id: v.string(),
  value: ValueField,
  revision: v.string(),
  at: WholeField,
});
export type WorkItem = v.InferOutput<typeof WorkItem>;

export const WorkAnswer = v.object({
  /** It changes with every write to the player's work. */
  stamp: v.string(),
  /** Whether `items` are all the player's, because of a change since `stamp`. If not, they are those that were named. */
  isWhole: v.boolean(),
  items: v.array(WorkItem),
});
export type WorkAnswer = v.InferOutput<typeof WorkAnswer>;

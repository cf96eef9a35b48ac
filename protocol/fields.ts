// The fields that requests, responses and backups are made of, and the one way to parse them. A
// schema's message says what it expects, such as "a whole number", for `malformed` to put in a
// sentence.

import * as v from "valibot";
import { coursesOf, modesOf } from "../game/course.ts";
import { DOWN, LEFT, RIGHT, UP } from "../game/game.ts";
import { type Mode, SHARED_MODE_PATTERN } from "../game/modes.ts";
import { MAX_SEED } from "../game/random.ts";
import type { Score } from "../game/ranking.ts";
import { GAME_IDS, GAMES } from "../game/registry.ts";
import type { Inputs } from "../game/replay.ts";
import { isDate } from "./calendar.ts";
import { LANGUAGE_IDS } from "./pilots.ts";
import { malformed, Problem } from "./problem.ts";

const MAX_ISSUE_LENGTH = 250;

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export function oneOf<const Option extends string>(
  options: readonly Option[],
): v.GenericSchema<Option> {
  const distinct = [...new Set(options)];
  return v.picklist(distinct, `one of ${distinct.join(", ")}`);
}

export function described<Value>(
  schema: v.GenericSchema<Value>,
  text: string,
): v.GenericSchema<Value> {
  return v.pipe(schema, v.description(text));
}

export const WholeField = v.pipe(v.number(), v.integer());
const TIME_EXPECTED = "a time such as 2026-01-31T14:00:00Z";
export const TimeField = v.pipe(
  v.string(TIME_EXPECTED),
  v.isoTimestamp(TIME_EXPECTED),
  v.check((text) => !Number.isNaN(Date.parse(text)), TIME_EXPECTED),
);
export const GameIdField: v.GenericSchema<string> = oneOf(GAME_IDS);

function modeField(modes: Mode[]): v.GenericSchema<Mode> {
  const message = `one of ${[...new Set(modes)].join(", ")}, or a shared level's mode`;
  const shared = v.pipe(v.string(message), v.regex(SHARED_MODE_PATTERN, message));
  return v.union([oneOf(modes), shared as v.GenericSchema<Mode>], message);
}

/** A ranked mode of any game. Whether this game has it is checked when its course is looked up. */
export const ModeField: v.GenericSchema<Mode> = modeField(
  GAMES.flatMap(coursesOf).filter((course) => course.ranked).map((course) => course.mode),
);
export const AnyModeField: v.GenericSchema<Mode> = modeField(GAMES.flatMap(modesOf));
export const SettingsField = v.record(v.string(), v.number("a number"));
export const RankingField = oneOf(GAMES.flatMap((game) => game.rankings.map(({ id }) => id)));
export const DateField = v.pipe(v.string(), v.check(isDate, "a date such as 2026-01-31"));
export const LanguageField = v.picklist(LANGUAGE_IDS, LANGUAGE_IDS.join(" or "));
export const SeedField = wholeNumber(0, MAX_SEED);

const scoreParts = GAMES.map((game) => game.rankings.map((ranking) => ranking.field));
export const ScoreField: v.GenericSchema<Score> = v.union(
  scoreParts.map((parts) => v.object(Object.fromEntries(parts.map((id) => [id, v.number()])))),
  `the numbers ${scoreParts.map((parts) => parts.join(" and ")).join(", or ")}`,
);

/** The most that a tick and a set of buttons can be, in the order that an input lists them. */
const INPUT_MAXIMA = [Math.max(...GAMES.map((game) => game.maxTicks)), UP | RIGHT | DOWN | LEFT];

/** Checked in one plain loop, because a schema for each number would take as long as a replay. */
export const InputsField: v.GenericSchema<Inputs> = v.pipe(
  v.any(),
  v.rawCheck(({ dataset: { value }, addIssue }) => {
    const fault = faultInInputs(value);
    if (!fault) return;
    const [first, ...rest] = fault.at.map((key): v.IssuePathItem => (
      { type: "unknown", origin: "value", input: value, key, value }
    ));
    addIssue({ expected: fault.expected, path: first && [first, ...rest] });
  }),
);

export const INPUTS_JSON_SCHEMA = {
  description: "[tick, buttons] with rising ticks. Buttons: up 1, right 2, down 4, left 8.",
  type: "array" as const,
  items: {
    type: "array" as const,
    prefixItems: INPUT_MAXIMA.map((maximum) => ({ type: "integer" as const, minimum: 0, maximum })),
    minItems: INPUT_MAXIMA.length,
    maxItems: INPUT_MAXIMA.length,
  },
};

function faultInInputs(inputs: unknown): { at: number[]; expected: string } | undefined {
  if (!Array.isArray(inputs)) return { at: [], expected: "a list of [tick, buttons]" };
  for (let i = 0; i < inputs.length; i++) {
    const input = inputs[i];
    if (!Array.isArray(input) || input.length !== INPUT_MAXIMA.length) {
      return { at: [i], expected: "[tick, buttons]" };
    }
    for (let part = 0; part < INPUT_MAXIMA.length; part++) {
      if (!Number.isInteger(input[part]) || input[part] < 0 || input[part] > INPUT_MAXIMA[part]) {
        return { at: [i, part], expected: `a whole number from 0 to ${INPUT_MAXIMA[part]}` };
      }
    }
    if (i > 0 && input[0] <= inputs[i - 1][0]) return { at: [], expected: "rising ticks" };
  }
}

/** Throws a `Problem` that names the first field at fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const unworded = new Set<v.BaseIssue<unknown>>();
  // Valibot calls this for the message of each issue whose schema has none.
  const message = (issue: v.BaseIssue<unknown>) => {
    unworded.add(issue);
    return issue.message;
  };
  const result = v.safeParse(schema, input, { abortEarly: true, message });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (!field) throw new Problem("malformed", "Send a JSON object.");
  throw malformed(field, faultIn(issue, !unworded.has(issue)));
}

function faultIn(
  { type, expected, input, message }: v.BaseIssue<unknown>,
  isWorded: boolean,
): { expected: string } | string {
  if (type === "strict_object" && expected === "never") return "there is no such field";
  if (input === undefined && type.endsWith("object")) return "it is missing";
  if (type === "raw_check") return { expected: expected! };
  const text = message.slice(0, MAX_ISSUE_LENGTH).toWellFormed();
  // A transform that fails, as of a name, says why in a sentence of its own.
  return isWorded && type !== "raw_transform" ? { expected: text } : text;
}

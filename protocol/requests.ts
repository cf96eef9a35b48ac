// The shapes of what comes from outside. They validate requests and make the OpenAPI document.

import * as v from "valibot";
import { DOWN, LEFT, RIGHT, UP } from "../game/game.ts";
import { RANKED_MODES } from "../game/modes.ts";
import { GAMES } from "../game/registry.ts";
import type { Inputs } from "../game/replay.ts";
import type { Score } from "../game/score.ts";
import { PLACE_PATTERN } from "../leaderboard/boards.ts";
import { isDate } from "./calendar.ts";
import { Problem } from "./problem.ts";

const MAX_TICKS = Math.max(...GAMES.map((game) => game.maxTicks));
const MAX_ISSUE_LENGTH = 200;

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `expected a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function oneOf<const Option extends string>(options: readonly Option[]): v.GenericSchema<Option> {
  return v.picklist(options, `expected one of ${options.join(", ")}`);
}

export const GameId = oneOf(GAMES.map((game) => game.id));
export const ModeId = oneOf(RANKED_MODES);
export const UtcDate = v.pipe(v.string(), v.check(isDate, "expected a date such as 2026-01-31"));

const scoreFields = GAMES.map((game) => game.rankings.map((ranking) => ranking.field));
export const ScoreSchema: v.GenericSchema<Score> = v.union(
  scoreFields.map((fields) => v.object(Object.fromEntries(fields.map((id) => [id, v.number()])))),
  `expected the numbers ${scoreFields.map((fields) => fields.join(" and ")).join(", or ")}`,
);

const ALL_BUTTONS = UP | RIGHT | DOWN | LEFT;

const EachInput = v.pipe(
  v.array(
    v.strictTuple(
      [wholeNumber(0, MAX_TICKS), wholeNumber(0, ALL_BUTTONS)],
      "expected [tick, buttons]",
    ),
  ),
  v.check(
    (inputs) => inputs.every(([tick], i) => i === 0 || tick > inputs[i - 1][0]),
    "expected rising ticks",
  ),
  v.description("[tick, buttons] with rising ticks. Buttons: up 1, right 2, down 4, left 8."),
);

function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

function areSound(inputs: unknown): boolean {
  return Array.isArray(inputs) &&
    inputs.every((input, i) =>
      Array.isArray(input) && input.length === 2 && isWithin(input[1], 0, ALL_BUTTONS) &&
      isWithin(input[0], i === 0 ? 0 : inputs[i - 1][0] + 1, MAX_TICKS)
    );
}

/** The full schema takes as long as a replay does, so it runs only to say what is wrong. */
export const InputsSchema: v.GenericSchema<Inputs> = v.lazy((inputs) =>
  areSound(inputs) ? v.any() : EachInput
);

export const TicketRequest = v.object({ game: GameId, mode: v.optional(ModeId, "classic") });

export const ScoreRequest = v.object({
  ticket: v.pipe(v.string(), v.maxLength(500)),
  name: v.optional(v.pipe(v.string(), v.description("Needed until the player has a name."))),
  inputs: InputsSchema,
  score: v.optional(ScoreSchema),
});

export const RenameRequest = v.object({ name: v.string() });

export const BoardQuery = v.object({
  mode: v.optional(ModeId, "classic"),
  by: v.optional(oneOf(GAMES.flatMap((game) => game.rankings.map((ranking) => ranking.id)))),
  period: v.optional(oneOf(["all", "week"]), "all"),
  date: v.optional(UtcDate),
  limit: v.optional(
    v.pipe(v.string(), v.regex(/^([1-9]\d?|100)$/, "expected a whole number from 1 to 100")),
    "50",
  ),
  cursor: v.optional(
    v.pipe(v.string(), v.regex(PLACE_PATTERN, "expected the `next` of an earlier page")),
  ),
  around: v.optional(oneOf(["me"])),
});

/** Throws a `Problem` that names the first field at fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const fault = issue.input === undefined && issue.type === "object"
    ? "it is missing"
    : issue.message.slice(0, MAX_ISSUE_LENGTH).toWellFormed();
  throw new Problem("malformed", field ? `Fix "${field}": ${fault}.` : "Send a JSON object.");
}

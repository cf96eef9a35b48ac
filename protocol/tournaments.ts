// What the API of bot heats takes and returns.

import * as v from "valibot";
import {
  described,
  InputsField,
  ScoreField,
  TimeField,
  WholeField,
  wholeNumber,
} from "./fields.ts";
import { LevelField } from "./levels.ts";
import { PILOT_LIMITS } from "./pilots.ts";
import { BotPlan } from "./rooms.ts";

const { sourceLength, rounds, errorLength } = PILOT_LIMITS;

export const SourceField = v.pipe(
  v.string(),
  v.regex(/\S/, "some code"),
  v.maxLength(sourceLength, `at most ${sourceLength} characters`),
);
export const RoundField = wholeNumber(1, rounds);
export const ErrorField = v.pipe(v.string(), v.minLength(1), v.maxLength(errorLength));

export const NewHandIn = v.object({
  source: described(SourceField, "A module, in the form that the `bot` command reads."),
});

/** A pilot's round has a `score`, or else the game's `failure`, or else the pilot's own `error`. */
const BotRound = v.object({
  round: WholeField,
  seed: WholeField,
  runId: v.string(),
  score: v.optional(ScoreField),
  failure: v.optional(v.string()),
  error: v.optional(v.string()),
});

export const HandIn = v.object({
  member: v.string(),
  name: v.string(),
  source: v.string(),
  handedInAt: TimeField,
  /** The rounds that have been run so far. */
  rounds: v.array(BotRound),
});
export type HandIn = v.InferOutput<typeof HandIn>;

export const Tournament = v.object({
  ...BotPlan.entries,
  /** The seed of each round. Nobody is told them before the close. */
  seeds: v.optional(v.array(WholeField)),
  level: v.optional(LevelField),
  handIns: v.array(v.object({
    ...v.pick(HandIn, ["member", "name", "handedInAt"]).entries,
    roundsRun: v.array(WholeField),
  })),
});
export type Tournament = v.InferOutput<typeof Tournament>;

export const RoundsRun = v.object({
  handedInAt: described(TimeField, "That of the code that was run."),
  rounds: v.pipe(
    v.array(v.object({ round: RoundField, inputs: InputsField, error: v.optional(ErrorField) })),
    v.maxLength(rounds),
  ),
});
export type RoundsRun = v.InferOutput<typeof RoundsRun>;

export const OpenBotHeats = v.object({
  heats: v.array(v.object({
    code: v.string(),
    title: v.string(),
    heat: BotPlan,
    handIn: v.optional(HandIn),
  })),
});
export type OpenBotHeats = v.InferOutput<typeof OpenBotHeats>;

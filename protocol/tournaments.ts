// What the API of bot heats takes and returns.

import * as v from "valibot";
import {
  described,
  InputsField,
  LanguageField,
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
const TickField = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const ErrorField = v.pipe(v.string(), v.minLength(1), v.maxLength(errorLength));

export const NewHandIn = v.object({
  source: described(SourceField, "A pilot, in the form that the `bot` command reads."),
  language: v.optional(described(LanguageField, "JavaScript by default.")),
});
export type NewHandIn = v.InferOutput<typeof NewHandIn>;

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
  language: LanguageField,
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
    v.array(
      v.object({
        round: RoundField,
        inputs: InputsField,
        error: v.optional(ErrorField),
        lastTick: v.optional(described(TickField, "Where the error ended the round.")),
      }),
    ),
    v.maxLength(rounds),
  ),
});
export type RoundsRun = v.InferOutput<typeof RoundsRun>;

export const OpenBotHeats = v.object({
  heats: v.array(v.object({
    code: v.string(),
    title: v.string(),
    heat: BotPlan,
    /** The shared level that the heat is played on. */
    level: v.optional(LevelField),
    handIn: v.optional(HandIn),
  })),
});
export type OpenBotHeats = v.InferOutput<typeof OpenBotHeats>;

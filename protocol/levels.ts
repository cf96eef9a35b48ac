// What the API of shared levels takes and returns.

import * as v from "valibot";
import type { Design, Level } from "../game/modes.ts";
import {
  described,
  GameIdField,
  InputsField,
  ModeField,
  ScoreField,
  TimeField,
  WholeField,
} from "./fields.ts";

/** Accepts any value, since the game's own schema checks a level. */
export const DesignField = described(
  v.unknown() as v.GenericSchema<Design>,
  "A level of the game, as docs/levels.md describes it.",
);

export const MedalFields = {
  medals: v.tuple([v.number(), v.number(), v.number()]),
  platinum: v.number(),
};

/** A shared level as a round carries it. */
export const LevelField = v.looseObject({
  name: v.string(),
  idea: v.string(),
  seed: WholeField,
  ...MedalFields,
}) as v.GenericSchema<Level>;

export const NewLevel = v.object({
  game: GameIdField,
  level: DesignField,
  inputs: InputsField,
  remixOf: v.optional(described(ModeField, "The mode of the level that it was made from.")),
});
export type NewLevel = v.InferOutput<typeof NewLevel>;

export const LevelLink = v.object({ id: v.string(), url: v.string(), mode: ModeField });
export type LevelLink = v.InferOutput<typeof LevelLink>;

export const PublicLevel = v.object({
  id: v.string(),
  game: GameIdField,
  mode: ModeField,
  rulesVersion: WholeField,
  level: DesignField,
  ...MedalFields,
  /** Absent for the levels that come with the arcade. The name is empty until one is given. */
  author: v.optional(v.object({ name: v.string(), tag: v.string() })),
  /** The run that proved the level. */
  ghost: v.optional(v.object({ score: ScoreField, inputs: InputsField })),
  remixOf: v.optional(ModeField),
  at: TimeField,
  plays: WholeField,
  featured: v.boolean(),
  withdrawn: v.boolean(),
});
export type PublicLevel = v.InferOutput<typeof PublicLevel>;

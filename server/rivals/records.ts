// Who has raced whom. A rivalry is two records, one under each player, which change together.

import * as v from "valibot";
import { RankingField, ScoreField } from "../../protocol/fields.ts";
import { RunIdField } from "../runs/records.ts";
import { FACT, keyKind } from "../store/keys.ts";
import { FlagField, MomentField, WordsField } from "../store/records.ts";

export const MAX_RIVALS = 100;
/** One for each of the day's dailies. */
export const MAX_DEFEATS = 3;

/** A run of the rival's that beat one of the player's. */
export const Defeat = v.object({
  runId: RunIdField,
  /** Names the round, so that a later race on it takes this one's place. */
  round: WordsField,
  by: RankingField,
  score: ScoreField,
  ownScore: ScoreField,
});
export type Defeat = v.InferOutput<typeof Defeat>;

/** One player's side of a rivalry. */
export const Rivalry = v.object({
  /** When it last changed. */
  at: MomentField,
  /** This player has raced the other, and has not only been raced. */
  hasRaced: FlagField,
  /** The newest first. */
  defeats: v.pipe(v.array(Defeat), v.maxLength(MAX_DEFEATS)),
  /** Who ended it. Only that player can start it again, and a restore cannot. */
  endedBy: v.optional(v.picklist(["self", "rival"])),
});
export type Rivalry = v.InferOutput<typeof Rivalry>;

export const rivalKeys = {
  side: keyKind<Rivalry, [playerId: string, rivalId: string]>("rival", 700, FACT),
};

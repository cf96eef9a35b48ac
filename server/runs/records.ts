// What is stored of a run wherever it is ranked.

import * as v from "valibot";
import { MAX_SEED } from "../../game/random.ts";
import {
  AnyModeField,
  GameIdField,
  ScoreField,
  SeedField,
  wholeNumber,
} from "../../protocol/fields.ts";
import { DERIVED, FACT, keyKind, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import { hexField, MomentField } from "../store/records.ts";

export const RUN_ID_PATTERN = /^[0-9a-f]{20}$/;
export const RunIdField = hexField(20);

/** The longest inputs that fit one KV value beside a run's other fields. */
const MAX_INPUTS_LENGTH = 60_000;

export const Played = v.object({
  id: RunIdField,
  score: ScoreField,
  /** When it was accepted. */
  at: MomentField,
  /** See packed-inputs.ts. */
  inputs: v.pipe(
    v.string(),
    v.maxLength(MAX_INPUTS_LENGTH),
    v.regex(/^(\d+[a-p])*$/, "packed inputs"),
  ),
  game: GameIdField,
  seed: SeedField,
  rulesVersion: wholeNumber(1, MAX_SEED),
  mode: AnyModeField,
});
export type Played = v.InferOutput<typeof Played>;

/** About what a run takes on disk, with its share of entries and counters. */
export function bytesOf({ inputs }: Pick<Played, "inputs">): number {
  return 2000 + inputs.length;
}

/** Who first sent some moves. See fingerprints.ts. */
export type FirstSender = string | { playerId: string; runId: string };

export const Secrets = v.pipe(v.array(hexField(64)), v.minLength(1));

const SOON_GONE = "The sweep deletes it after two days.";

export const runKeys = {
  /** The first secret signs tickets, and any of them verifies one. */
  secrets: keyKind<string[]>("secrets", UNCHARGED, FACT),
  fingerprint: keyKind<FirstSender, [hash: string]>("fingerprint", UNCHARGED, {
    ...DERIVED,
    outlastsMerge: "Its owner is looked up through their heir.",
  }),
  /** Marks a run that the admin has removed, for as long as its ticket could bring it back. */
  removed: keyKind<true | { playerId: string }, [runId: string]>("removed", UNCHARGED, {
    ...TRANSIENT,
    outlastsMerge: SOON_GONE,
    outlastsErasure: SOON_GONE,
  }),
  /** See activity.ts. */
  activity: keyKind<Deno.KvU64, [date: string, name: string]>("activity", UNCHARGED, FACT),
  /** How many runs on a shared level have been accepted. */
  plays: keyKind<Deno.KvU64, [levelId: string]>("level-plays", UNCHARGED, FACT),
  /** Written by every commit that gives runs to another owner, so that an export notices. */
  moved: keyKind<true>("moved", UNCHARGED, TRANSIENT),
};

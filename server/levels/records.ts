// What the database holds of shared levels. A level's record is the fact, and its indexes change in
// the same commit. It is never deleted, since other people's runs replay on it.

import * as v from "valibot";
import { type Level, LEVEL_ID_LENGTH } from "../../game/modes.ts";
import { ModeField } from "../../protocol/fields.ts";
import { DesignField, MedalFields } from "../../protocol/levels.ts";
import { Played } from "../runs/records.ts";
import { DERIVED, FACT, keyKind, UNCHARGED } from "../store/keys.ts";
import { FlagField, HashField, hexField, MomentField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";

export const LevelIdField = hexField(LEVEL_ID_LENGTH);

export const SharedLevel = v.object({
  id: LevelIdField,
  ...v.pick(Played, ["game", "rulesVersion", "at"]).entries,
  design: DesignField,
  ...MedalFields,
  /** Absent for a level that comes with the arcade, and once the author is erased. */
  authorId: v.optional(HashField),
  /** The run that proved the level. Deleted when its author is erased. */
  proof: v.optional(v.pick(Played, ["score", "inputs"])),
  remixOf: v.optional(ModeField),
  withdrawn: FlagField,
  hidden: FlagField,
  /** When it was withdrawn or hidden. A round that began before then still counts. */
  endedAt: v.optional(MomentField),
  /** When the admin put it on the public page. */
  featuredAt: v.optional(MomentField),
});
export type SharedLevel = v.InferOutput<typeof SharedLevel>;

export const levelKeys = {
  level: keyKind<SharedLevel, [id: string]>(
    "level",
    (level) => 1000 + JSON.stringify(level).length,
    FACT,
  ),
  made: keyKind<true, [playerId: string, at: number, id: string]>("level-made", UNCHARGED, DERIVED),
  featured: keyKind<true, [id: string]>("level-featured", UNCHARGED, DERIVED),
  hidden: keyKind<true, [id: string]>("level-hidden", UNCHARGED, DERIVED),
};

export function levelIn({ design, medals, platinum }: SharedLevel): Level {
  return { ...design, medals, platinum };
}

/** The one way to write a level. `old` is what was stored, as read through `tx`. */
export function writeLevel(tx: Transaction, old: SharedLevel | null, next: SharedLevel): void {
  const { id, at, authorId, featuredAt } = next;
  const endsNow = old && !old.withdrawn && !old.hidden;
  const endedAt = next.withdrawn || next.hidden ? endsNow ? tx.now : next.endedAt : undefined;
  // KV would store a field that is undefined, and an export would not.
  tx.set(levelKeys.level(id), JSON.parse(JSON.stringify({ ...next, endedAt })));
  if (next.hidden) tx.set(levelKeys.hidden(id), true);
  else if (old?.hidden) tx.delete(levelKeys.hidden(id));
  if (old?.authorId !== authorId) {
    if (old?.authorId) tx.delete(levelKeys.made(old.authorId, old.at, id));
    if (authorId) tx.set(levelKeys.made(authorId, at, id), true);
  }
  if (featuredAt !== undefined) tx.set(levelKeys.featured(id), true);
  else if (old?.featuredAt !== undefined) tx.delete(levelKeys.featured(id));
}

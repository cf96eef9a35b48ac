// What the database holds for whoever runs the site.

import * as v from "valibot";
import { oneOf } from "../../protocol/fields.ts";
import { LEVEL_REPORT_REASONS, REPORT_REASONS } from "../../protocol/requests.ts";
import { LevelIdField } from "../levels/records.ts";
import { RunIdField } from "../runs/records.ts";
import { randomHex } from "../store/digest.ts";
import { FACT, keyKind, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import { HashField, MomentField, WordsField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";

const ReasonField = oneOf([...REPORT_REASONS, ...LEVEL_REPORT_REASONS]);
export type Reason = v.InferOutput<typeof ReasonField>;

export const Report = v.object({
  /** A report of a shared level has the level's id here. */
  runId: v.union([RunIdField, LevelIdField], "the id of a run or of a level"),
  /** When it was last reported. */
  at: MomentField,
  /** Keyed by a hash of the reporter and the run, which detects a repeat and names nobody. */
  reasons: v.record(HashField, ReasonField),
});
export type Report = v.InferOutput<typeof Report>;

/** A log entry holds ids and no names, so that erasing a player erases their name. */
export const LogEntry = v.object({
  id: WordsField,
  at: MomentField,
  action: WordsField,
  /** A run's id, a level's, a player's, or a room's code. */
  subject: WordsField,
  by: oneOf(["page", "command"]),
});
export type LogEntry = v.InferOutput<typeof LogEntry>;

const LOG_IS_KEPT = "The log of what the admin did is never changed.";

export const adminKeys = {
  report: keyKind<Report, [runId: string]>("report", 2000, FACT),
  log: keyKind<LogEntry, [at: number, id: string]>("deed", UNCHARGED, {
    ...FACT,
    outlastsMerge: LOG_IS_KEPT,
    outlastsErasure: LOG_IS_KEPT,
  }),
  /** The last complete download of a backup from the admin's page. Backups leave this out. */
  download: keyKind<{ at: number; faults: number }>("admin-download", UNCHARGED, TRANSIENT),
  /** When a link or a session ends, under the hash of its secret. Backups leave these out. */
  access: keyKind<number, [kind: "link" | "session", hash: string]>(
    "admin-access",
    UNCHARGED,
    TRANSIENT,
  ),
};

/** Returns the entry's id. */
export function log(tx: Transaction, by: LogEntry["by"], action: string, subject = ""): string {
  const entry = { id: randomHex(4), at: tx.now, action, subject, by };
  tx.set(adminKeys.log(entry.at, entry.id), entry);
  return entry.id;
}

// Tells a copied run from an original. Boards and heats share these records, so a run that is seen
// as a ghost in a room cannot be sent to a public board, nor the other way round. A record is
// deleted with its run, so one that was erased with its member or its room can be sent by anyone.
//
// A public run's record holds its player's id. A heat's also names the run, so that erasing a room
// frees no record but its own.

import { Problem } from "../../protocol/problem.ts";
import { currentIdOf } from "../identity/player.ts";
import type { Database } from "../store/database.ts";
import { digest } from "../store/digest.ts";
import type { Key } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { type FirstSender, type Played, runKeys } from "./records.ts";

/** Two people can press so few keys on the very same ticks by chance. */
const TRIVIAL_INPUT_CHANGES = 5;

/** Stored in place of a removed run's player, so that nobody can send that run again. */
export const REMOVED = "removed";
/** Owns bots' runs. A class may write the same pilot, so any bot may repeat one, and no person. */
const ANY_BOT = "bot";

type Moves = Pick<Played, "game" | "rulesVersion" | "mode" | "seed" | "inputs">;

/** A run, with who sent it and where to. */
export interface SentRun extends Moves {
  id: string;
  playerId: string;
  bot?: true;
  heat?: number;
}

/** A hash of a run's moves, or undefined if the run is too simple to call anyone's own. */
export function fingerprintOf(
  { game, rulesVersion, mode, seed, inputs }: Moves,
): string | undefined {
  const changes = inputs.split(/\D/, TRIVIAL_INPUT_CHANGES + 2).length - 1;
  if (changes <= TRIVIAL_INPUT_CHANGES) return undefined;
  return digest([game, rulesVersion, mode, seed, inputs].join(" "));
}

export function fingerprintKey(run: Moves): Key<FirstSender> | undefined {
  const fingerprint = fingerprintOf(run);
  return fingerprint === undefined ? undefined : runKeys.fingerprint(fingerprint);
}

export async function refuseIfCopied(
  store: Database,
  { playerId, bot }: SentRun,
  first: FirstSender | null,
): Promise<void> {
  if (first === REMOVED) throw removed();
  const owner = typeof first === "string" ? first : first?.playerId;
  if (!owner || owner === playerId || (bot && owner === ANY_BOT)) return;
  if (await currentIdOf(store, owner) === playerId) return;
  throw new Problem("copied-run", "Another player sent exactly this run first. Play your own.");
}

/** The value to store under a run's fingerprint. `first` is the value stored there so far. */
export function firstSenderAfter(
  { id, playerId, bot, heat }: SentRun,
  first: FirstSender | null,
): FirstSender {
  if (heat !== undefined) return first ?? { playerId, runId: id };
  return bot ? ANY_BOT : playerId;
}

/** Stores the fingerprints of runs that were accepted before, with no check for copies. */
export async function recordFingerprints(tx: Transaction, runs: SentRun[]): Promise<void> {
  const marked = runs.flatMap((run) => {
    const key = fingerprintKey(run);
    return key ? [{ run, key }] : [];
  });
  const firsts = await tx.unchecked.getMany(marked.map(({ key }) => key));
  for (const [i, { run, key }] of marked.entries()) {
    tx.set(key, firstSenderAfter(run, firsts[i].value));
  }
}

export function removed(): Problem {
  return new Problem("removed", "Whoever runs the site has removed this run. Play a new one.");
}

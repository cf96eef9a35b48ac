// Two players become one. The heir keeps their id, and gets all that the other had.

import { Problem } from "../../protocol/problem.ts";
import { changePlayer } from "../boards/listing.ts";
import {
  newPlayer,
  playerSubject,
  recordHeir,
  wasTakenAway,
  withName,
  writePlayer,
} from "../identity/player.ts";
import { MAX_DEVICES, MAX_RESET_NAMES, type Player, playerKeys } from "../identity/records.ts";
import { type Job, startJob } from "../store/jobs.ts";
import type { Transaction } from "../store/transaction.ts";
import { HOLDINGS } from "./holdings.ts";

export async function refuseBannedMerge(
  tx: Transaction,
  from: string,
  heir: Player,
): Promise<void> {
  const old = await tx.get(playerKeys.player(from));
  if (!old?.banned && !heir.banned) return;
  const who = old?.banned ? "This device's player" : "That code's player";
  throw new Problem("banned", `${who} is banned, and cannot be merged. Link without merging.`);
}

export async function startMerge(tx: Transaction, from: string, heir: Player): Promise<void> {
  const old = await tx.get(playerKeys.player(from));
  if (old) await writePlayer(tx, from, { ...old, mergingInto: heir.id });
  await changePlayer(tx, inheriting(heir, old ?? newPlayer(from), tx.now));
  recordHeir(tx, from, heir.id);
  startJob(tx, MERGE_PLAYER, { from, to: heir.id });
}

/** The heir's record after a merge. It keeps the admin's decisions: a bot flag, and reset names. */
function inheriting(heir: Player, old: Player, now: number): Player {
  const resetNames = [...old.resetNames ?? [], ...heir.resetNames ?? []].slice(-MAX_RESET_NAMES);
  const name = [heir.name, old.name].find((name) => name && !wasTakenAway(old, name)) ?? "";
  const formerIds = new Set([...heir.formerIds ?? [], ...old.formerIds ?? [], old.id]);
  return {
    ...withName(heir, name, now),
    formerIds: [...formerIds].slice(-MAX_DEVICES),
    ...resetNames.length > 0 && { resetNames },
    ...old.bot && { bot: true },
  };
}

/**
 * Merges two players. The subject is the heir, since the old player's devices act as the heir from
 * the job's start.
 */
export const MERGE_PLAYER: Job<{ from: string; to: string }> = {
  name: "merge",
  subjectOf: ({ to }) => playerSubject(to),
  passes: ({ from, to }) => HOLDINGS.flatMap(({ merge }) => merge(from, to)),
  async finish(tx, { from }) {
    await writePlayer(tx, from, null);
    for (const { forget } of HOLDINGS) forget?.(tx, from);
  },
};

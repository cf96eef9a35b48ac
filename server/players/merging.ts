// Two players become one. The heir keeps their id, and gets all that the other had.

import { Problem } from "../../protocol/problem.ts";
import { addRuns } from "../boards/bests.ts";
import { changePlayer, holdPlayer } from "../boards/listing.ts";
import { forgetHistory, takingRuns } from "../boards/moderation.ts";
import {
  newPlayer,
  playerSubject,
  recordHeir,
  wasTakenAway,
  withName,
  writePlayer,
} from "../identity/player.ts";
import { MAX_DEVICES, MAX_RESET_NAMES, type Player, playerKeys } from "../identity/records.ts";
import { leavingLevels } from "../levels/sharing.ts";
import { leavingRooms } from "../rooms/handover.ts";
import { runKeys } from "../runs/records.ts";
import { type Job, pass, startJob } from "../store/jobs.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";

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

/** A merge is no way round the admin's decisions: that someone is a bot, or that a name must go. */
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

/** Its subject is the heir, since that is who the old player's devices are from its start. */
export const MERGE_PLAYER: Job<{ from: string; to: string }> = {
  name: "merge",
  subjectOf: ({ to }) => playerSubject(to),
  passes: ({ from, to }) => [
    ...takingRuns(from, async (tx, runs) => {
      await addRuns(tx, await holdPlayer(tx, to), runs.map((run) => ({ ...run, playerId: to })));
      tx.set(runKeys.moved(), true);
    }),
    ...leavingRooms(from, to),
    pass(playerKeys.merged(from), (tx, earlier) => {
      for (const entry of earlier) {
        tx.delete(entry.key);
        recordHeir(tx, lastPartOf(entry), to);
      }
    }),
    leavingLevels(from, to),
  ],
  async finish(tx, { from }) {
    await writePlayer(tx, from, null);
    forgetHistory(tx, from);
  },
};

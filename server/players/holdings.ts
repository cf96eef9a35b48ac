// All that a player can have. A merge, an erasure, a ban and a download walk this list, so a new
// feature adds one entry here, and the type check makes it handle each of them.

import type { PlayerData, PublicRun } from "../../protocol/responses.ts";
import { addRuns } from "../boards/bests.ts";
import { holdPlayer } from "../boards/listing.ts";
import { forgetHistory, REMOVE_RUNS, removingRuns, takingRuns } from "../boards/moderation.ts";
import { downloadRuns } from "../boards/runs.ts";
import { erasureKey, recordHeir } from "../identity/player.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { findLevels, levelIdsBy, publicLevel } from "../levels/catalogue.ts";
import { leavingLevels } from "../levels/sharing.ts";
import { leavingRivals } from "../rivals/handover.ts";
import { listRivals } from "../rivals/rivals.ts";
import { MIRROR_BAN } from "../rooms/members/bans.ts";
import { leavingRooms } from "../rooms/members/handover.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { downloadRooms } from "../rooms/views/download.ts";
import { runKeys } from "../runs/records.ts";
import { type Pass, pass, startJob } from "../store/jobs.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { erasingWork, mergingWork } from "../work/handover.ts";
import { workKeys } from "../work/records.ts";
import { allItemsOf } from "../work/sync.ts";

/** A level or a pilot costs as much to download as this many runs. */
const RUNS_PER_WORK = 10;

type Download = Partial<Omit<PlayerData, "runs">> & { runs?: AsyncIterable<PublicRun> };

interface Holding {
  /** The passes that give this holding to an heir. */
  merge(from: string, to: string): Pass[];
  erase(playerId: string): Pass[];
  /** Clears what is left, in the last commit of a merge or an erasure. */
  forget?(tx: Transaction, playerId: string): void;
  /** Acts on a ban, or on its end. `isPurge` is true for a ban that also deletes the runs. */
  ban(tx: Transaction, playerId: string, isPurge: boolean): void;
  /** This holding's part of a download. `pay` is told the cost in runs, and may throw to refuse. */
  download(rooms: Rooms, player: Player, pay: (runs: number) => void): Promise<Download>;
}

const RUNS: Holding = {
  merge: (from, to) =>
    takingRuns(from, async (tx, runs) => {
      await addRuns(tx, await holdPlayer(tx, to), runs.map((run) => ({ ...run, playerId: to })));
      tx.set(runKeys.moved(), true);
    }),
  erase: removingRuns,
  forget: forgetHistory,
  // Runs that are kept leave the boards through `changePlayer`.
  ban: (tx, playerId, isPurge) => isPurge && startJob(tx, REMOVE_RUNS, { playerId }),
  download: async ({ store }, player, pay) => ({ runs: await downloadRuns(store, player, pay) }),
};

const ROOMS: Holding = {
  merge: leavingRooms,
  erase: leavingRooms,
  ban: (tx, playerId) => startJob(tx, MIRROR_BAN, { playerId }),
  download: (rooms, { id }, pay) =>
    downloadRooms(rooms, id, (runs, pilots) => pay(runs + RUNS_PER_WORK * pilots)),
};

/** The players who have been merged into this one. */
const FORMER_SELVES: Holding = {
  merge: (from, to) => [
    pass(playerKeys.merged(from), (tx, earlier) => {
      for (const entry of earlier) {
        tx.delete(entry.key);
        recordHeir(tx, lastPartOf(entry), to);
      }
    }),
  ],
  erase: (playerId) => [
    pass(playerKeys.merged(playerId), (tx, earlier) => {
      for (const entry of earlier) {
        tx.delete(entry.key);
        tx.delete(playerKeys.heir(lastPartOf(entry)));
        tx.set(erasureKey(lastPartOf(entry)), tx.now);
      }
    }),
  ],
  // Nothing to do: former ids lead to the heir, and so to the heir's ban.
  ban() {},
  download: (_, { formerIds }) => Promise.resolve(formerIds ? { formerIds } : {}),
};

const LEVELS: Holding = {
  merge: (from, to) => [leavingLevels(from, to)],
  erase: (playerId) => [leavingLevels(playerId)],
  // Nothing to do: the author's ban is checked whenever a level is shown.
  ban() {},
  async download({ store }, { id }, pay) {
    const ids = await levelIdsBy(store, id);
    pay(RUNS_PER_WORK * ids.length);
    const made = await findLevels(store, ids);
    return made.length > 0
      ? { levels: await Promise.all(made.map((level) => publicLevel(store, level))) }
      : {};
  },
};

const WORK: Holding = {
  merge: mergingWork,
  erase: erasingWork,
  forget: (tx, playerId) => tx.delete(workKeys.head(playerId)),
  // No work is public.
  ban() {},
  async download({ store }, { id }, pay) {
    const work = (await allItemsOf(store, id)).filter(({ value }) => value !== null);
    pay(work.length);
    return work.length > 0 ? { work } : {};
  },
};

const RIVALS: Holding = {
  merge: leavingRivals,
  erase: leavingRivals,
  // Nothing to do: a rival's ban is checked whenever rivals are read.
  ban() {},
  async download({ store }, { id }, pay) {
    const rivals = await listRivals(store, id);
    pay(rivals.length);
    return rivals.length > 0 ? { rivals } : {};
  },
};

/** A stored job holds a position among these holdings' passes, so a new holding goes at the end. */
export const HOLDINGS: readonly Holding[] = [RUNS, ROOMS, FORMER_SELVES, LEVELS, WORK, RIVALS];

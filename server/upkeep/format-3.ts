// Format 3 has one kind of mark for unfinished work, one kind of fingerprint for boards and heats,
// no key that KV itself expires, and heats that know their cup.

import { TICKET_LIFE_MS } from "../../protocol/ticket.ts";
import { adminKeys } from "../admin/records.ts";
import { LIST_RUNS } from "../boards/listing.ts";
import { REMOVE_RUNS } from "../boards/moderation.ts";
import { findPlayer, recordHeir } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { ERASE_PLAYER } from "../players/erasing.ts";
import { MERGE_PLAYER } from "../players/merging.ts";
import { CLEAR_MEMBER, CLEAR_ROOM } from "../rooms/erasure.ts";
import { withCups } from "../rooms/heats/cups.ts";
import { writeRoom } from "../rooms/hosting.ts";
import { roomKeys, type RunStub } from "../rooms/records.ts";
import { readSeats } from "../rooms/snapshot.ts";
import { runKeys } from "../runs/records.ts";
import { markJobs, type Pass, pass, startJob } from "../store/jobs.ts";
import { type Key, keyKind, lastPartOf, type Stored, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { weighing } from "./format-2.ts";

const former = {
  task: keyKind<"list" | "ban" | "erase" | "merge">("unfinished", UNCHARGED, TRANSIENT),
  roomsHeir: keyKind<string>("room-heir", UNCHARGED, TRANSIENT),
  /** A room's code, and maybe a member's id, whose remains had yet to be cleared. */
  remains: keyKind<true>("litter", UNCHARGED, TRANSIENT),
  roomFingerprint: keyKind<string>("room-fingerprint", UNCHARGED, TRANSIENT),
  roomTurn: keyKind<true>("room-turn", UNCHARGED, TRANSIENT),
};

export const TO_FORMAT_3: Pass[] = [
  converting(former.task(), async (tx, [playerId], task) => {
    if (task === "erase") return startJob(tx, ERASE_PLAYER, { playerId, deviceId: playerId });
    if (task !== "merge") {
      return startJob(tx, task === "ban" ? REMOVE_RUNS : LIST_RUNS, { playerId });
    }
    const player = await findPlayer(tx.unchecked, playerId);
    await resumeMerge(tx, playerId, player?.mergingInto ?? "");
  }),
  converting(former.roomsHeir(), (tx, [playerId], heirId) => resumeMerge(tx, playerId, heirId)),
  converting(former.remains(), (tx, [code, member]) => {
    if (member) startJob(tx, CLEAR_MEMBER, { code, member });
    else startJob(tx, CLEAR_ROOM, { code });
  }),
  converting(former.roomFingerprint(), () => {}),
  converting(former.roomTurn(), () => {}),
  pass(roomKeys.played(), recordHeatFingerprints),
  expiring(playerKeys.code(), ({ expiresAt }) => expiresAt),
  expiring(adminKeys.access(), (endsAt) => endsAt),
  expiring(runKeys.removed(), (_, now) => now + TICKET_LIFE_MS),
  weighing(playerKeys.device()),
  weighing(adminKeys.report()),
  pass(roomKeys.room(), async (tx, rooms) => {
    for (const { value: room } of rooms) {
      if (withCups(room) !== room) await writeRoom(tx, withCups(room));
    }
  }),
];

/** Deletes each key under a prefix, once `convert` has been given the rest of its path. */
function converting<Value>(
  prefix: Key<Value>,
  convert: (tx: Transaction, path: string[], value: Value) => Promise<void> | void,
): Pass {
  return pass(prefix, async (tx, batch) => {
    for (const { key, value } of batch) {
      tx.delete(key);
      await convert(tx, key.slice(1).map(String), value);
    }
    // Each job is marked under its own subject, so that one which fails cannot stop the migration.
    await markJobs(tx);
  });
}

/** Resumes a merge. If the heir has been erased since, the merging player is erased too. */
async function resumeMerge(tx: Transaction, from: string, to: string): Promise<void> {
  if (!await findPlayer(tx.unchecked, to)) {
    return startJob(tx, ERASE_PLAYER, { playerId: from, deviceId: from });
  }
  recordHeir(tx, from, to);
  startJob(tx, MERGE_PLAYER, { from, to });
}

async function recordHeatFingerprints(tx: Transaction, stubs: Stored<RunStub>[]): Promise<void> {
  const marked = stubs.filter(({ value }) => value.fingerprint);
  for (const [code, group] of Map.groupBy(marked, ({ key }) => String(key[1]))) {
    const seats = await readSeats(tx.unchecked, code);
    const keys = group.map(({ value }) => runKeys.fingerprint(value.fingerprint!));
    for (const [i, { key, value: first }] of (await tx.unchecked.getMany(keys)).entries()) {
      const playerId = seats.find(({ value }) => value.id === group[i].key[2])?.value.playerId;
      if (playerId && !first) tx.set(key, { playerId, runId: lastPartOf(group[i]) });
    }
  }
}

/** A pass that moves keys from KV's own expiry, which setting a key clears, to the sweep's. */
function expiring<Value>(
  prefix: Key<Value>,
  endOf: (value: Value, now: number) => number | undefined,
): Pass {
  return pass(prefix, (tx, batch) => {
    for (const { key, value } of batch) {
      const at = endOf(value, tx.now);
      if (at !== undefined) tx.setUntil(key, value, at);
    }
  });
}

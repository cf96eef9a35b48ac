// The lines that say who is who: devices, recovery keys, merges and erasures.

import * as v from "valibot";
import { keysForHeir } from "../identity/kept-cards.ts";
import {
  currentIdOf,
  hasErasedSince,
  newPlayer,
  playerAfterJobs,
  playerOfDevice,
  setPlayerOfDevice,
} from "../identity/player.ts";
import { Devices, playerKeys } from "../identity/records.ts";
import { giveDevices } from "../players/links.ts";
import { startMerge } from "../players/merging.ts";
import { lastPartOf } from "../store/keys.ts";
import { HashField, MomentField } from "../store/records.ts";
import { lineKind, listing } from "./line-kind.ts";

const NO_DEVICES: Devices = { list: [], recovery: [] };

/** A device's stored record wins over the backup's, so that no lost device is let back in. */
export const DEVICE = lineKind("device", { id: HashField, playerId: HashField }, {
  list: listing(playerKeys.device(), (entry) => ({ id: lastPartOf(entry), playerId: entry.value })),
  async restore(tx, { id, playerId }) {
    if (!await tx.get(playerKeys.device(id))) setPlayerOfDevice(tx, id, playerId);
  },
  isErased: (store, { playerId }) => hasErasedSince(store, playerId),
  counted: "linked device",
});

export const DEVICES = lineKind("devices", {
  playerId: HashField,
  ...v.omit(Devices, ["link"]).entries,
}, {
  list: listing(playerKeys.devices(), (entry) => ({ playerId: lastPartOf(entry), ...entry.value })),
  async restore(tx, line) {
    const { playerId } = line;
    const [known, heirId] = await tx.getMany([
      playerKeys.devices(playerId),
      playerKeys.heir(playerId),
    ]);
    const codes = await tx.unchecked.getMany(line.recovery.map((hash) => playerKeys.code(hash)));
    if (heirId || (!known && codes.some(({ value }) => value))) return;
    const owners = await Promise.all(line.list.map(({ id }) => playerOfDevice(tx.unchecked, id)));
    const list = line.list.filter((_, i) => owners[i] === playerId);
    const recovery = known ? [] : line.recovery;
    giveDevices(tx, playerId, known ?? NO_DEVICES, { list, recovery });
  },
  isErased: (store, { playerId, list }) => hasErasedSince(store, playerId, list[0]?.since),
  async faults(store, { playerId, list, recovery }) {
    const faults = [];
    for (const { id } of list) {
      if (await playerOfDevice(store, id) !== playerId) {
        faults.push(`device ${id} is another player.`);
      }
    }
    const keys = await store.getMany(recovery.map((hash) => playerKeys.code(hash)));
    if (keys.some(({ value }) => value?.playerId !== playerId)) {
      faults.push("a recovery key does not lead to them.");
    }
    return faults;
  },
});

export const ERASURE = lineKind("erasure", { hash: HashField, at: MomentField }, {
  list: listing(playerKeys.erased(), (entry) => ({ hash: lastPartOf(entry), at: entry.value })),
  async restore(tx, { hash, at }) {
    tx.set(playerKeys.erased(hash), Math.max(at, await tx.get(playerKeys.erased(hash)) ?? 0));
  },
});

/** Restoring this line redoes the merge, since this or an older backup may hold the old player. */
export const HEIR = lineKind("heir", { id: HashField, heirId: HashField }, {
  list: listing(playerKeys.heir(), (entry) => ({ id: lastPartOf(entry), heirId: entry.value })),
  async restore(tx, { id, heirId: backedUp }) {
    const heirId = await currentIdOf(tx.unchecked, backedUp);
    if (heirId === id || await tx.get(playerKeys.heir(id))) return;
    const [heir, heirs, devices] = await Promise.all([
      playerAfterJobs(tx, heirId),
      tx.get(playerKeys.devices(heirId)),
      tx.get(playerKeys.devices(id)),
    ]);
    await startMerge(tx, id, heir ?? newPlayer(heirId));
    if (!devices) return;
    tx.delete(playerKeys.devices(id));
    giveDevices(tx, heirId, heirs ?? NO_DEVICES, {
      ...devices,
      recovery: keysForHeir(tx, devices.recovery),
    });
  },
  isErased: (store, { heirId }) => hasErasedSince(store, heirId),
});

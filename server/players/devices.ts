// Which browsers are one player. A device starts as the player who has its own id, so a cookie that
// was never linked needs no record.

import { Problem } from "../../protocol/problem.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { setPlayerOfDevice } from "../identity/player.ts";
import { type Device, type Devices, playerKeys } from "../identity/records.ts";
import { roomCodesOf } from "../rooms/of-player.ts";
import { randomHex } from "../store/digest.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";

/** A caller, with what a list of devices would call it. */
export interface DeviceCaller extends Caller {
  label: string;
}

/** The stored devices, or else just the caller's: a player with no record has only that one. */
export function devicesOr(stored: Devices | null, caller: DeviceCaller, now: number): Devices {
  return stored ?? { list: [deviceOf(caller, now)], recovery: [] };
}

export function deviceOf({ deviceId, label }: DeviceCaller, since: number): Device {
  return { id: deviceId, label, since };
}

/** The short id that pages use for a device. Its whole id may also be a player's. */
export function handleOf(deviceId: string): string {
  return deviceId.slice(-8);
}

/** Makes a device a new player, with a random id: its own may be that of the player it leaves. */
export function releaseDevice(tx: Transaction, deviceId: string): void {
  setPlayerOfDevice(tx, deviceId, randomHex(16));
}

export async function hasAnything(tx: Transaction, playerId: string): Promise<boolean> {
  const records = await tx.getMany([playerKeys.devices(playerId), playerKeys.player(playerId)]);
  return records.some(Boolean) || (await roomCodesOf(tx.unchecked, playerId)).length > 0;
}

/** Signs a device out. Cutting off another also revokes the keys it has seen, unless `keepKey`. */
export function cutOff(
  store: Store,
  caller: DeviceCaller,
  handle: string,
  keepKey = false,
): Promise<void> {
  const { playerId } = caller;
  // Signing out works despite a ban or a full database. It is not charged for, since it stores at
  // most one key for each player who has been charged for something.
  const actor = { ...asPlayer(caller, { evenIfBanned: true }), pay: undefined };
  return store.transact(actor, async (tx) => {
    const stored = await tx.get(playerKeys.devices(playerId));
    const { list, recovery, link } = devicesOr(stored, caller, tx.now);
    const device = list.find(({ id }) => handleOf(id) === handle);
    if (!device) throw new Problem("not-found", "That device is not one of yours any more.");
    if (!await hasAnything(tx, playerId)) return;
    releaseDevice(tx, device.id);
    // The link code ends too, since this device may have made it.
    if (link) tx.delete(playerKeys.code(link));
    const others = list.filter((each) => each !== device);
    // A device that signs itself out may come back by its key. One that is cut off must not.
    const endsKeys = device.knowsKey && !keepKey && device.id !== caller.deviceId;
    if (endsKeys) { for (const hash of recovery) tx.delete(playerKeys.code(hash)); }
    const left = { list: others, recovery: endsKeys ? [] : recovery };
    if (stored) tx.set(playerKeys.devices(playerId), left);
  });
}

// Which browsers are one player. A device starts as the player who has its own id, so a cookie that
// was never linked needs no record.

import { Problem } from "../protocol/problem.ts";
import { untilCommitted } from "./commits.ts";
import { randomHex } from "./digest.ts";
import { type Device, type Devices, keys } from "./records.ts";
import type { Commit, Entry, Store } from "./store.ts";

export const MAX_DEVICES = 20;

/** A device that is asking, and the player that it is. */
export interface Holder {
  device: Device;
  playerId: string;
}

export async function playerOfDevice(store: Store, deviceId: string): Promise<string> {
  return (await store.get(keys.device(deviceId))).value ?? deviceId;
}

/** A player with no record has one device, which can only be the one that is asking. */
export function devicesIn({ value }: Entry<Devices>, { device }: Holder): Devices {
  return value ?? { list: [device], recovery: [] };
}

/** What pages call a device. Its whole id may be a player's. */
export function handleOf({ id }: Device): string {
  return id.slice(-8);
}

/** It becomes a new player. Its own id will not do, since that may be the very one that it leaves. */
function release(commit: Commit, { id }: Device): void {
  commit.set(keys.device(id), randomHex(16));
}

export async function cutOff(store: Store, holder: Holder, handle: string): Promise<void> {
  await untilCommitted(async () => {
    const seen = await store.get(keys.devices(holder.playerId));
    const { list, recovery, link } = devicesIn(seen, holder);
    const device = list.find((device) => handleOf(device) === handle);
    if (!device) throw new Problem("not-found", "That device is not one of yours any more.");
    return await store.commit((commit) => {
      release(commit.check(seen), device);
      // It may be the one that made the code.
      if (link) commit.delete(keys.pass(link));
      if (seen.value) {
        commit.set(seen.key, { list: list.filter((each) => each !== device), recovery });
      }
    }) || undefined;
  });
}

/** For a player who has been erased. */
export async function releaseDevices(store: Store, playerId: string): Promise<void> {
  await untilCommitted(async () => {
    const seen = await store.get(keys.devices(playerId));
    if (!seen.value) return true;
    const { list, recovery, link } = seen.value;
    return await store.commit((commit) => {
      commit.check(seen).delete(seen.key);
      for (const device of list) if (device.id !== playerId) release(commit, device);
      for (const hash of link ? [...recovery, link] : recovery) commit.delete(keys.pass(hash));
    }) || undefined;
  });
}

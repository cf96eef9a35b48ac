// Link codes and recovery keys, which make another device the same player. Only hashes are stored.

import { Problem } from "../../protocol/problem.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { keysForHeir } from "../identity/kept-cards.ts";
import { newPlayer, playerAfterJobs, setPlayerOfDevice, writePlayer } from "../identity/player.ts";
import {
  type Device,
  type DeviceCode,
  type Devices,
  MAX_DEVICES,
  playerKeys,
} from "../identity/records.ts";
import { refuseMergeInLiveRound } from "../rooms/members/handover.ts";
import { newCode, readCode } from "../store/codes.ts";
import { digest } from "../store/digest.ts";
import type { Stored } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type DeviceCaller, deviceOf, devicesOr } from "./devices.ts";
import { refuseBannedMerge, startMerge } from "./merging.ts";

export const LINK_LIFE_MS = 10 * 60 * 1000;

/** In letters: 42 bits for a ten-minute link code, and 106 for a permanent recovery key. */
const LENGTHS = { link: 10, recovery: 25 };

const hashOf = (code: string) => digest(`pass ${code}`);

/** Returns a new code in groups of five, and revokes the player's earlier one of that kind. */
export async function makeDeviceCode(
  store: Store,
  caller: DeviceCaller,
  kind: keyof typeof LENGTHS,
): Promise<string> {
  const { playerId } = caller;
  const code = newCode(LENGTHS[kind]);
  const hash = hashOf(code);
  await store.transact(asPlayer(caller), async (tx) => {
    const key = playerKeys.devices(playerId);
    const [stored, player] = await tx.getMany([key, playerKeys.player(playerId)]);
    const devices = devicesOr(stored, caller, tx.now);
    if (!player) await writePlayer(tx, playerId, newPlayer(playerId));
    if (kind === "link") {
      if (devices.link) tx.delete(playerKeys.code(devices.link));
      const expiresAt = tx.now + LINK_LIFE_MS;
      tx.setUntil(playerKeys.code(hash), { playerId, expiresAt }, expiresAt);
      tx.set(key, { ...devices, link: hash });
    } else {
      for (const old of devices.recovery) tx.delete(playerKeys.code(old));
      tx.set(playerKeys.code(hash), { playerId });
      const list = devices.list.map(({ knowsKey: _, ...device }): Device =>
        device.id === caller.deviceId ? { ...device, knowsKey: true } : device
      );
      tx.set(key, { ...devices, list, recovery: [hash] });
    }
  });
  return code.match(/.{5}/g)!.join("-");
}

/** Finds a typed link code or recovery key. Undefined unless this device may use it at present. */
export async function findDeviceCode(
  store: Store,
  { deviceId, playerId }: Caller,
  typed: string,
): Promise<Stored<DeviceCode> | undefined> {
  const code = readCode(typed, LENGTHS.link) ?? readCode(typed, LENGTHS.recovery);
  const found = code ? await store.get(playerKeys.code(hashOf(code))) : undefined;
  if (!found?.value) return undefined;
  const { expiresAt = Infinity, usedBy } = found.value;
  const isRepeat = usedBy === deviceId && found.value.playerId === playerId;
  return store.now() < expiresAt && (!usedBy || isRepeat) ? found : undefined;
}

export function noSuchCode(): Problem {
  const detail = "That code is wrong, has been used or has run out. Check it, or make a new one.";
  return new Problem("not-found", detail);
}

/**
 * Links a device to a code's player. If `choice` is true, its old player's runs, rooms and other
 * devices are merged in too; if false, they stay as they are. With no choice, a player of whom
 * nothing is stored is merged, which keeps a first run that is still on its way.
 */
export function redeemDeviceCode(
  store: Store,
  caller: DeviceCaller,
  typed: string,
  choice?: boolean,
): Promise<void> {
  const { deviceId, playerId: oldId } = caller;
  // A ban stays with the old player. It rules out only a merge.
  return store.transact(asPlayer(caller, { evenIfBanned: true }), async (tx) => {
    const code = await findDeviceCode(store, caller, typed);
    if (!code) throw noSuchCode();
    const { playerId: heirId, expiresAt } = code.value;
    if (heirId === oldId) return;
    const [heir, heirs, stored, old] = await Promise.all([
      playerAfterJobs(tx, heirId),
      tx.get(playerKeys.devices(heirId)),
      tx.get(playerKeys.devices(oldId)),
      tx.get(playerKeys.player(oldId)),
    ]);
    if (!heir || !heirs) throw noSuchCode();
    const merge = choice ?? (!old && !stored && !heir.banned);
    if (merge) {
      await refuseBannedMerge(tx, oldId, heir);
      await refuseMergeInLiveRound(tx, oldId, heirId);
      await startMerge(tx, oldId, heir);
    }
    tx.check(code);
    if (expiresAt) tx.set(code.key, { ...code.value, usedBy: deviceId });

    const { list, recovery, link } = devicesOr(stored, caller, tx.now);
    const rest = { list: list.filter(({ id }) => id !== deviceId), recovery };
    const brought = merge
      ? { ...rest, recovery: keysForHeir(tx, recovery) }
      : { list: [], recovery: [] };
    if (link) tx.delete(playerKeys.code(link));
    if (merge) tx.delete(playerKeys.devices(oldId));
    else if (stored) tx.set(playerKeys.devices(oldId), rest);
    const knowsKey = !expiresAt || (merge && list.some((it) => it.id === deviceId && it.knowsKey));
    const device: Device = { ...deviceOf(caller, tx.now), ...knowsKey && { knowsKey } };
    giveDevices(tx, heirId, heirs, { ...brought, list: [...brought.list, device] });
  });
}

export function giveDevices(tx: Transaction, playerId: string, own: Devices, added: Devices): void {
  const lacking = added.list.filter(({ id }) => !own.list.some((device) => device.id === id));
  const list = [...own.list, ...lacking];
  if (list.length > MAX_DEVICES) {
    const detail = `A player can have ${MAX_DEVICES} devices. Cut one off first.`;
    throw new Problem("device-limit", detail);
  }
  const recovery = [...new Set([...own.recovery, ...added.recovery])].slice(0, MAX_DEVICES);
  tx.set(playerKeys.devices(playerId), { ...own, list, recovery });
  for (const { id } of lacking) if (id !== playerId) setPlayerOfDevice(tx, id, playerId);
  for (const hash of added.recovery) {
    if (recovery.includes(hash)) tx.set(playerKeys.code(hash), { playerId });
    else tx.delete(playerKeys.code(hash));
  }
}

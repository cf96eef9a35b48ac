// A card signs any device in as the player of one seat. The host can read every card, so a seat has one
// only if the host made its player, or if that player has agreed.

import { Problem } from "../../protocol/problem.ts";
import { asPlayer } from "../identity/actor.ts";
import { keptCardHash } from "../identity/kept-cards.ts";
import { newPlayer, playerAfterJobs, setPlayerOfDevice, writePlayer } from "../identity/player.ts";
import { type Devices, MAX_DEVICES, playerKeys } from "../identity/records.ts";
import { asHost } from "../rooms/hosting.ts";
import { changeSeat } from "../rooms/members/seats.ts";
import { CARD_LENGTH, cardHash, type Member, type Room, roomKeys } from "../rooms/records.ts";
import { notMember, type Rooms, seatOf, seatWithId } from "../rooms/rooms.ts";
import { newCode, readCode } from "../store/codes.ts";
import type { Stored } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { type DeviceCaller, deviceOf, releaseDevice } from "./devices.ts";

export interface FoundCard {
  playerId: string;
  card: string;
  /** Absent if the card has outlived its seat. */
  seated?: { room: Room; seat: Stored<Member> };
}

export function isCardShaped(typed: string): boolean {
  return readCode(typed, CARD_LENGTH) !== undefined;
}

/** Beside a room's code, which is half as long, a card with a wrong or a missing character is still one. */
export function isMeantAsCard(typed: string): boolean {
  const { length } = typed.replace(/[\s-]/g, "");
  return isCardShaped(typed) || (Math.abs(length - CARD_LENGTH) <= 2 && !/[/.]/.test(typed));
}

export async function findCard(rooms: Rooms, typed: string): Promise<FoundCard | undefined> {
  const card = readCode(typed, CARD_LENGTH);
  if (!card) return undefined;
  const [{ value: code }, { value: kept }] = await rooms.store
    .getMany([roomKeys.card(cardHash(card)), playerKeys.code(keptCardHash(card))]);
  const snapshot = code && await rooms.find(code);
  const seat = snapshot && snapshot.seats.find(({ value }) => value.card === card);
  if (seat) return { playerId: seat.value.playerId, card, seated: { room: snapshot.room, seat } };
  return kept ? { playerId: kept.playerId, card } : undefined;
}

export function noSuchCard(): Problem {
  return new Problem(
    "not-found",
    "No card has that code. Check it, or ask whether your card has been replaced.",
  );
}

/** `device` has a new cookie, so whoever was at the browser before is left as they were. */
export function signInByCard(
  rooms: Rooms,
  device: Omit<DeviceCaller, "playerId">,
  { playerId, card, seated }: FoundCard,
): Promise<void> {
  return rooms.store.transact({ pay: device.pay, authorize() {} }, async (tx) => {
    const [current, player, devices] = await Promise.all([
      seated && tx.get(seated.seat.key),
      playerAfterJobs(tx, playerId),
      tx.get(playerKeys.devices(playerId)),
    ]);
    const isGood = seated ? current?.card === card : devices?.recovery.includes(keptCardHash(card));
    if (!isGood) throw noSuchCard();
    if (!player) await writePlayer(tx, playerId, newPlayer(playerId));
    // Each lesson on a wiped computer is a new device, so the oldest that a card signed in makes room.
    const { list = [], ...rest } = devices ?? { recovery: [] };
    const others = list.filter(({ id }) => id !== device.deviceId);
    const oldest = others.length >= MAX_DEVICES ? others.find((each) => each.card) : undefined;
    if (oldest) tx.delete(playerKeys.device(oldest.id));
    else if (others.length >= MAX_DEVICES) {
      throw new Problem(
        "device-limit",
        `A player can have ${MAX_DEVICES} devices. Cut one off first.`,
      );
    }
    const added = { ...deviceOf({ ...device, playerId }, tx.now), card: cardHash(card) };
    tx.set(playerKeys.devices(playerId), {
      ...rest,
      list: [...others.filter((each) => each !== oldest), added],
    });
    setPlayerOfDevice(tx, device.deviceId, playerId);
  });
}

/** A member gets their first card by asking for it. A host can only replace one. */
export async function issueCard(
  rooms: Rooms,
  caller: DeviceCaller,
  code: string,
  id: string,
): Promise<Member> {
  const isOwn = seatOf(await rooms.read(code), caller.playerId)?.value.id === id;
  return await rooms.store.transact(isOwn ? asPlayer(caller) : asHost(caller, code), async (tx) => {
    const seat = seatWithId(await rooms.readAfterJobs(tx, code), id);
    const { playerId, card: old } = seat.value;
    const devices = await tx.get(playerKeys.devices(playerId));
    if (isOwn) {
      if (playerId !== caller.playerId) throw notMember();
      if (old) return seat.value;
      // Their first device has to be on the list before a card adds another.
      if (!devices) {
        tx.set(playerKeys.devices(playerId), { list: [deviceOf(caller, tx.now)], recovery: [] });
      }
    } else if (!old) {
      throw new Problem(
        "wrong-stage",
        "That member joined by themselves, and has not agreed to have a card.",
      );
    } else if (devices) {
      endSignIns(tx, seat.value, devices);
    }
    return changeSeat(tx, seat, { card: newCode(CARD_LENGTH), ...isOwn && { agreedAt: tx.now } });
  });
}

/**
 * Whoever held a card could link more devices and make a key, so all of those end with it. Only the
 * devices that its player had before they agreed to a card stay.
 */
function endSignIns(
  tx: Transaction,
  { playerId, agreedAt = -Infinity }: Member,
  devices: Devices,
): void {
  const { list, recovery, link } = devices;
  const kept = list.filter(({ card, since }) => !card && since <= agreedAt);
  for (const device of list) if (!kept.includes(device)) releaseDevice(tx, device.id);
  for (const hash of link ? [link, ...recovery] : recovery) tx.delete(playerKeys.code(hash));
  tx.set(playerKeys.devices(playerId), { list: kept, recovery: [] });
}

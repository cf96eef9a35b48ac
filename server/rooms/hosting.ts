// Making a room, and changing what its own record holds.

import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { Problem } from "../../protocol/problem.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { cleanText } from "../identity/names.ts";
import { newCode } from "../store/codes.ts";
import type { Database } from "../store/database.ts";
import { isSameSecret, randomHex } from "../store/digest.ts";
import { compressedBytes } from "../store/packing.ts";
import type { Actor, Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { markChanged, type Room, roomKeys, withoutBlanks } from "./records.ts";
import { noSuchRoom, refuseUnlessHost } from "./rooms.ts";

/** The rest of KV's 65,536 bytes is for changes that cannot be refused: hosts, names and times. */
const MAX_ROOM_BYTES = 52_000;

export const cleanTitle = (typed: string): string =>
  cleanText(typed, "title", ROOM_LIMITS.titleLength);
export const newKey = (): string => randomHex(16);

/** The caller must be a host of the room as it is when the commit is made. */
export function asHost(caller: Caller, code: string, options?: { evenIfBanned: true }): Actor {
  const player = asPlayer(caller, options);
  return {
    pay: player.pay,
    async authorize(tx) {
      const [, room] = await Promise.all([player.authorize(tx), roomIn(tx, code)]);
      refuseUnlessHost({ room }, caller.playerId);
    },
  };
}

async function roomIn(tx: Transaction, code: string): Promise<Room> {
  const room = await tx.get(roomKeys.room(code));
  if (!room) throw noSuchRoom();
  return room;
}

export interface RoomOptions {
  /** A room of the same title that the caller made this recently is returned in place of a new one. */
  repeatMs?: number;
  /** Returns the new room with whatever it is to start with. */
  furnish?(tx: Transaction, room: Room): Promise<Room> | Room;
}

export async function createRoom(
  store: Store,
  caller: Caller,
  typed: string,
  { repeatMs = 0, furnish = (_, room) => room }: RoomOptions = {},
): Promise<Room> {
  const { playerId } = caller;
  const title = cleanTitle(typed);
  return await store.transact(asPlayer(caller), async (tx) => {
    await tx.get(roomKeys.making(playerId));
    tx.set(roomKeys.making(playerId), true);
    const made = await roomsMadeBy(store, playerId);
    const same = made.find((room) => room.title === title && tx.now - room.createdAt < repeatMs);
    if (same) return same;
    let code = newCode();
    while (await isCodeTaken(tx, code)) code = newCode();
    const times = { createdAt: tx.now, changedAt: tx.now };
    const room = { code, title, hostKey: newKey(), hosts: [playerId], locked: false, ...times };
    const furnished = await furnish(tx, { ...room, heatsMade: 0, heats: [] });
    if (
      [...made, furnished].filter(({ friendly }) => !friendly).length > ROOM_LIMITS.roomsPerHost
    ) {
      const detail = `You can have ${ROOM_LIMITS.roomsPerHost} rooms at once. Erase one first.`;
      throw new Problem("room-limit", detail);
    }
    return await writeRoom(tx, furnished);
  });
}

export async function roomsMadeBy(store: Database, playerId: string): Promise<Room[]> {
  const codes = await store.lastParts(roomKeys.hosting(playerId));
  const found = await store.getMany(codes.map((code) => roomKeys.room(code)));
  return found.flatMap(({ value }) => value?.hosts[0] === playerId ? [value] : []);
}

/** A code is taken while its version exists, which is until an erased room is fully cleared. */
export async function isCodeTaken(tx: Transaction, code: string): Promise<boolean> {
  return await tx.get(roomKeys.version(code)) !== null;
}

/** Applies `change` to a room's record. `change` may refuse by throwing. */
export function updateRoom(
  store: Store,
  actor: Actor,
  code: string,
  change: (room: Room, tx: Transaction) => Partial<Room> | Promise<Partial<Room>>,
): Promise<Room> {
  return store.transact(actor, async (tx) => {
    const room = await roomIn(tx, code);
    return await writeRoom(tx, { ...room, ...await change(room, tx), changedAt: tx.now });
  });
}

/** Checks the size after adding heats, cups or teams. Only titles of many long emoji exceed it. */
export function refuseIfFull(room: Room): void {
  if (compressedBytes(room) <= MAX_ROOM_BYTES) return;
  const detail = "This room holds all that it can. Forget a saved cup, or make a new room.";
  throw new Problem("room-limit", detail);
}

export async function writeRoom(tx: Transaction, changed: Room): Promise<Room> {
  const room = withoutBlanks(changed);
  const { code, hosts, resultsKey } = room;
  const { hosts: formerHosts, resultsKey: formerKey } = await tx.get(roomKeys.room(code)) ?? {};
  tx.set(roomKeys.room(code), room);
  markChanged(tx, code);
  if (formerKey && formerKey !== resultsKey) tx.delete(roomKeys.shared(formerKey));
  if (resultsKey && formerKey !== resultsKey) tx.set(roomKeys.shared(resultsKey), code);
  for (const host of new Set(formerHosts).symmetricDifference(new Set(hosts))) {
    if (hosts.includes(host)) tx.set(roomKeys.hosting(host, code), true);
    else stopHosting(tx, host, code);
  }
  return room;
}

export function stopHosting(tx: Transaction, playerId: string, code: string): void {
  tx.delete(roomKeys.hosting(playerId, code));
  tx.delete(roomKeys.making(playerId));
}

export function becomeHost(store: Store, caller: Caller, code: string, key: string): Promise<Room> {
  return updateRoom(store, asPlayer(caller), code, ({ hostKey, hosts: [maker, ...others] }) => {
    if (!isSameSecret(key, hostKey)) {
      const detail = "That host link is wrong, or has been replaced. Ask for it anew.";
      throw new Problem("not-host", detail);
    }
    const latest = [...others, caller.playerId].slice(1 - ROOM_LIMITS.hosts);
    return { hosts: [...new Set([maker, ...latest])] };
  });
}

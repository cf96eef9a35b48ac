// The rooms that one player hosts or has joined.

import type { Store } from "../store/store.ts";
import { isIdle, type Room, roomKeys } from "./records.ts";
import type { Rooms, Snapshot } from "./rooms.ts";

export async function roomCodesOf(store: Store, playerId: string): Promise<string[]> {
  const prefixes = [roomKeys.hosting(playerId), roomKeys.joined(playerId)];
  return [
    ...new Set((await Promise.all(prefixes.map((prefix) => store.lastParts(prefix)))).flat()),
  ];
}

/** The one changed last comes first. */
export async function roomsOf(rooms: Rooms, playerId: string): Promise<Snapshot[]> {
  const codes = await roomCodesOf(rooms.store, playerId);
  const found = await Promise.all(codes.map((code) => rooms.find(code)));
  return found.flatMap((snapshot) => snapshot ?? [])
    .sort((a, b) => b.room.changedAt - a.room.changedAt);
}

/** The same without their seats, which a list of rooms has no need of. */
export async function roomRecordsOf(store: Store, playerId: string): Promise<Room[]> {
  const codes = await roomCodesOf(store, playerId);
  const found = await store.getMany(codes.map((code) => roomKeys.room(code)));
  return found.flatMap(({ value }) => value && !isIdle(value, store.now()) ? value : [])
    .sort((a, b) => b.changedAt - a.changedAt);
}

// The rooms that one player hosts or has joined.

import type { Database } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { type Room, roomKeys } from "./records.ts";
import type { Rooms } from "./rooms.ts";
import type { Snapshot } from "./snapshot.ts";

export async function roomCodesOf(store: Database, playerId: string): Promise<string[]> {
  const prefixes = [roomKeys.hosting(playerId), roomKeys.joined(playerId)];
  return [
    ...new Set((await Promise.all(prefixes.map((prefix) => store.lastParts(prefix)))).flat()),
  ];
}

/** A player's rooms, the most recently changed first. */
export async function roomsOf(rooms: Rooms, playerId: string): Promise<Snapshot[]> {
  const codes = await roomCodesOf(rooms.store, playerId);
  const found = await Promise.all(codes.map((code) => rooms.find(code)));
  return found.flatMap((snapshot) => snapshot ?? [])
    .sort((a, b) => b.room.changedAt - a.room.changedAt);
}

/** Like `roomsOf` without the seats, which a list of rooms does not need. */
export async function roomRecordsOf(store: Store, playerId: string): Promise<Room[]> {
  const codes = await roomCodesOf(store, playerId);
  const found = await store.getMany(codes.map((code) => roomKeys.room(code)));
  return found.flatMap(({ value }) => value ?? [])
    .sort((a, b) => b.changedAt - a.changedAt);
}

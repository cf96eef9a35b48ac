// The rooms that one player hosts or has joined.

import type { Store } from "../store/store.ts";
import { roomKeys } from "./records.ts";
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

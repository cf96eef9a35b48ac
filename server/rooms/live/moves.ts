// The moves of a live heat in the database, through which the processes that serve it hear of each
// other's. Each write is a line of news.

import { addMove } from "../../../game/together/moves.ts";
import type { Track } from "../../../game/together/tracks.ts";
import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import type { Database } from "../../store/database.ts";
import { type Count, countIn, newsBetween, nextSerial } from "../../store/news.ts";
import { AS_SERVER, type Store } from "../../store/store.ts";
import { type LiveHeat, type Room, roomKeys } from "../records.ts";
import type { Rooms } from "../rooms.ts";

/** A heat's id, unlike its number, is not used again by a room that is restored from an old backup. */
export interface RoundId {
  code: string;
  id: string;
}

export function liveHeatIn({ heats }: Room, id: string): LiveHeat | undefined {
  return heats.filter(isLiveHeat).find((heat) => heat.id === id);
}

/** Stores nothing once the round is sealed. */
export function writeMoves(rooms: Rooms, { code, id }: RoundId, tracks: Track[]): Promise<void> {
  return rooms.store.transact(AS_SERVER, async (tx) => {
    const snapshot = await rooms.find(code);
    const heat = snapshot && liveHeatIn(snapshot.room, id);
    if (!heat || heat.round) return;
    tx.check(snapshot.seen);
    tx.set(roomKeys.moves(code, id, tx.now, nextSerial()), tracks);
    tx.add(roomKeys.movesCount(code, id), 1);
  });
}

/** The moves that have been stored since a count, or with none, all of them. */
export async function readMoves(
  store: Database,
  { code, id }: RoundId,
  from?: Count,
): Promise<{ tracks: Track[]; count: Count }> {
  const count = countIn(await store.get(roomKeys.movesCount(code, id)));
  const prefix = roomKeys.moves(code, id);
  const news = from && await newsBetween(store, prefix, from, count);
  const lines = news ? news.map(({ value }) => value) : await store.values(prefix);
  return { tracks: lines.flat(), count };
}

/** Adds pieces of tracks to whole ones, and returns the pieces that were new. */
export function mergeTracks(into: Map<string, Track>, pieces: Track[]): Track[] {
  return pieces.flatMap(({ member, crew, moves }) => {
    const track = into.get(member) ?? { member, crew, moves: [] };
    into.set(member, track);
    const added = moves.filter((move) => addMove(track.moves, move));
    return added.length > 0 ? { member, crew, moves: added } : [];
  });
}

/** The count goes last, since the sweep finds a round by it. */
export async function deleteMoves(store: Store, { code, id }: RoundId): Promise<void> {
  const keys = await Array.fromAsync(store.scan(roomKeys.moves(code, id)), ({ key }) => key);
  await store.transactInBatches(
    AS_SERVER,
    [...keys, roomKeys.movesCount(code, id)],
    (tx, batch) => batch.forEach((key) => tx.delete(key)),
  );
}

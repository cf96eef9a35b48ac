// The rooms that one player hosts or has joined.

import { releaseDevices } from "../leaderboard/devices.ts";
import type { Elsewhere } from "../leaderboard/download.ts";
import { erasePlayer } from "../leaderboard/players.ts";
import { eraseRoom, removeMember } from "./erasure.ts";
import { updateRoom } from "./hosting.ts";
import { roomKeys } from "./records.ts";
import { isHost, type Rooms, seatOf, type Snapshot } from "./rooms.ts";
import { publishInRoom, runsOfMember } from "./runs.ts";

/** The one changed last comes first. */
export async function roomsOf(rooms: Rooms, playerId: string): Promise<Snapshot[]> {
  const codes = await Promise.all(
    [roomKeys.hosting(playerId), roomKeys.joined(playerId)]
      .map((prefix) => rooms.arcade.store.lastParts(prefix)),
  );
  const found = await Promise.all(Array.from(new Set(codes.flat()), (code) => rooms.find(code)));
  return found.flatMap((snapshot) => snapshot ?? [])
    .sort((a, b) => b.room.changedAt - a.room.changedAt);
}

/** For a player's download. `pay` is told how many runs it will hold. */
export async function roomDataOf(
  rooms: Rooms,
  playerId: string | undefined,
  pay: (runs: number) => void,
): Promise<Elsewhere> {
  const found = (playerId ? await roomsOf(rooms, playerId) : []).map((snapshot) => (
    { ...snapshot.room, isHost: isHost(snapshot, playerId), me: seatOf(snapshot, playerId)?.value }
  ));
  for (const { me } of found) for (const { tries } of Object.values(me?.results ?? {})) pay(tries);
  const runs = async function* () {
    for (const { code, me } of found) {
      if (!me) continue;
      for await (const run of runsOfMember(rooms.arcade.store, code, me.id)) {
        yield publishInRoom(run, me.name);
      }
    }
  };
  const listed = found.map(({ code, title, isHost, me }) => (
    { code, title, isHost, name: me?.name ?? null }
  ));
  return { rooms: listed.length > 0 ? listed : undefined, runs: runs() };
}

/** Erases a player from rooms and boards. A room goes too if it has no other host. */
export async function eraseEverywhere(rooms: Rooms, playerId: string): Promise<void> {
  const { store } = rooms.arcade;
  for (const code of await store.lastParts(roomKeys.hosting(playerId))) {
    const others = (hosts: string[]) => hosts.filter((host) => host !== playerId);
    const isIdle = !await rooms.find(code);
    await eraseRoom(store, code, ({ hosts }) => isIdle || others(hosts).length === 0);
    if (await rooms.find(code)) {
      await updateRoom(rooms, code, ({ hosts }) => ({ hosts: others(hosts) }));
    }
  }
  for (const code of await store.lastParts(roomKeys.joined(playerId))) {
    for await (const seat of store.scan(roomKeys.seat(code))) {
      if (seat.value.playerId === playerId) await removeMember(store, code, seat);
    }
  }
  await erasePlayer(store, playerId);
  await releaseDevices(store, playerId);
}

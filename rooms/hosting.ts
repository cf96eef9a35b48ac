// Making a room, and changing what its own record holds.

import type { PayForStorage } from "../leaderboard/capacity.ts";
import { refuseIfBanned, untilCommitted } from "../leaderboard/commits.ts";
import { digest, randomHex } from "../leaderboard/digest.ts";
import { cleanText } from "../leaderboard/names.ts";
import { findPlayer } from "../leaderboard/players.ts";
import { keys } from "../leaderboard/records.ts";
import type { Commit, Store } from "../leaderboard/store.ts";
import { addTo } from "../leaderboard/tally.ts";
import { ROOM_LIMITS } from "../protocol/heats.ts";
import { Problem } from "../protocol/problem.ts";
import type { RoomChange } from "../protocol/rooms.ts";
import { newCode } from "../leaderboard/codes.ts";
import { markChanged, type Room, ROOM_BYTES, roomKeys } from "./records.ts";
import type { Rooms } from "./rooms.ts";

const TURN_LIFE = { expireIn: 60_000 };

const cleanTitle = (typed: string) => cleanText(typed, "title", ROOM_LIMITS.titleLength);
const newHostKey = () => randomHex(16);

export async function createRoom(
  rooms: Rooms,
  playerId: string,
  typed: string,
  pay?: PayForStorage,
): Promise<Room> {
  const { store, now } = rooms.arcade;
  const title = cleanTitle(typed);
  refuseIfBanned(await findPlayer(store, playerId));
  return await untilCommitted(async () => {
    const turn = await store.get(roomKeys.turn(playerId));
    const made = (await roomsHostedBy(store, playerId)).filter(({ hosts }) =>
      hosts[0] === playerId
    );
    if (made.length >= ROOM_LIMITS.roomsPerHost) {
      const detail = `You can have ${ROOM_LIMITS.roomsPerHost} rooms at once. Erase one first.`;
      throw new Problem("room-limit", detail);
    }
    await pay?.(ROOM_BYTES);
    const room: Room = {
      code: newCode(),
      title,
      hostKey: newHostKey(),
      hosts: [playerId],
      locked: false,
      createdAt: now(),
      changedAt: now(),
      heatsMade: 0,
      heats: [],
    };
    const takeTurn = (commit: Commit) => commit.check(turn).set(turn.key, true, TURN_LIFE);
    return await addRoom(store, room, takeTurn) ? room : undefined;
  });
}

async function roomsHostedBy(store: Store, playerId: string): Promise<Room[]> {
  const codes = await store.lastParts(roomKeys.hosting(playerId));
  const found = await store.getMany(codes.map((code) => roomKeys.room(code)));
  return found.flatMap(({ value }) => value ?? []);
}

/** Answers false if the code is taken, or has yet to be cleared of an earlier room. */
export function addRoom(
  store: Store,
  room: Room,
  also?: (commit: Commit) => void,
): Promise<boolean> {
  return store.commit((commit) => {
    for (const key of [roomKeys.room(room.code), roomKeys.litter(room.code)]) {
      commit.check({ key, versionstamp: null });
    }
    write(commit, [], room);
    addTo(commit, keys.bytes(), ROOM_BYTES);
    also?.(commit);
  });
}

/** `change` may refuse by throwing, and is called again if another change came first. */
export function updateRoom(
  rooms: Rooms,
  code: string,
  change: (room: Room, now: number) => Partial<Room>,
): Promise<Room> {
  const { store, now } = rooms.arcade;
  return untilCommitted(async () => {
    const { room, seen } = await rooms.read(code);
    const next = { ...room, ...change(room, now()), changedAt: now() };
    return await store.commit((commit) => write(commit.check(seen), room.hosts, next))
      ? next
      : undefined;
  });
}

function write(commit: Commit, formerHosts: string[], room: Room): void {
  const { code, hosts } = room;
  markChanged(commit, code).set(roomKeys.room(code), room);
  for (const host of new Set(formerHosts).symmetricDifference(new Set(hosts))) {
    if (hosts.includes(host)) commit.set(roomKeys.hosting(host, code), true);
    else commit.delete(roomKeys.hosting(host, code));
  }
}

export function changeRoom(
  rooms: Rooms,
  code: string,
  hostId: string,
  { title, locked, newHostLink }: RoomChange,
): Promise<Room> {
  return updateRoom(rooms, code, (room) => ({
    title: title === undefined ? room.title : cleanTitle(title),
    locked: locked ?? room.locked,
    ...newHostLink && { hostKey: newHostKey(), hosts: [hostId] },
  }));
}

export async function becomeHost(
  rooms: Rooms,
  { code, hostKey, hosts }: Room,
  playerId: string,
  key: string,
): Promise<void> {
  if (hosts.includes(playerId)) return;
  // Digests are compared, so that the time taken tells nothing of the key.
  if (await digest(key) !== await digest(hostKey)) {
    throw new Problem(
      "not-host",
      "That host link is wrong, or has been replaced. Ask for it anew.",
    );
  }
  await updateRoom(rooms, code, ({ hosts: [maker, ...others] }) => (
    { hosts: [...new Set([maker, ...[...others, playerId].slice(1 - ROOM_LIMITS.hosts)])] }
  ));
}

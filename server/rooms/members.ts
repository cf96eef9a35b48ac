import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { Problem } from "../../protocol/problem.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { cleanName, plainName } from "../identity/names.ts";
import { randomBelow, randomHex } from "../store/digest.ts";
import { type Key, lastPartOf, type Stored } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { asHost } from "./hosting.ts";
import { markChanged, type Member, nameKey, roomKeys } from "./records.ts";
import { type Rooms, seatOf, type Snapshot } from "./rooms.ts";

const SEATS = Array.from({ length: ROOM_LIMITS.members }, (_, seat) => String(seat));

export interface Joined {
  member: Member;
  /** It is false for someone who was a member already. They keep the name that they have. */
  created: boolean;
}

export async function joinRoom(
  rooms: Rooms,
  caller: Caller,
  code: string,
  typed: string,
): Promise<Joined> {
  const { playerId } = caller;
  const name = cleanName(typed);
  return await rooms.store.transact(asPlayer(caller), async (tx) => {
    // This is read before the seats are, so that one player cannot take two at once.
    await tx.getMany([roomKeys.joined(playerId, code), nameKey(code, name)]);
    const snapshot = await rooms.read(code);
    const seated = seatOf(snapshot, playerId);
    if (seated) return { member: seated.value, created: false };
    if (snapshot.room.locked) {
      throw new Problem("locked", "The host has locked the door. Ask them to unlock it.");
    }
    tx.check(snapshot.seen);
    const member = { id: randomHex(6), playerId, name, joinedAt: tx.now, results: {} };
    await seatMember(tx, code, snapshot.seats, member);
    return { member, created: true };
  });
}

/** Answers with the key of the seat, which is one that is not among those `taken`. */
export async function seatMember(
  tx: Transaction,
  code: string,
  taken: { key: Deno.KvKey }[],
  member: Member,
): Promise<Key<Member>> {
  await claimName(tx, code, member.name);
  const free = [...new Set(SEATS).difference(new Set(taken.map(lastPartOf)))];
  if (free.length === 0) {
    const detail =
      `The room is full, with ${ROOM_LIMITS.members} members. Ask the host for a seat.`;
    throw new Problem("room-limit", detail);
  }
  const key = roomKeys.seat(code, free[randomBelow(free.length)]);
  tx.check({ key, value: null, versionstamp: null });
  tx.set(key, member);
  tx.set(roomKeys.joined(member.playerId, code), true);
  markChanged(tx, code);
  return key;
}

export async function renameMember(
  rooms: Rooms,
  caller: Caller,
  code: string,
  id: string,
  typed: string,
): Promise<Member> {
  const name = cleanName(typed);
  return await rooms.store.transact(asHost(caller, code), async (tx) => {
    const seat = seatWithId(await rooms.read(code), id);
    tx.check(seat);
    if (plainName(name) !== plainName(seat.value.name)) {
      tx.delete(nameKey(code, seat.value.name));
      await claimName(tx, code, name);
    }
    const member = { ...seat.value, name };
    tx.set(seat.key, member);
    markChanged(tx, code);
    return member;
  });
}

export function seatWithId({ seats }: Snapshot, id: string): Stored<Member> {
  const seat = seats.find(({ value }) => value.id === id);
  if (!seat) throw new Problem("not-found", "The room has no such member. They may have left.");
  return seat;
}

async function claimName(tx: Transaction, code: string, name: string): Promise<void> {
  if (await tx.get(nameKey(code, name))) {
    throw new Problem("name-taken", "Someone in this room has that name. Add a letter to yours.");
  }
  tx.set(nameKey(code, name), true);
}

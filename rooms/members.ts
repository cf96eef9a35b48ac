import { randomInt } from "node:crypto";
import type { PayForStorage } from "../leaderboard/capacity.ts";
import { refuseIfBanned, untilCommitted } from "../leaderboard/commits.ts";
import { digest, randomHex } from "../leaderboard/digest.ts";
import { cleanName, plainName } from "../leaderboard/names.ts";
import { keys } from "../leaderboard/records.ts";
import type { Key, Stored } from "../leaderboard/store.ts";
import { addTo } from "../leaderboard/tally.ts";
import { ROOM_LIMITS } from "../protocol/heats.ts";
import { Problem } from "../protocol/problem.ts";
import { markChanged, type Member, MEMBER_BYTES, roomKeys } from "./records.ts";
import { type Rooms, seatOf, type Snapshot } from "./rooms.ts";

const SEATS = Array.from({ length: ROOM_LIMITS.members }, (_, seat) => String(seat));

export interface Joined {
  member: Member;
  /** It is false for someone who was a member already. They keep the name that they have. */
  created: boolean;
}

export async function nameKey(code: string, name: string): Promise<Key<true>> {
  return roomKeys.name(code, await digest(plainName(name)));
}

export function joinRoom(
  rooms: Rooms,
  code: string,
  playerId: string,
  typed: string,
  pay?: PayForStorage,
): Promise<Joined> {
  const joinedAt = rooms.arcade.now();
  const member = { id: randomHex(6), playerId, name: cleanName(typed), joinedAt, results: {} };
  return seatMember(rooms, code, member, { pay });
}

/** A backup's members were let in once, and are not stopped at the door again. */
export async function seatMember(
  rooms: Rooms,
  code: string,
  member: Member,
  { restoring, pay }: { restoring?: boolean; pay?: PayForStorage },
): Promise<Joined> {
  const { store } = rooms.arcade;
  const { playerId } = member;
  const ownName = await nameKey(code, member.name);
  return await untilCommitted<Joined>(async () => {
    const [name, joined, player] = await store
      .getMany([ownName, roomKeys.joined(playerId, code), keys.player(playerId)]);
    const snapshot = await rooms.read(code);
    const seated = seatOf(snapshot, playerId);
    if (seated) return { member: seated.value, created: false };
    if (!restoring) refuseIfBanned(player.value);
    if (!restoring && snapshot.room.locked) {
      throw new Problem("locked", "The host has locked the door. Ask them to unlock it.");
    }
    if (name.value) throw nameTaken();
    const seat = roomKeys.seat(code, freeSeat(snapshot));
    await pay?.(MEMBER_BYTES);
    const committed = await store.commit((commit) => {
      commit.check(snapshot.seen, name, joined, { key: seat, versionstamp: null });
      markChanged(commit, code).set(seat, member).set(name.key, true).set(joined.key, true);
      addTo(commit, keys.bytes(), MEMBER_BYTES);
    });
    return committed ? { member, created: true } : undefined;
  });
}

export async function renameMember(
  rooms: Rooms,
  code: string,
  id: string,
  typed: string,
): Promise<Member> {
  const { store } = rooms.arcade;
  const name = cleanName(typed);
  const newKey = await nameKey(code, name);
  return await untilCommitted(async () => {
    const seat = seatWithId(await rooms.read(code), id);
    const oldKey = await nameKey(code, seat.value.name);
    const claim = await store.get(newKey);
    if (claim.value && plainName(name) !== plainName(seat.value.name)) throw nameTaken();
    const member = { ...seat.value, name };
    const committed = await store.commit((commit) =>
      markChanged(commit, code).check(seat, claim).set(seat.key, member).delete(oldKey)
        .set(newKey, true)
    );
    return committed ? member : undefined;
  });
}

export function seatWithId({ seats }: Snapshot, id: string): Stored<Member> {
  const seat = seats.find(({ value }) => value.id === id);
  if (!seat) throw new Problem("not-found", "The room has no such member. They may have left.");
  return seat;
}

function freeSeat({ seats }: Snapshot): string {
  const taken = new Set(seats.map(({ key }) => key.at(-1)));
  const free = SEATS.filter((seat) => !taken.has(seat));
  if (free.length > 0) return free[randomInt(free.length)];
  const detail = `The room is full, with ${ROOM_LIMITS.members} members. Ask the host for a seat.`;
  throw new Problem("room-limit", detail);
}

function nameTaken(): Problem {
  return new Problem("name-taken", "Someone in this room has that name. Add a letter to yours.");
}

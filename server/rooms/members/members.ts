// Joining a room, and changing a member's name, team or details.

import { areTeamsFixed, ROOM_LIMITS } from "../../../protocol/heats.ts";
import { MEMBER_DETAILS } from "../../../protocol/member-details.ts";
import { malformed, Problem } from "../../../protocol/problem.ts";
import type { MemberChange, Membership, NewMember } from "../../../protocol/rooms.ts";
import { asPlayer, type Caller } from "../../identity/actor.ts";
import { cleanText, plainName, wellFormedText } from "../../identity/names.ts";
import { digest, randomBelow, randomHex } from "../../store/digest.ts";
import { waitForJobs } from "../../store/jobs.ts";
import { type Key, lastPartOf } from "../../store/keys.ts";
import type { Transaction } from "../../store/transaction.ts";
import { asHost, writeRoom } from "../hosting.ts";
import { type Member, nameKey, type Room, roomKeys, roomSubject } from "../records.ts";
import { membersOf } from "../results/results.ts";
import { isHost, notMember, type Rooms, seatOf, seatWithId } from "../rooms.ts";
import { findSeat, type Snapshot } from "../snapshot.ts";
import { membershipOf } from "../views/view.ts";
import { changeSeat, writeSeat } from "./seats.ts";
import { deal, movesTo, teamNamed, teamsAt } from "./teams.ts";

const SEATS = Array.from({ length: ROOM_LIMITS.members }, (_, seat) => String(seat));
const FORMER_NAMES = 50;

export const cleanMemberName = (typed: string): string =>
  cleanText(typed, "name", ROOM_LIMITS.nameLength);
const hashOf = (name: string) => digest(plainName(name)).slice(0, 12);

export interface Joined {
  membership: Membership;
  /** False for someone who was a member already. They keep their name and their team. */
  created: boolean;
}

export function joinRoom(
  rooms: Rooms,
  caller: Caller,
  known: Room,
  asked: NewMember,
): Promise<Joined> {
  const [{ code }, { playerId }] = [known, caller];
  const name = cleanMemberName(asked.name);
  const isDealt = !asked.team && teamsAt(known).length > 0;
  const join = () =>
    rooms.store.transact(asPlayer(caller), async (tx) => {
      // These are read before the seats are, so that one player cannot take two at once, and two
      // cannot both find the same team smallest.
      await Promise.all([
        tx.getMany([roomKeys.joined(playerId, code), nameKey(code, name)]),
        isDealt && tx.get(roomKeys.version(code)),
        isDealt && waitForJobs(tx, roomSubject(code)),
      ]);
      const snapshot = await rooms.read(code);
      const { room } = snapshot;
      const seated = seatOf(snapshot, playerId);
      if (seated) return { membership: membershipOf(room, seated.value), created: false };
      if (room.locked && !isHost(snapshot, playerId)) {
        throw new Problem("locked", "The host has locked the door. Ask them to unlock it.");
      }
      if (isRetired(snapshot, name) && !await tx.get(nameKey(code, name))) {
        throw new Problem("bad-name", "The host has replaced that name in this room. Use another.");
      }
      tx.check(snapshot.seen);
      const id = randomHex(6);
      const moves = movesTo(room, {}, tx.now, firstTeam(snapshot, id, asked.team));
      const member = { id, playerId, name, joinedAt: tx.now, moves, results: {} };
      await seatMember(tx, code, snapshot.seats, member);
      return { membership: membershipOf(room, member), created: true };
    });
  return isDealt ? rooms.joinLocks.take(code, join) : join();
}

/** Whether a name was replaced by the host and its member has left, who may be trying it again. */
function isRetired({ room, seats }: Snapshot, name: string): boolean {
  return !!room.formerNames?.some(([member, hash]) =>
    hash === hashOf(name) && !findSeat(seats, member)
  );
}

function firstTeam(snapshot: Snapshot, id: string, chosen?: string): number | undefined {
  const { room } = snapshot;
  if (teamsAt(room).length === 0) return undefined;
  return chosen ? teamNamed(room, chosen).id : deal(room, membersOf(snapshot), [{ id }]).get(id);
}

/** Seats a member at random among the seats not `taken`, and returns the seat's key. */
export async function seatMember(
  tx: Transaction,
  code: string,
  taken: { key: Deno.KvKey }[],
  member: Member,
): Promise<Key<Member>> {
  await takeName(tx, code, member.name);
  const free = [...new Set(SEATS).difference(new Set(taken.map(lastPartOf)))];
  if (free.length === 0) {
    const detail =
      `The room is full, with ${ROOM_LIMITS.members} members. Ask the host for a seat.`;
    throw new Problem("room-limit", detail);
  }
  const key = roomKeys.seat(code, free[randomBelow(free.length)]);
  writeSeat(tx, { key, value: null, versionstamp: null }, member);
  tx.set(roomKeys.joined(member.playerId, code), true);
  return key;
}

/** A host may change anything, and a member their own team. */
export async function changeMember(
  rooms: Rooms,
  caller: Caller,
  code: string,
  id: string,
  { name, team, ...details }: MemberChange,
): Promise<Membership> {
  const noted = MEMBER_DETAILS.filter(({ name }) => details[name] !== undefined);
  const onlyTeam = name === undefined && noted.length === 0;
  if (onlyTeam && team === undefined) throw malformed("name", "it is missing");
  const known = await rooms.read(code);
  const isOwn = onlyTeam && !isHost(known, caller.playerId) &&
    seatOf(known, caller.playerId)?.value.id === id;
  return await rooms.store.transact(isOwn ? asPlayer(caller) : asHost(caller, code), async (tx) => {
    const snapshot = await rooms.readAfterJobs(tx, code);
    const { room } = snapshot;
    const seat = seatWithId(snapshot, id);
    tx.check(snapshot.seen);
    if (isOwn) refuseUnlessFreeToMove(room, seat.value, caller, team, tx.now);
    const change: Partial<Member> = {};
    if (name !== undefined) change.name = await rename(tx, room, seat.value, name);
    if (team !== undefined) {
      change.moves = movesTo(room, seat.value, tx.now, team ? teamNamed(room, team).id : undefined);
    }
    for (const { name, noun, maxLength } of noted) {
      change[name] = details[name]?.trim()
        ? wellFormedText(details[name], noun, maxLength)
        : undefined;
    }
    return membershipOf(room, changeSeat(tx, seat, change));
  });
}

function refuseUnlessFreeToMove(
  room: Room,
  member: Member,
  { playerId }: Caller,
  team: MemberChange["team"],
  now: number,
): void {
  if (member.playerId !== playerId) throw notMember();
  if (!team) throw malformed("team", { expected: "a team's name" });
  if (!areTeamsFixed(room, now)) return;
  const detail =
    "Teams are fixed during a heat or a cup, and while the door is locked. Ask the host to move you.";
  throw new Problem("wrong-stage", detail);
}

async function rename(
  tx: Transaction,
  room: Room,
  { id, name: old }: Member,
  typed: string,
): Promise<string> {
  const name = cleanMemberName(typed);
  if (plainName(name) === plainName(old)) return name;
  tx.delete(nameKey(room.code, old));
  await takeName(tx, room.code, name);
  const others = (room.formerNames ?? []).filter(([, hash]) => hash !== hashOf(name));
  const formerNames = [...others, [id, hashOf(old)] as [string, string]].slice(-FORMER_NAMES);
  await writeRoom(tx, { ...room, formerNames });
  return name;
}

/** The name, or else the name with a number that no member has. */
export async function freeName(tx: Transaction, code: string, name: string): Promise<string> {
  const stem = [...name].slice(0, ROOM_LIMITS.nameLength - " (999)".length).join("").trim();
  for (let free = name, number = 2;; free = `${stem} (${number++})`) {
    if (!(await tx.unchecked.get(nameKey(code, free))).value) return free;
  }
}

async function takeName(tx: Transaction, code: string, name: string): Promise<void> {
  if (await tx.get(nameKey(code, name))) {
    throw new Problem(
      "name-taken",
      "Someone in this room has that name, and no two can share one.",
    );
  }
  tx.set(nameKey(code, name), true);
}

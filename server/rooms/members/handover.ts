// What becomes of a player's rooms when they are merged into another, or erased.

import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { heatsAt } from "../../../protocol/heats.ts";
import { detailsOf } from "../../../protocol/member-details.ts";
import { Problem } from "../../../protocol/problem.ts";
import { runKeys } from "../../runs/records.ts";
import { type Job, type Pass, pass, startJob } from "../../store/jobs.ts";
import { lastPartOf, type Stored } from "../../store/keys.ts";
import type { Transaction } from "../../store/transaction.ts";
import { keepPilots } from "../bots/hand-ins.ts";
import { movingReviews } from "../class/handover.ts";
import { dropRoom, dropSeat, startRemoval } from "../erasure.ts";
import { addRoomRuns } from "../heats/runs.ts";
import { stopHosting, writeRoom } from "../hosting.ts";
import { type Member, type Room, roomKeys, roomSubject, SeatPair } from "../records.ts";
import { movingPlaces, SETTLE } from "../results/finals.ts";
import { seatOf } from "../rooms.ts";
import { findSeat, readSeats } from "../snapshot.ts";
import { MIRROR_BAN } from "./bans.ts";
import { changeSeat } from "./seats.ts";

/**
 * The passes that give a player's rooms and seats to an heir. With no heir they are given up, and a
 * room goes with its last host.
 */
export function leavingRooms(playerId: string, heirId?: string): Pass[] {
  return [
    pass(roomKeys.claiming(playerId), async (tx, batch) => {
      for (const { key } of batch) {
        const [seat] = await seatsOfMembers(tx, String(key[2]), [lastPartOf({ key })]);
        const claim = seat?.value.claim;
        if (!seat || claim?.playerId !== playerId) tx.delete(key);
        else changeSeat(tx, seat, { claim: heirId ? { ...claim, playerId: heirId } : undefined });
      }
    }),
    pass(roomKeys.hosting(playerId), async (tx, batch) => {
      for (const code of batch.map(lastPartOf)) await handOverRoom(tx, code, playerId, heirId);
    }),
    pass(roomKeys.joined(playerId), async (tx, batch) => {
      for (const code of batch.map(lastPartOf)) await handOverSeat(tx, code, playerId, heirId);
    }),
  ];
}

async function handOverRoom(
  tx: Transaction,
  code: string,
  playerId: string,
  heirId?: string,
): Promise<void> {
  const room = await tx.get(roomKeys.room(code));
  if (!room) return stopHosting(tx, playerId, code);
  const hosts = new Set(room.hosts.flatMap((host) => host === playerId ? heirId ?? [] : host));
  if (hosts.size > 0) await writeRoom(tx, { ...room, hosts: [...hosts] });
  else dropRoom(tx, room);
}

async function handOverSeat(
  tx: Transaction,
  code: string,
  playerId: string,
  heirId?: string,
): Promise<void> {
  const seats = await readSeats(tx.unchecked, code);
  const [seat, heirsSeat] = [playerId, heirId].map((id) => seatOf({ seats }, id));
  if (!seat) return tx.delete(roomKeys.joined(playerId, code));
  if (!heirId) return startRemoval(tx, { code, member: seat.value.id, how: "left" });
  if (heirsSeat) return startJoin(tx, { code, from: seat.value.id, to: heirsSeat.value.id });
  giveSeat(tx, code, seat, heirId);
}

export function giveSeat(
  tx: Transaction,
  code: string,
  seat: Stored<Member>,
  playerId: string,
): void {
  changeSeat(tx, seat, { playerId });
  tx.delete(roomKeys.joined(seat.value.playerId, code));
  tx.set(roomKeys.joined(playerId, code), true);
  if (seat.value.banned) startJob(tx, MIRROR_BAN, { playerId });
}

/** A round's moves belong to a seat, so a player whose seat was joined would lose the rest of theirs. */
export function refuseDuringLiveRound({ heats, title }: Room, now: number): void {
  if (!heatsAt(heats, now, "open").some(isLiveHeat)) return;
  const detail = `A live round is under way in “${title}”. Try again once it has ended.`;
  throw new Problem("wrong-stage", detail);
}

/** A merge joins the two players' seats in each room where both have one. */
export async function refuseMergeInLiveRound(
  tx: Transaction,
  from: string,
  to: string,
): Promise<void> {
  const [own, heirs] = await Promise
    .all([from, to].map((id) => tx.unchecked.lastParts(roomKeys.joined(id))));
  const keys = own.filter((code) => heirs.includes(code)).map((code) => roomKeys.room(code));
  for (const { value: room } of await tx.unchecked.getMany(keys)) {
    if (room) refuseDuringLiveRound(room, tx.now);
  }
}

export function startJoin(tx: Transaction, seats: SeatPair): void {
  startJob(tx, SETTLE, { code: seats.code });
  startJob(tx, JOIN_SEATS, seats);
}

/** Gives one member's runs, pilots, places and reviews to another, and then removes the first. */
export const JOIN_SEATS: Job<SeatPair> = {
  name: "join-seats",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code, from, to }) => [
    pass(roomKeys.played(code, from), async (tx, stubs) => {
      const [source, target] = await seatsOfMembers(tx, code, [from, to]);
      // If the host has removed either meanwhile, these runs go with them.
      if (!source || !target) return;
      tx.check(source);
      for (const { key } of stubs) tx.delete(key);
      const runs = await tx.unchecked.getMany(stubs.map((stub) => roomKeys.run(lastPartOf(stub))));
      addRoomRuns(tx, target, runs.flatMap(({ value }) => value ? { ...value, member: to } : []));
      tx.set(runKeys.moved(), true);
    }),
    pass(roomKeys.pilot(code, from), async (tx, pilots) => {
      const [source, target] = await seatsOfMembers(tx, code, [from, to]);
      if (!source || !target) return;
      await keepPilots(tx, target, pilots.map(({ value }) => value));
      tx.set(runKeys.moved(), true);
    }),
    movingPlaces(code, from, to),
    movingReviews(code, from, to),
  ],
  async finish(tx, { code, from, to }) {
    const [source, target] = await seatsOfMembers(tx, code, [from, to]);
    if (source && target) changeSeat(tx, target, inherited(target.value, source.value));
    if (!source) return;
    dropSeat(tx, code, source);
    tx.set(roomKeys.departure(code, from), { code, member: from, how: "joined", heir: to });
  },
  exported: SeatPair,
};

/** What a seat gains from one joined to it: missing details, and teams from before it had any. */
function inherited(own: Member, other: Member): Partial<Member> {
  const { moves = [] } = own;
  const earlier = other.moves?.filter(({ at }) => at < (moves[0]?.at ?? Infinity)) ?? [];
  return {
    ...detailsOf(own, other),
    ...earlier.length > 0 && { moves: [...earlier, ...moves] },
  };
}

async function seatsOfMembers(
  tx: Transaction,
  code: string,
  ids: string[],
): Promise<(Stored<Member> | undefined)[]> {
  const seats = await readSeats(tx.unchecked, code);
  return ids.map((id) => findSeat(seats, id));
}

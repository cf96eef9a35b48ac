// Erasing a room or a member. One commit hides it, and a job then clears what it held.

import * as v from "valibot";
import { Problem } from "../../protocol/problem.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { keepCard } from "../identity/kept-cards.ts";
import { playerKeys } from "../identity/records.ts";
import { runKeys } from "../runs/records.ts";
import { deleting, type Job, pass, startJob } from "../store/jobs.ts";
import { lastPartOf, type Stored } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { asHost, stopHosting } from "./hosting.ts";
import { writeSeat } from "./members/seats.ts";
import {
  Departure,
  markChanged,
  type Member,
  nameKey,
  type Room,
  roomKeys,
  roomSubject,
  type RunStub,
} from "./records.ts";
import { SETTLE, strikingOut } from "./results/finals.ts";
import { notMember, type Rooms, seatWithId } from "./rooms.ts";
import { findSeat, readSeats, type Snapshot } from "./snapshot.ts";

export function eraseRoom(store: Store, caller: Caller, code: string): Promise<void> {
  return store.transact(asHost(caller, code, { evenIfBanned: true }), async (tx) => {
    const room = await tx.get(roomKeys.room(code));
    if (room) dropRoom(tx, room);
  });
}

export function dropRoom(tx: Transaction, { code, hosts, resultsKey }: Room): void {
  tx.delete(roomKeys.room(code));
  markChanged(tx, code);
  if (resultsKey) tx.delete(roomKeys.shared(resultsKey));
  for (const host of hosts) stopHosting(tx, host, code);
  startJob(tx, CLEAR_ROOM, { code });
}

export const CLEAR_ROOM: Job<{ code: string }> = {
  name: "clear-room",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code }) => [
    pass(roomKeys.seat(code), async (tx, seats) => {
      for (const seat of seats) await unseat(tx, code, seat);
    }),
    deleting(roomKeys.news(code)),
    deleting(roomKeys.final(code)),
    deleting(roomKeys.departure(code)),
    deleting(roomKeys.task(code)),
    deleting(roomKeys.crew(code)),
    deleting(roomKeys.moves(code)),
    deleting(roomKeys.movesCount(code)),
  ],
  finish: (tx, { code }) => tx.delete(roomKeys.version(code)),
};

/**
 * Removes a member: they may leave, and a host may remove anyone. Only a host may `strike` a
 * member's places, and can do so even after the member has gone.
 */
export async function removeMember(
  rooms: Rooms,
  caller: Caller,
  code: string,
  id: string,
  strike = false,
): Promise<void> {
  const isOwn = !strike &&
    seatWithId(await rooms.read(code), id).value.playerId === caller.playerId;
  const how = strike ? "struck" : isOwn ? "left" : "removed";
  const actor = isOwn ? asPlayer(caller, { evenIfBanned: true }) : asHost(caller, code);
  await rooms.store.transact(actor, async (tx) => {
    const [snapshot, departure] = await Promise
      .all([rooms.readAfterJobs(tx, code), tx.get(roomKeys.departure(code, id.slice(0, 99)))]);
    const hasGone = departure && !findSeat(snapshot.seats, id);
    if (hasGone && (!strike || !hasPlaces(snapshot, id))) return;
    if (!hasGone) {
      const seat = seatWithId(snapshot, id);
      // The seat may just have passed to another player, and then the caller cannot give it up.
      if (isOwn && seat.value.playerId !== caller.playerId) throw notMember();
      if (isOwn) await refuseIfOnlyWayIn(tx, seat.value);
      tx.check(seat);
    }
    startRemoval(tx, { code, member: id, how });
  });
}

/** Leaving ends a card, and a player whom a host made may have no other way to their work. */
async function refuseIfOnlyWayIn(
  tx: Transaction,
  { card, agreedAt, playerId }: Member,
): Promise<void> {
  if (!card || agreedAt !== undefined) return;
  if ((await tx.get(playerKeys.devices(playerId)))?.recovery.length) return;
  const detail = "Leaving ends your card, which is your only way back to your work. To stop for " +
    "today, press “Not you?”. To leave for good, first get a recovery key under “You”.";
  throw new Problem("wrong-stage", detail);
}

function hasPlaces({ finals }: Snapshot, id: string): boolean {
  return finals.values().some(({ rows }) => rows.some(({ member }) => member === id));
}

const Removal = v.pick(Departure, ["code", "member", "how"]);

export function startRemoval(tx: Transaction, removal: v.InferOutput<typeof Removal>): void {
  startJob(tx, SETTLE, { code: removal.code });
  startJob(tx, REMOVE_MEMBER, removal);
}

export const REMOVE_MEMBER: Job<v.InferOutput<typeof Removal>> = {
  name: "remove-member",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code, member, how }) => how === "struck" ? [strikingOut(code, member)] : [],
  async finish(tx, removal) {
    const { code, member } = removal;
    const seat = findSeat(await readSeats(tx.unchecked, code), member);
    if (!seat) return;
    if (removal.how === "left") dropSeat(tx, code, seat);
    else await unseat(tx, code, seat);
    tx.set(roomKeys.departure(code, member), removal);
  },
  exported: Removal,
};

/** Drops a seat that its member has not chosen to give up. A player whom a host made keeps their card. */
async function unseat(tx: Transaction, code: string, seat: Stored<Member>): Promise<void> {
  const { playerId, card, agreedAt } = seat.value;
  dropSeat(tx, code, seat);
  if (card && agreedAt === undefined) await keepCard(tx, playerId, card);
}

/** Takes away a member's seat, name, results, pilots, runs and reviews. */
export function dropSeat(tx: Transaction, code: string, seat: Stored<Member>): void {
  const { id: member, name, playerId } = seat.value;
  writeSeat(tx, seat);
  tx.delete(nameKey(code, name));
  tx.delete(roomKeys.joined(playerId, code));
  startJob(tx, CLEAR_MEMBER, { code, member });
}

export const CLEAR_MEMBER: Job<{ code: string; member: string }> = {
  name: "clear-member",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code, member }) => [
    pass(roomKeys.played(code, member), deleteRuns),
    deleting(roomKeys.pilot(code, member)),
    deleting(roomKeys.review(code, member)),
  ],
};

async function deleteRuns(tx: Transaction, stubs: Stored<RunStub>[]): Promise<void> {
  const runIds = stubs.map(lastPartOf);
  for (const [i, { key, value: { at } }] of stubs.entries()) {
    tx.delete(key);
    tx.delete(roomKeys.run(runIds[i]));
    if (at) tx.delete(roomKeys.news(String(key[1]), at, runIds[i]));
  }
  const keys = stubs.flatMap(({ value: { fingerprint } }) =>
    fingerprint ? [runKeys.fingerprint(fingerprint)] : []
  );
  for (const { key, value: first } of await tx.unchecked.getMany(keys)) {
    if (first && typeof first !== "string" && runIds.includes(first.runId)) tx.delete(key);
  }
}

// The first commit of an erasure hides the room or the member, and a job then clears what they held.

import { dateOf } from "../../protocol/calendar.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { runKeys } from "../runs/records.ts";
import { type Job, pass, startJob } from "../store/jobs.ts";
import { lastPartOf, type Stored } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { asHost, stopHosting } from "./hosting.ts";
import {
  isIdle,
  markChanged,
  type Member,
  nameKey,
  type Room,
  roomKeys,
  roomSubject,
  type RunStub,
} from "./records.ts";
import { notMember, type Rooms, seatWithId } from "./rooms.ts";
import { writeSeat } from "./seats.ts";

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
    pass(roomKeys.seat(code), (tx, seats) => seats.forEach((seat) => dropSeat(tx, code, seat))),
    pass(roomKeys.news(code), (tx, news) => news.forEach(({ key }) => tx.delete(key))),
  ],
  finish: (tx, { code }) => tx.delete(roomKeys.version(code)),
};

/** A member may remove themselves, and a host anyone. */
export async function removeMember(
  rooms: Rooms,
  caller: Caller,
  code: string,
  id: string,
): Promise<void> {
  const isOwn = seatWithId(await rooms.read(code), id).value.playerId === caller.playerId;
  const actor = isOwn ? asPlayer(caller, { evenIfBanned: true }) : asHost(caller, code);
  await rooms.store.transact(actor, async (tx) => {
    const seat = (await rooms.read(code)).seats.find(({ value }) => value.id === id);
    // A seat that has just changed hands is no longer theirs to give up.
    if (isOwn && seat && seat.value.playerId !== caller.playerId) throw notMember();
    if (seat) dropSeat(tx, code, seat);
  });
}

/** Takes away a member's seat, name, results, pilots and runs. */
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
    pass(roomKeys.pilot(code, member), (tx, pilots) => pilots.forEach(({ key }) => tx.delete(key))),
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

/** Whichever instance comes first on a day does it. */
export async function eraseIdleRooms(store: Store): Promise<void> {
  const today = dateOf(store.now());
  if ((await store.get(roomKeys.swept())).value === today) return;
  let hasRooms = false;
  for await (const { key, value } of store.scan(roomKeys.room())) {
    hasRooms = true;
    if (!isIdle(value, store.now())) continue;
    await store.transact(AS_SERVER, async (tx) => {
      const room = await tx.get(key);
      if (room && isIdle(room, tx.now)) dropRoom(tx, room);
    });
  }
  if (hasRooms) await store.transact(AS_SERVER, (tx) => tx.set(roomKeys.swept(), today));
}

// A member suggests a shared level, and the host decides whether it becomes a heat.

import { Problem } from "../../../protocol/problem.ts";
import type { Offer } from "../../../protocol/rooms.ts";
import { asPlayer, type Caller } from "../../identity/actor.ts";
import { levelAsked } from "../../levels/catalogue.ts";
import { asHost } from "../hosting.ts";
import { type Rooms, seatOf, seatWithId } from "../rooms.ts";
import { changeSeat } from "./seats.ts";

/** A member has one offer at a time, so that nobody can flood the host's page. */
export async function offerLevel(
  rooms: Rooms,
  caller: Caller,
  code: string,
  member: string,
  levelId: string,
): Promise<Offer> {
  const { record: { game, id, design } } = await levelAsked(rooms.store, levelId);
  const offer = { game, id, name: design.name };
  await setOffer(rooms, caller, code, member, offer);
  return offer;
}

/** Sets a member's offer, or clears it if `offer` is absent. A host may clear one too. */
export async function setOffer(
  rooms: Rooms,
  caller: Caller,
  code: string,
  member: string,
  offer?: Offer,
): Promise<void> {
  const isOwn = offer || seatOf(await rooms.read(code), caller.playerId)?.value.id === member;
  await rooms.store.transact(isOwn ? asPlayer(caller) : asHost(caller, code), async (tx) => {
    const snapshot = await rooms.readAfterJobs(tx, code);
    const seat = seatWithId(snapshot, member);
    tx.check(snapshot.seen);
    if (isOwn && seat.value.playerId !== caller.playerId) {
      throw new Problem("not-member", "A member can offer a level only in their own name.");
    }
    if (seat.value.offer?.id !== offer?.id) changeSeat(tx, seat, { offer });
  });
}

// The one way to write a seat, which keeps the room's news and the index of claims in step with it.

import { type Entry, lastPartOf, type Stored } from "../../store/keys.ts";
import type { Transaction } from "../../store/transaction.ts";
import {
  cardHash,
  markChanged,
  type Member,
  type News,
  roomKeys,
  withoutBlanks,
} from "../records.ts";

/** Empties the seat if `member` is absent. The commit fails if `seat` is out of date. */
export function writeSeat(
  tx: Transaction,
  seat: Entry<Member>,
  member?: Member,
  run?: News["run"],
): void {
  const code = String(seat.key[1]);
  const claimKey = (each?: Member | null) =>
    each?.claim && roomKeys.claiming(each.claim.playerId, code, each.id);
  if (member && member.claim?.playerId === member.playerId) {
    member = { ...member, claim: undefined };
  }
  // A card that went with its seat to another player would give the host that player.
  if (member && seat.value && member.playerId !== seat.value.playerId) {
    member = { ...member, card: undefined };
  }
  if (seat.value?.card !== member?.card) {
    if (seat.value?.card) tx.delete(roomKeys.card(cardHash(seat.value.card)));
    if (member?.card) tx.set(roomKeys.card(cardHash(member.card)), code);
  }
  tx.check(seat);
  if (member) tx.set(seat.key, withoutBlanks(member));
  else tx.delete(seat.key);
  const [before, after] = [claimKey(seat.value), claimKey(member)];
  if (String(before) !== String(after)) {
    if (before) tx.delete(before);
    if (after) tx.set(after, true);
  }
  markChanged(tx, code, { seat: lastPartOf(seat), ...run && { run } });
}

export function changeSeat(tx: Transaction, seat: Stored<Member>, change: Partial<Member>): Member {
  const member = { ...seat.value, ...change };
  writeSeat(tx, seat, member);
  return member;
}

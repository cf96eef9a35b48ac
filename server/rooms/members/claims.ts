// Someone on a new device asks for their seat, and the host decides. Only the seat changes hands:
// the two devices stay two players, and neither gets the other's public runs, rooms or rights.

import { malformed, Problem } from "../../../protocol/problem.ts";
import type { Claim } from "../../../protocol/rooms.ts";
import { asPlayer, type Caller } from "../../identity/actor.ts";
import { plainName } from "../../identity/names.ts";
import { findPlayer } from "../../identity/player.ts";
import { randomBelow } from "../../store/digest.ts";
import { startJob } from "../../store/jobs.ts";
import type { Stored } from "../../store/keys.ts";
import type { Transaction } from "../../store/transaction.ts";
import { passOnTaskWork } from "../class/handover.ts";
import { asHost } from "../hosting.ts";
import { type Member, type Room, roomKeys } from "../records.ts";
import { type Rooms, seatOf, seatWithId } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { MIRROR_BAN } from "./bans.ts";
import { giveSeat, refuseDuringLiveRound, startJoin } from "./handover.ts";
import { cleanMemberName } from "./members.ts";
import { changeSeat } from "./seats.ts";

function seatClaimedBy({ seats }: Snapshot, playerId?: string): Stored<Member> | undefined {
  return seats.find(({ value: { claim } }) => claim && claim.playerId === playerId);
}

export function claimOf(snapshot: Snapshot, playerId?: string): Claim | undefined {
  const member = seatClaimedBy(snapshot, playerId)?.value;
  return member && { name: member.name, pin: member.claim!.pin };
}

/** A seat that moved would leave its player's work behind, and their card brings both. */
function refuseIfCarded({ name, card }: Member): void {
  if (!card) return;
  throw new Problem(
    "wrong-stage",
    `${name} has a card. Sign in with its code, which the host can read out.`,
  );
}

/** Asks for a seat by name. A seat keeps only its latest claim, and a player one in each room. */
export function claimSeat(
  rooms: Rooms,
  caller: Caller,
  code: string,
  typed: string,
): Promise<Claim> {
  const { playerId } = caller;
  const wanted = plainName(cleanMemberName(typed));
  return rooms.store.transact(asPlayer(caller), async (tx) => {
    const snapshot = await rooms.read(code);
    const seat = snapshot.seats.find(({ value }) => plainName(value.name) === wanted);
    if (!seat) {
      throw new Problem(
        "not-found",
        "Nobody in this room has that name. Ask the host how yours is spelt.",
      );
    }
    if (seat.value.playerId === playerId) {
      throw new Problem("wrong-stage", "That seat is yours already.");
    }
    refuseIfCarded(seat.value);
    const earlier = seatClaimedBy(snapshot, playerId);
    if (earlier === seat) return claimOf(snapshot, playerId)!;
    if (earlier) changeSeat(tx, earlier, { claim: undefined });
    const pin = String(1000 + randomBelow(9000));
    changeSeat(tx, seat, { claim: { playerId, pin } });
    return { name: seat.value.name, pin };
  });
}

/** Gives a seat to its claimant. If they have taken another seat meanwhile, the two are joined. */
export function grantClaim(
  rooms: Rooms,
  caller: Caller,
  code: string,
  id: string,
  pin: string,
): Promise<void> {
  return onSeats(rooms, caller, code, async (tx, snapshot) => {
    const seat = seatWithId(snapshot, id);
    const { claim } = seat.value;
    if (claim?.pin !== pin) {
      throw new Problem("wrong-stage", "That request has been answered or replaced. Look again.");
    }
    refuseIfCarded(seat.value);
    if ((await findPlayer(tx.unchecked, claim.playerId))?.banned) {
      throw new Problem(
        "wrong-stage",
        "That device is banned from this site, and cannot have a seat.",
      );
    }
    const own = seatOf(snapshot, claim.playerId);
    if (own) return startJoining(tx, snapshot.room, seat, own, claim.playerId);
    tx.check({ key: roomKeys.joined(claim.playerId, code), value: null, versionstamp: null });
    giveSeat(tx, code, seat, claim.playerId);
    passOnTaskWork(tx, snapshot.room, seat.value.playerId, id);
  });
}

export function refuseClaim(rooms: Rooms, caller: Caller, code: string, id: string): Promise<void> {
  return onSeats(rooms, caller, code, (tx, snapshot) => {
    changeSeat(tx, seatWithId(snapshot, id), { claim: undefined });
  });
}

/**
 * Joins two seats into one, with the first's name. It goes to the player who joined later, who is
 * taken to be on the new device.
 */
export function joinSeats(
  rooms: Rooms,
  caller: Caller,
  code: string,
  ids: [string, string],
): Promise<void> {
  if (ids[0] === ids[1]) throw malformed("member", { expected: "another member" });
  return onSeats(rooms, caller, code, (tx, snapshot) => {
    const [kept, other] = ids.map((id) => seatWithId(snapshot, id));
    const later = other.value.joinedAt >= kept.value.joinedAt ? other : kept;
    startJoining(tx, snapshot.room, kept, other, later.value.playerId);
  });
}

/**
 * Starts joining two seats. `playerId` gets `kept`, and the other player holds `other` until the
 * job removes it. A seat with a card is always the one that is kept, and stays its player's.
 */
function startJoining(
  tx: Transaction,
  room: Room,
  kept: Stored<Member>,
  other: Stored<Member>,
  playerId: string,
): void {
  refuseDuringLiveRound(room, tx.now);
  if (other.value.card && !kept.value.card) [kept, other] = [other, kept];
  if (kept.value.card) playerId = kept.value.playerId;
  const loser = [kept, other].find(({ value }) => value.playerId !== playerId)!.value.playerId;
  changeSeat(tx, kept, { playerId });
  changeSeat(tx, other, { playerId: loser });
  passOnTaskWork(tx, room, loser, kept.value.id);
  startJoin(tx, { code: room.code, from: other.value.id, to: kept.value.id });
  if (kept.value.banned || other.value.banned) startJob(tx, MIRROR_BAN, { playerId });
}

function onSeats(
  rooms: Rooms,
  caller: Caller,
  code: string,
  work: (tx: Transaction, snapshot: Snapshot) => Promise<void> | void,
): Promise<void> {
  return rooms.store.transact(asHost(caller, code), async (tx) => {
    await work(tx, await rooms.readAfterJobs(tx, code));
  });
}

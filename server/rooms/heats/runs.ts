// A heat's tickets and runs. They are kept apart from the public ones, so no board can show them.

import { heatCourse } from "../../../game/course.ts";
import type { Inputs } from "../../../game/replay.ts";
import { isLiveHeat, isPlayedByHand } from "../../../protocol/heat-kinds.ts";
import { GRACE_MS, isNoFinish, stageOf } from "../../../protocol/heats.ts";
import { malformed, Problem } from "../../../protocol/problem.ts";
import type { ScoreRequest, TicketRequest } from "../../../protocol/requests.ts";
import type { PublicRun, Receipt, Ticket } from "../../../protocol/responses.ts";
import type { Claims } from "../../../protocol/ticket.ts";
import type { Arcade } from "../../boards/arcade.ts";
import { publish } from "../../boards/runs.ts";
import { betterThan } from "../../boards/standings.ts";
import type { Sender } from "../../identity/actor.ts";
import { levelPlayed, refuseUnlessUnderWay, wholeCourse } from "../../levels/catalogue.ts";
import { type Accepted, acceptRun, type Destination } from "../../runs/accept.ts";
import { countPlay } from "../../runs/activity.ts";
import { courseOfRun } from "../../runs/courses.ts";
import { fingerprintOf } from "../../runs/fingerprints.ts";
import { unpackInputs } from "../../runs/packed-inputs.ts";
import { bytesOf, RUN_ID_PATTERN } from "../../runs/records.ts";
import { issueTickets } from "../../runs/tickets.ts";
import type { Stored } from "../../store/keys.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { writeSeat } from "../members/seats.ts";
import { type FinalResult, type Member, roomKeys, type RoomRun } from "../records.ts";
import { amendFinal } from "../results/finals.ts";
import { graderFor, rowsOf, withRun } from "../results/results.ts";
import { notMember, refuseOutsider, type Rooms, seatOf } from "../rooms.ts";
import { findSeat, type Snapshot } from "../snapshot.ts";
import { heatNumbered } from "./heats.ts";

export async function issueHeatTickets(
  arcade: Arcade,
  snapshot: Snapshot,
  playerId: string,
  asked: TicketRequest,
  count: number,
): Promise<Ticket[]> {
  if (!seatOf(snapshot, playerId)) throw notMember();
  if (asked.heat === undefined) throw malformed("heat", "it is missing");
  const planned = heatNumbered(snapshot.room, asked.heat);
  const { heat, game, mode, seed } = planned;
  if (asked.game !== game || asked.mode !== mode) {
    throw new Problem("malformed", `Fix "game" and "mode": heat ${heat} is ${game} ${mode}.`);
  }
  if (!isPlayedByHand(planned)) {
    const detail = isLiveHeat(planned)
      ? "That heat is live, and takes no tickets. Play it from the room's page."
      : "That heat is for bots. Hand one in from the lab.";
    throw new Problem("wrong-stage", detail);
  }
  const stage = stageOf(planned, arcade.now());
  if (stage !== "open") {
    const detail = stage === "coming" ? "That heat has not opened yet." : "That heat has closed.";
    throw new Problem("wrong-stage", detail);
  }
  const allowance = { evenIfWithdrawn: true };
  const course = heatCourse(await wholeCourse(arcade.store, courseOfRun(planned), allowance));
  return await issueTickets(arcade, playerId, course, count, {
    room: snapshot.room.code,
    heat,
    seed,
  });
}

export function submitToHeat(
  arcade: Arcade,
  rooms: Rooms,
  sender: Sender,
  submission: ScoreRequest,
): Promise<Accepted> {
  return acceptRun(arcade, sender, submission, (claims) => inHeat(rooms, claims));
}

async function inHeat(rooms: Rooms, claims: Claims): Promise<Destination<RoomRun>> {
  const { runId, room: code = "", heat = 0 } = claims;
  let snapshot = await rooms.read(code);
  let tries = 0;
  let final: FinalResult | null;
  const { settings } = heatNumbered(snapshot.room, heat);
  const level = await levelPlayed(rooms.store, claims.mode);
  return {
    settings,
    shared: level?.record,
    key: roomKeys.run(runId),

    async admit(tx, playerId, { at, beganAt }) {
      if (tries++ > 0) snapshot = await rooms.read(code);
      // The heat must be neither cancelled nor erased when the run is stored.
      tx.check(snapshot.seen);
      final = await tx.get(roomKeys.final(code, heat));
      const seat = seatOf(snapshot, playerId);
      if (!seat) throw notMember();
      if (level?.state === "hidden") {
        refuseUnlessUnderWay(level, beganAt, seat.value.results[heat]?.best?.at);
      }
      if (stageOf(heatNumbered(snapshot.room, heat), at) === "closed") {
        const detail = `The run is late: it came over ${GRACE_MS / 1000} s after its heat closed.`;
        throw new Problem("late", detail);
      }
    },

    keep(tx, playerId, played) {
      if (isNoFinish(unpackInputs(played.inputs))) {
        throw new Problem("no-score", "No button was pressed. In a heat, that is no finish.");
      }
      const seat = seatOf(snapshot, playerId)!;
      const run = { ...played, code, heat, member: seat.value.id, ...settings && { settings } };
      const member = addRoomRuns(tx, seat, [run], { isLive: true });
      const { room } = snapshot;
      if (final) amendFinal(tx, final, rowsOf(room, heatNumbered(room, heat), [member]));
      countPlay(tx, run, "rooms");
      return run;
    },

    receiptFor: async (run) => receiptFor(await rooms.read(code), run),
  };
}

/** Stores runs that are new to a member, and adds them to their results. `isLive` takes one run. */
export function addRoomRuns(
  tx: Transaction,
  seat: Stored<Member>,
  runs: RoomRun[],
  { isLive = false } = {},
): Member {
  const results = { ...seat.value.results };
  for (const run of runs) {
    const { id, code, heat, member } = run;
    const stub = roomKeys.played(code, member, id);
    results[heat] = withRun(results[heat], run);
    tx.set(roomKeys.run(id), run);
    tx.remember([{ key: stub, value: null, versionstamp: null }]);
    tx.set(stub, { bytes: bytesOf(run), fingerprint: fingerprintOf(run), at: run.at });
  }
  const [news] = isLive
    ? runs.map(({ id, at, heat }) => ({ id, at, heat, result: results[heat] }))
    : [];
  const member = { ...seat.value, results };
  writeSeat(tx, seat, member, news);
  return member;
}

function receiptFor(snapshot: Snapshot, run: RoomRun): Receipt {
  const own = findSeat(snapshot.seats, run.member)?.value.results[run.heat];
  if (!own?.best) throw notMember();
  const { id: runId, score } = own.best;
  // Counting is cheaper than putting the whole heat in order.
  const grade = graderFor(run);
  const grades = snapshot.seats.flatMap(({ value }) =>
    !value.banned && value.results[run.heat]?.best || []
  )
    .map((best) => grade(best.score) - grade(score));
  const total = grades.length;
  const rank = 1 + grades.filter((gap) => gap < 0).length;
  const worse = grades.filter((gap) => gap > 0).length;
  const by = courseOfRun(run).rankings[0].id;
  return {
    runId: run.id,
    score: run.score,
    ranks: [{
      by,
      period: "heat",
      runId,
      score,
      rank,
      total,
      betterThan: betterThan(worse, total),
    }],
    personalBest: runId === run.id,
    listed: false,
  };
}

/** The member's id stands in for the player's, which would tie this name to their public one. */
export function publishInRoom(run: RoomRun, name: string): PublicRun {
  const { code: room, heat, settings, tournament } = run;
  const shown = publish({ ...run, playerId: run.member, bot: tournament && true }, name);
  // An error may quote the pilot's code, which is not for the whole room to read.
  const noScore = tournament?.error ? "The pilot stopped with an error." : tournament?.failure;
  // Where the tick of an error is not known, the last press is the last sign of the pilot.
  const lastTick = tournament?.error
    ? tournament.lastTick ?? shown.inputs.at(-1)?.[0] ?? 0
    : undefined;
  return {
    ...shown,
    room,
    heat,
    settings,
    noScore,
    lastTick,
    crew: run.crew && { hand: run.crew.hand },
  };
}

/** Finds a run from a room. Throws if the viewer is neither a host nor a member there. */
export async function findRoomRun(
  rooms: Rooms,
  id: string,
  viewerId?: string,
): Promise<PublicRun | undefined> {
  const run = RUN_ID_PATTERN.test(id) && (await rooms.store.get(roomKeys.run(id))).value;
  const snapshot = run && await rooms.find(run.code);
  const seat = snapshot && findSeat(snapshot.seats, run.member);
  if (!seat) return undefined;
  refuseOutsider(snapshot, viewerId);
  const shown = publishInRoom(run, seat.value.name);
  return run.crew
    ? { ...shown, crew: { hand: run.crew.hand, hands: await handsWith(rooms, snapshot, run) } }
    : shown;
}

/** All the hands of a run's crew. One who has gone, or who never moved, has no name. */
async function handsWith(
  rooms: Rooms,
  { seats }: Snapshot,
  { code, heat, crew }: RoomRun,
): Promise<{ name: string; inputs: Inputs }[]> {
  const { value: round } = await rooms.store.get(roomKeys.crew(code, heat, crew!.id));
  if (!round) throw new Problem("not-found", "The rest of that crew's round is missing.");
  const names: string[] = [];
  await Promise.all(seats.map(async ({ value: { name, results } }) => {
    const other = results[heat]?.best && await rooms.run(results[heat].best.id);
    if (other?.crew?.id === round.id) names[other.crew.hand] = name;
  }));
  return round.hands.map((packed, i) => ({ name: names[i] ?? "", inputs: unpackInputs(packed) }));
}

/** All of a member's runs, a few at a time. */
export async function* runsOfMember(
  store: Store,
  code: string,
  id: string,
): AsyncGenerator<RoomRun> {
  const ids = await store.lastParts(roomKeys.played(code, id));
  for await (const run of store.each(ids.map((id) => roomKeys.run(id)))) if (run) yield run;
}

// A heat's tickets and runs. They are kept apart from the public ones, so no board can show them.

import { heatCourse } from "../game/course.ts";
import { countPlay } from "../leaderboard/activity.ts";
import { bytesOf, type PayForStorage } from "../leaderboard/capacity.ts";
import { fingerprintOf, refuseIfBanned, untilCommitted } from "../leaderboard/commits.ts";
import { courseOfRun } from "../leaderboard/courses.ts";
import { copied, judge, refuseIfAnother } from "../leaderboard/judge.ts";
import { keys } from "../leaderboard/records.ts";
import { publish, RUN_ID_PATTERN } from "../leaderboard/runs.ts";
import { betterThan } from "../leaderboard/standings.ts";
import type { Commit, Store, Stored } from "../leaderboard/store.ts";
import type { Submitted } from "../leaderboard/submit.ts";
import { addTo } from "../leaderboard/tally.ts";
import { issueTickets, readOwnTicket, type Sender } from "../leaderboard/tickets.ts";
import { GRACE_MS, stageOf } from "../protocol/heats.ts";
import { malformed, Problem } from "../protocol/problem.ts";
import type { ScoreRequest, TicketRequest } from "../protocol/requests.ts";
import type { PublicRun, Receipt, Ticket } from "../protocol/responses.ts";
import { heatNumbered } from "./heats.ts";
import { markChanged, type Member, roomKeys, type RoomRun } from "./records.ts";
import { resultsOf, withRun } from "./results.ts";
import { notMember, refuseOutsider, type Rooms, seatOf, type Snapshot } from "./rooms.ts";

export function issueHeatTickets(
  { arcade }: Rooms,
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
  const stage = stageOf(planned, arcade.now());
  if (stage !== "open") {
    const detail = stage === "coming" ? "That heat has not opened yet." : "That heat has closed.";
    throw new Problem("wrong-stage", detail);
  }
  const course = heatCourse(courseOfRun(planned));
  return issueTickets(arcade, playerId, course, count, { room: snapshot.room.code, heat, seed });
}

export async function submitToHeat(
  rooms: Rooms,
  sender: Sender,
  submission: ScoreRequest,
  pay?: PayForStorage,
): Promise<Submitted> {
  const { store, now } = rooms.arcade;
  // The time is taken first, so that a busy server makes nobody late.
  const at = now();
  const { claims, allowed } = await readOwnTicket(rooms.arcade, sender, submission.ticket);
  const { runId: id, playerId, room: code = "", heat = 0, game, mode, seed, rulesVersion } = claims;
  let [snapshot] = await Promise.all([rooms.read(code), allowed]);
  const planned = heatNumbered(snapshot.room, heat);
  const custom = planned.settings && { settings: planned.settings };
  const judged = judge(courseOfRun(claims), { ...claims, ...custom }, submission, at);
  const fingerprint = await fingerprintOf({ ...claims, inputs: judged.inputs });

  const { stored, created } = await untilCommitted(async () => {
    const seat = seatOf(snapshot, playerId);
    if (!seat) throw notMember();
    const [first, player, inRoom, inPublic] = await store.getMany([
      roomKeys.run(id),
      keys.player(playerId),
      roomKeys.fingerprint(code, fingerprint ?? ""),
      keys.fingerprint(fingerprint ?? ""),
    ]);
    if (first.value) return { stored: first.value, created: false };
    refuseIfBanned(player.value);
    if (stageOf(planned, at) === "closed") {
      const detail = `The run is late: it came over ${GRACE_MS / 1000} s after its heat closed.`;
      throw new Problem("late", detail);
    }
    if (judged.fault) throw judged.fault;
    const member = seat.value.id;
    if ((inRoom.value ?? member) !== member || (inPublic.value ?? playerId) !== playerId) {
      throw copied();
    }
    const run = {
      id,
      code,
      heat,
      member,
      game,
      mode,
      seed,
      rulesVersion,
      ...custom,
      at,
      ...judged,
    };
    await pay?.(bytesOf(run));
    const also = (commit: Commit) =>
      countPlay(commit.check(first, ...fingerprint ? [inRoom] : []), run, "rooms");
    if (await addRoomRun(store, seat, run, also)) return { stored: run, created: true };
    snapshot = await rooms.read(code);
  });
  refuseIfAnother(stored, judged);
  return { receipt: receiptFor(await rooms.read(code), stored), created };
}

/** Answers false if the seat has changed, or whatever `also` checks. */
export async function addRoomRun(
  store: Store,
  seat: Stored<Member>,
  run: RoomRun,
  also: (commit: Commit) => unknown,
): Promise<boolean> {
  const { id, code, heat, member } = run;
  const { results } = seat.value;
  const fingerprint = await fingerprintOf(run);
  return await store.commit((commit) => {
    markChanged(commit, code).check(seat)
      .set(seat.key, {
        ...seat.value,
        results: { ...results, [heat]: withRun(results[heat], run) },
      })
      .set(roomKeys.run(id), run)
      .set(roomKeys.played(code, member, id), { bytes: bytesOf(run), fingerprint });
    if (fingerprint) commit.set(roomKeys.fingerprint(code, fingerprint), member);
    addTo(commit, keys.bytes(), bytesOf(run));
    also(commit);
  });
}

function receiptFor(snapshot: Snapshot, run: RoomRun): Receipt {
  const entries = resultsOf(snapshot).entries.get(run.heat) ?? [];
  const own = entries.find(({ member }) => member === run.member);
  if (!own) throw notMember();
  const { rank, runId, score } = own;
  const total = entries.length;
  const worse = entries.filter((other) => other.rank > rank).length;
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
  const { code: room, heat, settings } = run;
  return { ...publish({ ...run, playerId: run.member }, name), room, heat, settings };
}

/** Refuses anyone who is not of the run's room. */
export async function findRoomRun(
  rooms: Rooms,
  id: string,
  viewerId?: string,
): Promise<PublicRun | undefined> {
  const run = RUN_ID_PATTERN.test(id) && (await rooms.arcade.store.get(roomKeys.run(id))).value;
  const snapshot = run && await rooms.find(run.code);
  const seat = snapshot && snapshot.seats.find(({ value }) => value.id === run.member);
  if (!seat) return undefined;
  refuseOutsider(snapshot, viewerId);
  return publishInRoom(run, seat.value.name);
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

// Ends a live round: seals it, stores its results, and says so. Each step can be taken again, by any
// process, and changes nothing the second time.

import { byWorld, type Track } from "../../../game/together/tracks.ts";
import { isNoFinish, timeOf } from "../../../protocol/heats.ts";
import { CLOCK_SLACK_TICKS, tickAt } from "../../../protocol/live-clock.ts";
import { countPlay } from "../../runs/activity.ts";
import { recordFingerprints } from "../../runs/fingerprints.ts";
import { packInputs } from "../../runs/packed-inputs.ts";
import type { Database } from "../../store/database.ts";
import { digest } from "../../store/digest.ts";
import type { Stored } from "../../store/keys.ts";
import { inSlice } from "../../store/slices.ts";
import { AS_SERVER, type Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { closing, rescheduled } from "../heats/heats.ts";
import { addRoomRuns } from "../heats/runs.ts";
import { writeRoom } from "../hosting.ts";
import { type LiveHeat, type Member, roomKeys, type RoomRun, withoutBlanks } from "../records.ts";
import { amendFinal } from "../results/finals.ts";
import { rowsOf } from "../results/results.ts";
import { Rooms } from "../rooms.ts";
import { findSeat, type Snapshot } from "../snapshot.ts";
import { deleteMoves, liveHeatIn, mergeTracks, readMoves, type RoundId } from "./moves.ts";
import { judgeWorld, roundOf } from "./verdict.ts";

/** Each run checks its seat, and the rest of a commit's checks are for the room and the result. */
const RUNS_AT_ONCE = 6;
/** A page that was asleep at the end can fetch the moves for at least this long. */
const KEPT_MS = 2 * 60_000;

export async function settleRound(rooms: Rooms, at: RoundId): Promise<void> {
  const heat = await changeRound(
    rooms.store,
    at,
    (heat, now) =>
      heat.round
        ? heat
        : { ...closing(heat, Math.min(now, heat.closesAt!)), live: true, round: "sealed" },
  );
  if (heat?.round !== "sealed") return;
  const runs = await storeCrews(rooms.store, at, heat);
  for (let i = 0; i < runs.length; i += RUNS_AT_ONCE) {
    await rooms.store.transact(
      AS_SERVER,
      (tx) => storeRuns(tx, rooms, at, runs.slice(i, i + RUNS_AT_ONCE)),
    );
  }
  await changeRound(
    rooms.store,
    at,
    (heat) => heat.round === "stored" ? heat : { ...heat, round: "stored" },
  );
}

function changeRound(
  store: Store,
  { code, id }: RoundId,
  change: (heat: LiveHeat, now: number) => LiveHeat,
): Promise<LiveHeat | undefined> {
  return store.transact(AS_SERVER, async (tx) => {
    const room = await tx.get(roomKeys.room(code));
    const old = room && liveHeatIn(room, id);
    if (!old) return undefined;
    const heat = change(old, tx.now);
    const heats = rescheduled(room.heats.map((each) => each === old ? heat : each), tx.now);
    if (heat !== old) await writeRoom(tx, { ...room, heats });
    return heat;
  });
}

/** Replays every world, stores those of crews, and returns the runs that have earned a place. */
async function storeCrews(store: Store, at: RoundId, heat: LiveHeat): Promise<RoomRun[]> {
  const { code } = at;
  const { game, mode, seed, settings, rulesVersion, heat: number } = heat;
  const tracks = new Map<string, Track>();
  mergeTracks(tracks, (await readMoves(store, at)).tracks);
  const round = await roundOf(store, heat);
  const lastTick = tickAt(heat, heat.closesAt!) + CLOCK_SLACK_TICKS;
  const runs: RoomRun[] = [];
  for (const world of byWorld([...tracks.values()], !!heat.crew)) {
    const { endsAt, score, inputs } = await inSlice(() => judgeWorld(heat, round, world));
    if (!score || endsAt > lastTick || inputs.every(isNoFinish)) continue;
    const [hands, id] = [inputs.map(packInputs), world[0].crew];
    if (heat.crew) {
      await store.transact(AS_SERVER, async (tx) => {
        const key = roomKeys.crew(code, number, id);
        const [room, known] = await tx.getMany([roomKeys.room(code), key]);
        if (room && !known) tx.set(key, { code, heat: number, id, mode, seed, score, hands });
      });
    }
    for (const [hand, { member }] of world.entries()) {
      if (isNoFinish(inputs[hand])) continue;
      const own = {
        id: digest(`${code} ${at.id} ${member}`).slice(0, 20),
        member,
        inputs: hands[hand],
      };
      const dealt = { code, heat: number, game, mode, seed, settings, rulesVersion };
      runs.push(
        withoutBlanks({
          ...own,
          ...dealt,
          score,
          at: heat.closesAt!,
          crew: heat.crew && { id, hand },
        }),
      );
    }
  }
  return runs;
}

/** A member who has gone or been banned gets no run. */
async function storeRuns(
  tx: Transaction,
  rooms: Rooms,
  { code, id }: RoundId,
  runs: RoomRun[],
): Promise<void> {
  const snapshot = await rooms.find(code);
  const heat = snapshot && liveHeatIn(snapshot.room, id);
  if (!heat) return;
  tx.check(snapshot.seen);
  const final = await tx.get(roomKeys.final(code, heat.heat));
  const bySeat = new Map<Stored<Member>, RoomRun>();
  for (const run of runs) {
    const seat = await seatFor(tx.unchecked, snapshot, run.member);
    if (seat && !seat.value.banned && !seat.value.results[run.heat]) {
      bySeat.set(seat, { ...run, member: seat.value.id });
    }
  }
  const fresh = Array.from(bySeat, ([seat, run]) => ({ seat, run }));
  const members = fresh.map(({ run, seat }) => addRoomRuns(tx, seat, [run]));
  for (const { run } of fresh) countPlay(tx, run, "rooms");
  await recordFingerprints(
    tx,
    fresh.map(({ run, seat }) => ({ ...run, playerId: seat.value.playerId })),
  );
  if (final) amendFinal(tx, final, rowsOf(snapshot.room, heat, members));
}

/** A member's seat, or the one that it has been joined to during the round. */
async function seatFor(
  store: Database,
  { room, seats }: Snapshot,
  member: string,
): Promise<Stored<Member> | undefined> {
  return findSeat(seats, member) ??
    findSeat(seats, (await store.get(roomKeys.departure(room.code, member))).value?.heir);
}

/** Settles the rounds that everyone has walked away from, and deletes the moves of old ones. */
export async function tendRounds(store: Store): Promise<void> {
  const rooms = new Rooms(store);
  for await (const { key } of store.scan(roomKeys.movesCount())) {
    const at = { code: String(key[1]), id: String(key[2]) };
    const { value: room } = await store.get(roomKeys.room(at.code));
    const heat = room && liveHeatIn(room, at.id);
    if (heat && store.now() < timeOf(heat.closesAt) + KEPT_MS) continue;
    await settleRound(rooms, at);
    await deleteMoves(store, at);
  }
}

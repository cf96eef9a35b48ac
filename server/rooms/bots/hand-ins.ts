// The pilots that members hand in. The server keeps their code, and never runs it.

import { isBotHeat } from "../../../protocol/heat-kinds.ts";
import { heatsAt, stageOf } from "../../../protocol/heats.ts";
import { USUAL_LANGUAGE } from "../../../protocol/pilots.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { HandIn, NewHandIn, OpenBotHeats } from "../../../protocol/tournaments.ts";
import { asPlayer, type Caller } from "../../identity/actor.ts";
import type { Stored } from "../../store/keys.ts";
import type { Transaction } from "../../store/transaction.ts";
import { heatNumbered, levelOfHeat } from "../heats/heats.ts";
import { changeSeat } from "../members/seats.ts";
import { roomRecordsOf } from "../of-player.ts";
import {
  type BotHeat,
  type Heat,
  isUnscored,
  type Member,
  type Room,
  roomKeys,
  type StoredPilot,
} from "../records.ts";
import { notMember, refuseUnlessHost, type Rooms, seatOf, seatWithId } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { planOf } from "../views/view.ts";
import { withPilot } from "./bot-results.ts";

export function botHeatNumbered(room: Room, number: number | string): BotHeat {
  const heat = heatNumbered(room, number);
  if (!isBotHeat(heat)) {
    throw new Problem("wrong-stage", "That heat is for people, and takes no bots.");
  }
  return heat;
}

/** Saves a member's pilot. Handing in the same code again keeps its first time. */
export function handIn(
  rooms: Rooms,
  caller: Caller,
  code: string,
  number: string,
  { source, language }: NewHandIn,
): Promise<{ held: HandIn; created: boolean }> {
  return rooms.store.transact(asPlayer(caller), async (tx) => {
    const snapshot = await rooms.readAfterJobs(tx, code);
    const seat = seatOf(snapshot, caller.playerId);
    if (!seat) throw notMember();
    const heat = botHeatNumbered(snapshot.room, number);
    const stage = stageOf(heat, tx.now);
    if (stage === "coming") throw new Problem("wrong-stage", "That heat has not opened yet.");
    if (stage !== "open") {
      throw new Problem("late", "That heat has closed, and takes no more code.");
    }
    await levelOfHeat(rooms.store, heat);
    tx.check(snapshot.seen);
    const { id: member } = seat.value;
    const old = await tx.get(roomKeys.pilot(code, member, heat.heat));
    const at = Math.max(tx.now, (old?.at ?? 0) + 1);
    const written = { source, ...language && language !== USUAL_LANGUAGE && { language } };
    const isSame = old?.source === source && old.language === written.language;
    const pilot = isSame ? old : { code, member, heat: heat.heat, ...written, at };
    await keepPilots(tx, seat, [pilot]);
    return { held: shown(seat.value, pilot), created: !old };
  });
}

/** Saves each pilot that is newer than the member's stored one. Returns how many were saved. */
export async function keepPilots(
  tx: Transaction,
  seat: Stored<Member>,
  pilots: StoredPilot[],
): Promise<number> {
  const { id: member, results: { ...results } } = seat.value;
  const keys = pilots.map(({ code, heat }) => roomKeys.pilot(code, member, heat));
  const held = await tx.getUnder(seat.key, keys);
  const later = pilots.filter(({ at }, i) => at > (held[i]?.at ?? -1));
  for (const pilot of later) {
    tx.set(roomKeys.pilot(pilot.code, member, pilot.heat), { ...pilot, member });
    results[pilot.heat] = withPilot(results[pilot.heat], pilot.at);
  }
  if (later.length > 0) changeSeat(tx, seat, { results });
  return later.length;
}

function shown(
  { id, name }: Member,
  { source, language = USUAL_LANGUAGE, at }: StoredPilot,
): HandIn {
  return { member: id, name, source, language, handedInAt: new Date(at).toISOString(), rounds: [] };
}

/** A member's pilot and its rounds, by default the viewer's. Only they and a host may read it. */
export async function findHandIn(
  rooms: Rooms,
  snapshot: Snapshot,
  { heat }: Heat,
  viewerId?: string,
  memberId?: string,
): Promise<HandIn | undefined> {
  const member = (memberId ? seatWithId(snapshot, memberId) : seatOf(snapshot, viewerId))?.value;
  if (!member) throw notMember();
  if (member.playerId !== viewerId) refuseUnlessHost(snapshot, viewerId);
  const { value: pilot } = await rooms.store.get(
    roomKeys.pilot(snapshot.room.code, member.id, heat),
  );
  if (!pilot) return undefined;
  const ids = Object.values(member.results[heat]?.bot?.rounds ?? {}).map(({ id }) => id);
  const rounds = (await Promise.all(ids.map((id) => rooms.run(id)))).flatMap((run) => {
    if (!run) return [];
    const { round, failure, error } = run.tournament!;
    return {
      round,
      seed: run.seed,
      runId: run.id,
      score: isUnscored(run) ? undefined : run.score,
      failure,
      error,
    };
  });
  return { ...shown(member, pilot), rounds };
}

export async function handInAsked(...asked: Parameters<typeof findHandIn>): Promise<HandIn> {
  const held = await findHandIn(...asked);
  if (!held) throw new Problem("not-found", "No pilot has been handed in.");
  return held;
}

export async function openBotHeats(rooms: Rooms, playerId: string): Promise<OpenBotHeats> {
  const heats: OpenBotHeats["heats"] = [];
  for (const { code, title, heats: all } of await roomRecordsOf(rooms.store, playerId)) {
    for (const heat of heatsAt(all, rooms.store.now(), "open").filter(isBotHeat)) {
      const snapshot = await rooms.find(code);
      if (!snapshot || !seatOf(snapshot, playerId)) continue;
      heats.push({
        code,
        title,
        heat: planOf(heat),
        // A level that has been hidden must not keep the other heats off the list.
        level: await levelOfHeat(rooms.store, heat).catch(() => undefined),
        handIn: await findHandIn(rooms, snapshot, heat, playerId),
      });
    }
  }
  return { heats };
}

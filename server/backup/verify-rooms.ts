import { isDeepStrictEqual } from "node:util";
import { withPilot } from "../rooms/bots/bot-results.ts";
import { isOfItsHeat } from "../rooms/heats/heats.ts";
import { runsOfMember } from "../rooms/heats/runs.ts";
import {
  cardHash,
  type FinalResult,
  type Member,
  nameKey,
  type Room,
  roomKeys,
  type RoomRun,
} from "../rooms/records.ts";
import { rowsOf, withRun } from "../rooms/results/results.ts";
import type { Store } from "../store/store.ts";
import { faultsInRecord, faultsInStoredRun } from "./lines.ts";
import type { OnProgress } from "./progress.ts";

export async function faultsInRoom(
  store: Store,
  code: string,
  progress: OnProgress,
): Promise<string[]> {
  const { value: room } = await store.get(roomKeys.room(code));
  if (!room) return [];
  const faults = faultsInRecord({ type: "room", ...room });
  const hosting = await store.getMany(room.hosts.map((host) => roomKeys.hosting(host, code)));
  if (hosting.some(({ value }) => !value)) {
    faults.push("a host does not have it among their rooms.");
  }
  if (room.resultsKey && (await store.get(roomKeys.shared(room.resultsKey))).value !== code) {
    faults.push("its read-only link does not lead to it.");
  }
  const cups = new Set(room.heats.flatMap(({ cup }) => cup ?? []));
  if (!isDeepStrictEqual(cups, new Set(room.cups?.map(({ cup }) => cup)))) {
    faults.push("its cups are not those of its heats.");
  }
  for (const task of await store.values(roomKeys.task(code))) {
    faults.push(...faultsInRecord({ type: "task", ...task }));
  }
  for await (const { value: round } of store.scan(roomKeys.crew(code))) {
    faults.push(...faultsInRecord({ type: "crew", ...round }));
  }
  const members = await store.values(roomKeys.seat(code));
  for await (const { value: review } of store.scan(roomKeys.review(code))) {
    faults.push(...faultsInRecord({ type: "review", ...review }));
    if (!members.some(({ id }) => id === review.member)) {
      faults.push(`a review is of member ${review.member}, who has no seat.`);
    }
  }
  for (const field of ["id", "playerId"] as const) {
    const distinct = new Set(members.map((member) => member[field]));
    if (distinct.size < members.length) faults.push(`two of its seats have one ${field}.`);
  }
  for (const member of members) faults.push(...await faultsInMember(store, room, member, progress));
  const departures = await store.values(roomKeys.departure(code));
  faults.push(...departures.flatMap((each) => faultsInRecord({ type: "departure", ...each })));
  // Skips restored members, who may lack runs or have some that came too late for a result.
  const steady = members.filter(({ id }) =>
    !departures.some((each) => [each.member, each.heir].includes(id))
  );
  for await (const { value: final } of store.scan(roomKeys.final(code))) {
    faults.push(...faultsInFinal(room, final, steady));
  }
  return faults;
}

function faultsInFinal(room: Room, final: FinalResult, members: Member[]): string[] {
  const heat = room.heats.find(({ heat }) => heat === final.heat);
  if (!heat) return [`it has a result of heat ${final.heat}, and no such heat.`];
  const stored = new Map(
    final.rows.filter((row) => !row.isSpare).map((row) => [row.member, row.grade]),
  );
  const wrong = rowsOf(room, heat, members)
    .filter(({ member, grade }) => stored.has(member) && stored.get(member) !== grade);
  return [
    ...faultsInRecord({ type: "final", ...final }),
    ...wrong.map(({ member }) =>
      `the place of member ${member} in heat ${heat.heat} is not what their runs make it.`
    ),
  ];
}

async function faultsInMember(
  store: Store,
  room: Room,
  { results, ...member }: Member,
  progress: OnProgress,
): Promise<string[]> {
  const [{ code }, { id, playerId, name, claim }] = [room, member];
  const faults = faultsInRecord({ type: "member", code, ...member });
  const marks = await store.getMany([
    roomKeys.joined(playerId, code),
    nameKey(code, name),
    ...member.card ? [roomKeys.card(cardHash(member.card))] : [],
    ...claim ? [roomKeys.claiming(claim.playerId, code, id)] : [],
  ]);
  if (marks.some(({ value }) => !value)) faults.push(`member ${id} is not wholly seated.`);
  const expected: Member["results"] = {};
  for (const pilot of await store.values(roomKeys.pilot(code, id))) {
    faults.push(...faultsInRecord({ type: "pilot", ...pilot }));
    expected[pilot.heat] = withPilot(undefined, pilot.at);
  }
  for await (const run of runsOfMember(store, code, id)) {
    progress("runs in rooms replayed");
    const [fault] = isOfItsHeat(room, run)
      ? await faultsInStoredRun(store, { type: "room-run", ...run })
      : ["it is not of any heat."];
    if (run.crew && !await isOfItsCrew(store, run)) {
      faults.push(`run ${run.id}: its crew's round does not have it.`);
    }
    if (fault) faults.push(`run ${run.id}: ${fault}`);
    else expected[run.heat] = withRun(expected[run.heat], run);
  }
  if (!isDeepStrictEqual(results, expected)) {
    faults.push(`the results of member ${id} are not what their runs make them.`);
  }
  return faults;
}

async function isOfItsCrew(
  store: Store,
  { code, heat, crew, inputs, score }: RoomRun,
): Promise<boolean> {
  const { value: round } = await store.get(roomKeys.crew(code, heat, crew!.id));
  return round?.hands[crew!.hand] === inputs && isDeepStrictEqual(round.score, score);
}

import { isDeepStrictEqual } from "node:util";
import { withPilot } from "../rooms/bot-results.ts";
import { isOfItsHeat } from "../rooms/heats.ts";
import { type Member, nameKey, type Room, roomKeys } from "../rooms/records.ts";
import { withRun } from "../rooms/results.ts";
import { runsOfMember } from "../rooms/runs.ts";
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
  const members = await store.values(roomKeys.seat(code));
  for (const field of ["id", "playerId"] as const) {
    const distinct = new Set(members.map((member) => member[field]));
    if (distinct.size < members.length) faults.push(`two of its seats have one ${field}.`);
  }
  for (const member of members) faults.push(...await faultsInMember(store, room, member, progress));
  return faults;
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
    if (fault) faults.push(`run ${run.id}: ${fault}`);
    else expected[run.heat] = withRun(expected[run.heat], run);
  }
  if (!isDeepStrictEqual(results, expected)) {
    faults.push(`the results of member ${id} are not what their runs make them.`);
  }
  return faults;
}

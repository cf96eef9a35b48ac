import type { RoomChange } from "../../protocol/rooms.ts";
import type { Caller } from "../identity/actor.ts";
import { startJob, waitForJobs } from "../store/jobs.ts";
import type { Transaction } from "../store/transaction.ts";
import { asHost, cleanTitle, newKey, refuseIfFull, updateRoom } from "./hosting.ts";
import { deal, DEAL_TEAMS, sitsOut, teamOf, withTeams } from "./members/teams.ts";
import { type Room, roomKeys, roomSubject } from "./records.ts";
import { membersOf } from "./results/results.ts";
import { tallyOf } from "./results/standings.ts";
import type { Rooms } from "./rooms.ts";

export function changeRoom(
  rooms: Rooms,
  caller: Caller,
  code: string,
  { title, locked, newHostLink, teams, dealTeams = false, shareResults }: RoomChange,
): Promise<Room> {
  return updateRoom(rooms.store, asHost(caller, code), code, async (old, tx) => {
    const room = { ...old, ...teams && withTeams(old, teams, tx.now) };
    if (teams) refuseIfFull(room);
    if (teams || dealTeams) await dealOut(tx, rooms, room, dealTeams);
    return {
      ...room,
      title: title === undefined ? room.title : cleanTitle(title),
      locked: locked ?? room.locked,
      resultsKey: (shareResults ?? room.resultsKey) ? room.resultsKey ?? newKey() : undefined,
      ...newHostLink && { hostKey: newKey(), hosts: [caller.playerId] },
    };
  });
}

/** Assigns teams to `everyone`, or else to the members who have none. */
async function dealOut(
  tx: Transaction,
  rooms: Rooms,
  room: Room,
  everyone: boolean,
): Promise<void> {
  const { code } = room;
  // The commit depends on the version, so that someone who is just joining is not left out.
  await Promise.all([waitForJobs(tx, roomSubject(code)), tx.get(roomKeys.version(code))]);
  const snapshot = await rooms.read(code);
  const { standings } = await tallyOf(snapshot, tx.now);
  const points = new Map(standings.map(({ member, points }) => [member, points]));
  const { staying = [], dealt = [] } = Object.groupBy(
    membersOf(snapshot).filter((member) => !sitsOut(member)),
    (member) => everyone || !teamOf(room, member) ? "dealt" : "staying",
  );
  const moves = new URLSearchParams(
    Array.from(deal(room, staying, dealt, (id) => points.get(id)!), (move) => move.map(String)),
  );
  if (moves.size > 0) startJob(tx, DEAL_TEAMS, { code, at: `${tx.now}`, moves: `${moves}` });
}

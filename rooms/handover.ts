// When two players become one, so do their seats. The merge leaves a mark, so that what a crash cuts
// short is finished by the next sweep.

import { bytesOf } from "../leaderboard/capacity.ts";
import { untilCommitted } from "../leaderboard/commits.ts";
import { keys } from "../leaderboard/records.ts";
import type { Commit } from "../leaderboard/store.ts";
import { addTo } from "../leaderboard/tally.ts";
import { removeMember } from "./erasure.ts";
import { updateRoom } from "./hosting.ts";
import { roomsOf } from "./of-player.ts";
import { markChanged, roomKeys } from "./records.ts";
import { isHost, type Rooms, seatOf } from "./rooms.ts";
import { addRoomRun } from "./runs.ts";

export function beginHandover(commit: Commit, oldId: string, heirId: string): void {
  commit.set(roomKeys.heir(oldId), heirId);
}

export async function finishHandovers(rooms: Rooms, oldId?: string): Promise<void> {
  const { store } = rooms.arcade;
  for await (const { key, value: heirId } of store.scan(roomKeys.heir())) {
    const from = String(key.at(-1));
    if (oldId && from !== oldId) continue;
    for (const snapshot of await roomsOf(rooms, from)) {
      const { code } = snapshot.room;
      while (!await untilCommitted(() => moveSeat(rooms, code, from, heirId)));
      if (!isHost(snapshot, from)) continue;
      await updateRoom(rooms, code, ({ hosts }) => (
        { hosts: [...new Set(hosts.map((host) => host === from ? heirId : host))] }
      ));
    }
    await store.commit((commit) => commit.delete(key));
  }
}

/** Takes one step, and answers whether that was the last. */
async function moveSeat(
  rooms: Rooms,
  code: string,
  oldId: string,
  heirId: string,
): Promise<boolean | undefined> {
  const { store } = rooms.arcade;
  const snapshot = await rooms.find(code);
  const [old, heirs] = [oldId, heirId].map((id) => snapshot && seatOf(snapshot, id));
  if (!old) return true;
  if (!heirs) {
    const joined = roomKeys.joined(heirId, code);
    return await store.commit((commit) =>
      markChanged(commit, code).check(old, { key: joined, versionstamp: null })
        .set(old.key, { ...old.value, playerId: heirId })
        .set(joined, true).delete(roomKeys.joined(oldId, code))
    ) || undefined;
  }
  const [stub] = await store.list(roomKeys.played(code, old.value.id), { limit: 1 });
  const run = stub && (await store.get(roomKeys.run(String(stub.key.at(-1))))).value;
  if (!run) return removeMember(store, code, old).then(() => true);
  const leaveOldSeat = (commit: Commit) =>
    addTo(commit.check(stub).delete(stub.key), keys.bytes(), -bytesOf(run));
  const moved = await addRoomRun(store, heirs, { ...run, member: heirs.value.id }, leaveOldSeat);
  return moved ? false : undefined;
}

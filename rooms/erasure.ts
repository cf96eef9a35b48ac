// Erasing takes more keys than one commit holds. The first commit hides the room or the member and
// leaves a mark of litter, so that whatever a crash cuts short is cleared by the next sweep.

import { untilCommitted } from "../leaderboard/commits.ts";
import { keys } from "../leaderboard/records.ts";
import type { Store, Stored } from "../leaderboard/store.ts";
import { addTo } from "../leaderboard/tally.ts";
import { dateOf } from "../protocol/calendar.ts";
import { nameKey } from "./members.ts";
import {
  keptUntil,
  markChanged,
  type Member,
  MEMBER_BYTES,
  type Room,
  ROOM_BYTES,
  roomKeys,
} from "./records.ts";
import type { Rooms } from "./rooms.ts";

/** A run takes 3 mutations, of the 1,000 that a commit may have. */
const RUNS_PER_COMMIT = 200;

/** `isDue` is asked of the room as it is at the very moment of erasing. */
export async function eraseRoom(
  store: Store,
  code: string,
  isDue: (room: Room) => boolean = () => true,
): Promise<void> {
  const erased = await untilCommitted(async () => {
    const seen = await store.get(roomKeys.room(code));
    const room = seen.value;
    if (!room || !isDue(room)) return false;
    return await store.commit((commit) => {
      commit.check(seen).delete(seen.key).set(roomKeys.litter(code), true);
      for (const host of room.hosts) commit.delete(roomKeys.hosting(host, code));
      addTo(commit, keys.bytes(), -ROOM_BYTES);
    }) || undefined;
  });
  if (erased) await clearRoom(store, code);
}

async function clearRoom(store: Store, code: string): Promise<void> {
  for await (const seat of store.scan(roomKeys.seat(code))) await removeMember(store, code, seat);
  await store.commit((commit) => commit.delete(roomKeys.pulse(code)).delete(roomKeys.litter(code)));
}

/** Takes away a member's seat, name, results and runs. */
export async function removeMember(
  store: Store,
  code: string,
  { key, value: { id } }: Stored<Member>,
): Promise<void> {
  await untilCommitted(async () => {
    const seat = await store.get<Member>(key);
    if (seat.value?.id !== id) return true;
    const { name, playerId } = seat.value;
    const ownName = await nameKey(code, name);
    return await store.commit((commit) => {
      commit.check(seat).delete(key).delete(ownName).delete(roomKeys.joined(playerId, code));
      markChanged(commit, code).set(roomKeys.litter(code, id), true);
      addTo(commit, keys.bytes(), -MEMBER_BYTES);
    }) || undefined;
  });
  await clearMember(store, code, id);
}

async function clearMember(store: Store, code: string, id: string): Promise<void> {
  while (true) {
    const litter = await store.get(roomKeys.litter(code, id));
    if (!litter.value) return;
    const stubs = await store.list(roomKeys.played(code, id), { limit: RUNS_PER_COMMIT });
    await store.commit((commit) => {
      // The mark is checked and written, so that two who clear at once do not both count the bytes.
      commit.check(litter);
      if (stubs.length < RUNS_PER_COMMIT) commit.delete(litter.key);
      else commit.set(litter.key, true);
      for (const { key, value: { bytes, fingerprint } } of stubs) {
        commit.delete(key).delete(roomKeys.run(String(key.at(-1))));
        if (fingerprint) commit.delete(roomKeys.fingerprint(code, fingerprint));
        addTo(commit, keys.bytes(), -bytes);
      }
    });
  }
}

/** Clears litter, and erases idle rooms. Whichever instance comes first on a day does it. */
export async function sweepRooms({ arcade: { store, now } }: Rooms): Promise<void> {
  for await (const { key } of store.scan(roomKeys.litter())) {
    const [, code, member] = key.map(String);
    await (member ? clearMember(store, code, member) : clearRoom(store, code));
  }
  const today = dateOf(now());
  if ((await store.get(roomKeys.swept())).value === today) return;
  const isIdle = (room: Room) => keptUntil(room) <= now();
  let count = 0;
  for await (const { value: room } of store.scan(roomKeys.room())) {
    count++;
    if (isIdle(room)) await eraseRoom(store, room.code, isIdle);
  }
  if (count > 0) await store.commit((commit) => commit.set(roomKeys.swept(), today));
}

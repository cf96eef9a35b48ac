// Restores a room's tasks and reviews. One that the room has stays as it is. Each returns how many it added.

import { revised } from "../rooms/class/tasks.ts";
import { writeRoom } from "../rooms/hosting.ts";
import { type Member, type Review, roomKeys, type Task } from "../rooms/records.ts";
import { noSuchRoom } from "../rooms/rooms.ts";
import type { Stored } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import { announceProgress } from "../work/records.ts";

export function restoreTask(store: Store, task: Task): Promise<number> {
  const key = roomKeys.task(task.code, task.id);
  return store.transact(AS_SERVER, async (tx) => {
    const [room, known] = await tx.getMany([roomKeys.room(task.code), key]);
    if (!room) throw noSuchRoom();
    if (known) return 0;
    tx.set(key, task);
    await writeRoom(tx, revised(room));
    return 1;
  });
}

export function restoreReview(
  store: Store,
  review: Review,
  seatOf: () => Promise<Stored<Member>>,
): Promise<number> {
  const { code, task } = review;
  return store.transact(AS_SERVER, async (tx) => {
    const seat = await seatOf();
    const { id: member, playerId } = seat.value;
    const key = roomKeys.review(code, member, task);
    if (await tx.get(key)) return 0;
    tx.check(seat);
    tx.set(key, { ...review, member });
    announceProgress(tx, code, playerId, task);
    return 1;
  });
}

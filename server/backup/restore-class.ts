// Restores a room's tasks and reviews. One that the room has stays as it is. Each returns how many it added.

import { TASK_LIMITS } from "../../protocol/teaching.ts";
import { OVERALL, type Review, type Task } from "../rooms/class/records.ts";
import { revised, sameLessonIn } from "../rooms/class/tasks.ts";
import { writeRoom } from "../rooms/hosting.ts";
import { type Member, roomKeys } from "../rooms/records.ts";
import { noSuchRoom } from "../rooms/rooms.ts";
import { readTasks } from "../rooms/snapshot.ts";
import type { Stored } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import { announceProgress } from "../work/records.ts";

/** A task that the host may have deleted since `backedUpAt` comes back hidden, so that no mark changes. */
export function restoreTask(store: Store, task: Task, backedUpAt: number): Promise<number> {
  const key = roomKeys.task(task.code, task.id);
  return store.transact(AS_SERVER, async (tx) => {
    const [room, known] = await tx.getMany([roomKeys.room(task.code), key]);
    if (!room) throw noSuchRoom();
    const tasks = await readTasks(tx.unchecked, room);
    if (known || sameLessonIn(tasks, task) || tasks.length >= TASK_LIMITS.tasks) return 0;
    tx.set(key, room.changedAt > backedUpAt ? { ...task, stage: "hidden" } : task);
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
    const hasTask = task === OVERALL || await tx.get(roomKeys.task(code, task));
    if (!hasTask || await tx.get(key)) return 0;
    tx.check(seat);
    tx.set(key, { ...review, member });
    announceProgress(tx, code, playerId, task);
    return 1;
  });
}

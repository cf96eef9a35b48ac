// What a host reads of a pupil's work, and says of it. They can read only what is for their own tasks.

import { LANGUAGE_IDS, USUAL_LANGUAGE } from "../../../protocol/pilots.ts";
import type {
  ClassChange,
  CodeVersion,
  MarkChange,
  PupilWork,
  ReviewChange,
} from "../../../protocol/tasks.ts";
import { nameFor, scopeOfCode, type Solution, type Version } from "../../../protocol/work-items.ts";
import type { Caller } from "../../identity/actor.ts";
import type { Database } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { announceProgress, workKeys } from "../../work/records.ts";
import { asHost, updateRoom } from "../hosting.ts";
import { roomKeys, withoutBlanks } from "../records.ts";
import { type Rooms, seatWithId } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { checkOf, itemOfTask } from "./progress.ts";
import { OVERALL, type Review } from "./records.ts";
import { taskWithId, viewOfTask } from "./tasks.ts";

export async function workOfPupil(
  store: Database,
  snapshot: Snapshot,
  { member, task: id }: Record<"member" | "task", string>,
  withVersions: boolean,
): Promise<PupilWork> {
  const [{ playerId }, task] = [seatWithId(snapshot, member).value, taskWithId(snapshot, id)];
  const itemsOf = (kind: "version" | "code") =>
    withVersions ? store.valuesStarting(workKeys.item(playerId), itemOfTask(task, kind)) : [];
  const [[solution, review], saved, current] = await Promise.all([
    store.getMany([
      workKeys.item(playerId, itemOfTask(task, "solution")),
      roomKeys.review(task.code, member, id),
    ]),
    itemsOf("version"),
    itemsOf("code"),
  ]);
  const present = current.filter(({ value }) => value !== null).sort((a, b) => a.at - b.at)
    .map(({ id, value, at }) =>
      shown({ source: value as string, at, cause: "As it is now", ...scopeOfCode(id) })
    );
  // A browser's clock may be wrong, so a version's time is held to when the server got it.
  const earlier = saved.map(({ value, at }) => ({
    ...value as Version,
    at: Math.min(Math.max((value as Version).at, 0), at),
  }))
    .sort((a, b) => a.at - b.at).map(shown).filter(({ id }) =>
      !present.some((each) => each.id === id)
    );
  return {
    task: await viewOfTask(store, task),
    versions: [...earlier, ...present],
    solution: solution.value?.value as Solution ?? undefined,
    comment: review.value?.comment,
  };
}

function shown({ source, language, at, cause }: Version): CodeVersion {
  const known = LANGUAGE_IDS.find((each) => each === language) ?? USUAL_LANGUAGE;
  return { id: nameFor(source), source, language: known, at: new Date(at).toISOString(), cause };
}

export function reviewWork(
  rooms: Rooms,
  caller: Caller,
  code: string,
  { member, task }: Record<"member" | "task", string>,
  { check, ...change }: ReviewChange,
): Promise<void> {
  return changeReview(rooms, caller, code, member, task, (snapshot, old) => {
    const hasPassed = checkOf(taskWithId(snapshot, task), old)?.passed;
    return { ...change, ...check && !hasPassed && { check } };
  });
}

export function reviewMark(
  rooms: Rooms,
  caller: Caller,
  code: string,
  member: string,
  { mark, ...change }: MarkChange,
): Promise<void> {
  const marked = mark === undefined ? {} : { mark: mark ?? undefined, otherMarks: undefined };
  return changeReview(rooms, caller, code, member, OVERALL, () => ({ ...change, ...marked }));
}

function changeReview(
  rooms: Rooms,
  caller: Caller,
  code: string,
  member: string,
  task: string,
  change: (snapshot: Snapshot, old: Review | null) => Partial<Review>,
): Promise<void> {
  return rooms.store.transact(asHost(caller, code), async (tx) => {
    const snapshot = await rooms.readAfterJobs(tx, code);
    const seat = seatWithId(snapshot, member);
    if (task !== OVERALL) taskWithId(snapshot, task);
    const key = roomKeys.review(code, member, task);
    const old = await tx.get(key);
    const review = { ...old, code, member, task, ...change(snapshot, old) };
    tx.check(seat);
    tx.check(snapshot.seen);
    tx.set(
      key,
      withoutBlanks({ ...review, comment: review.comment?.trim().toWellFormed() || undefined }),
    );
    announceProgress(tx, code, seat.value.playerId, task);
  });
}

export async function changeClass(
  store: Store,
  caller: Caller,
  code: string,
  { scheme, spotlight }: ClassChange,
): Promise<void> {
  await updateRoom(store, asHost(caller, code), code, ({ teaching }, { now }) => ({
    teaching: withoutBlanks({
      ...teaching,
      ...scheme && { scheme },
      ...spotlight !== undefined &&
        { spotlight: spotlight ? { ...spotlight, at: now } : undefined },
    }),
  }));
}

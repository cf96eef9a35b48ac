// How far each pupil is with each task. That is read from the pupils' own work and the host's reviews,
// and is stored nowhere else. A page that has read it once is sent only what has changed.

import type { ClassProgress, TaskProgress } from "../../../protocol/tasks.ts";
import { goalStampOf } from "../../../protocol/teaching.ts";
import { itemId, type Progress, refOf, type WorkKind } from "../../../protocol/work-items.ts";
import { chunksOf, type Database } from "../../store/database.ts";
import { digest } from "../../store/digest.ts";
import { countIn, NEWS_LIFE_MS, newsBetween } from "../../store/news.ts";
import { mapInSlices } from "../../store/slices.ts";
import type { Store } from "../../store/store.ts";
import { pupilHash, workKeys } from "../../work/records.ts";
import { type Member, roomKeys } from "../records.ts";
import { membersByName, membersOf } from "../results/results.ts";
import type { Snapshot } from "../snapshot.ts";
import type { Review, Task } from "./records.ts";
import { spotlightAt } from "./spotlight.ts";
import { viewOfTask } from "./tasks.ts";

const PUPILS_AT_ONCE = 10;
const REFUTED = "Their browser said that it passed, but it did not pass when it was run again.";

/** One member's progress and reviews, by the task's id. */
export interface Pupil {
  member: Member;
  progress: Map<string, Progress>;
  reviews: Map<string, Review>;
}

export function itemOfTask({ game, code, id }: Task, kind: WorkKind): string {
  return itemId(game, kind, refOf(code, id));
}

export async function readPupil(
  store: Database,
  { room: { code }, tasks }: Snapshot,
  member: Member,
): Promise<Pupil> {
  const [reviews, ...items] = await Promise.all([
    store.values(roomKeys.review(code, member.id)),
    ...Array.from(
      new Set(tasks.map(({ game }) => game)),
      (game) =>
        store.valuesStarting(workKeys.item(member.playerId), itemId(game, "progress", `${code}-`)),
    ),
  ]);
  const byItem = new Map(items.flat().map(({ id, value }) => [id, value as Progress | null]));
  return {
    member,
    progress: new Map(tasks.flatMap((task) => {
      const progress = byItem.get(itemOfTask(task, "progress"));
      return progress ? [[task.id, progress]] : [];
    })),
    reviews: new Map(reviews.map((review) => [review.task, review])),
  };
}

export async function readClass(store: Database, snapshot: Snapshot): Promise<Pupil[]> {
  const members = membersByName(snapshot);
  const pupils = [];
  for (const some of chunksOf(members, PUPILS_AT_ONCE)) {
    pupils.push(...await Promise.all(some.map((member) => readPupil(store, snapshot, member))));
  }
  return pupils;
}

/** A check counts only for the goal that it was made under. */
export function checkOf(task: Task, review?: Review | null): Review["check"] {
  return review?.check?.goal === goalStampOf(task) ? review.check : undefined;
}

export function progressOn(
  task: Task,
  progress?: Progress | null,
  review?: Review | null,
): TaskProgress {
  const check = checkOf(task, review);
  const { tries = 0, hints = 0, fails, error, shortfall, pass, help, at } = progress ?? {};
  const unchecked = !check?.passed && pass !== check?.of ? pass : undefined;
  const passed = !!(check?.passed || unchecked);
  return {
    task: task.id,
    passed,
    tries,
    hints,
    error,
    shortfall: pass && !passed && !fails ? REFUTED : shortfall,
    at,
    fails,
    help: help === review?.helped ? undefined : help,
    unchecked,
  };
}

/** `payForAll` is called if the whole class has to be read. */
export async function classProgress(
  store: Store,
  snapshot: Snapshot,
  since: string | undefined,
  payForAll: () => void,
): Promise<ClassProgress> {
  const { room: { code }, tasks } = snapshot;
  // The count is read first, so that anything that changes during the read comes again as news.
  const now = countIn(await store.get(workKeys.count(code)));
  const { shape, byHash } = indexOf(snapshot);
  // A stamp lasts only while its news cannot have been swept, together with its count.
  const outline = `${shape}-${Math.floor(store.now() / (NEWS_LIFE_MS / 2))}`;
  const common = {
    stamp: [outline, now.count, now.versionstamp].join("."),
    spotlight: spotlightAt(snapshot, store.now()),
  };
  const [known, count, versionstamp = ""] = since?.split(".") ?? [];
  const news = known === outline &&
    await newsBetween(store, workKeys.news(code), { count: Number(count), versionstamp }, now);
  if (news) {
    const changed = new Map(news.map(({ value }) => [value.pupil + value.task, value]));
    const members = await Promise.all(Array.from(changed.values(), async ({ pupil, task: id }) => {
      const [member, task] = [byHash.get(pupil), tasks.find((task) => task.id === id)];
      if (!member || !task) return [];
      const [item, review] = await store.getMany([
        workKeys.item(member.playerId, itemOfTask(task, "progress")),
        roomKeys.review(code, member.id, id),
      ]);
      const progress = progressOn(task, item.value?.value as Progress, review.value);
      return { member: member.id, name: member.name, tasks: [progress] };
    }));
    return { ...common, members: members.flat() };
  }
  payForAll();
  return {
    ...common,
    tasks: await Promise.all(tasks.map((task) => viewOfTask(store, task))),
    members: await mapInSlices(
      await readClass(store, snapshot),
      ({ member, progress, reviews }) => ({
        member: member.id,
        name: member.name,
        tasks: tasks.map((task) => progressOn(task, progress.get(task.id), reviews.get(task.id))),
      }),
    ),
  };
}

const indexes = new WeakMap<Snapshot, { shape: string; byHash: Map<string, Member> }>();

/** The shape changes with the rows or the columns of the class's table. */
function indexOf(snapshot: Snapshot) {
  if (!indexes.has(snapshot)) {
    const members = membersOf(snapshot);
    const rows = members.map(({ id, name, playerId }) => [id, name, playerId].join()).sort();
    indexes.set(snapshot, {
      shape: digest(JSON.stringify([snapshot.room.teaching?.revision, rows])).slice(0, 16),
      byHash: new Map(members.map((member) => [pupilHash(member.playerId), member])),
    });
  }
  return indexes.get(snapshot)!;
}

// The tasks that a host sets.

import { lander } from "../../../game/lander/mod.ts";
import type { GameId } from "../../../game/registry.ts";
import { LADDERS } from "../../../protocol/lessons/ladders.ts";
import { taskPath } from "../../../protocol/paths.ts";
import { malformed, Problem } from "../../../protocol/problem.ts";
import type { NewTask, TaskChange, TaskHeading, TaskView } from "../../../protocol/tasks.ts";
import { TASK_LIMITS } from "../../../protocol/teaching.ts";
import type { Caller } from "../../identity/actor.ts";
import { cleanText } from "../../identity/names.ts";
import { wholeCourse } from "../../levels/catalogue.ts";
import { courseNamed, gameNamed } from "../../runs/courses.ts";
import type { Database } from "../../store/database.ts";
import { digest, randomHex, seedFrom } from "../../store/digest.ts";
import { isDatabaseFault } from "../../store/failures.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { asHost, updateRoom } from "../hosting.ts";
import { type Room, roomKeys, withoutBlanks } from "../records.ts";
import { readSeats, readTasks, type Snapshot } from "../snapshot.ts";
import type { Task } from "./records.ts";

const OWN_FIELDS = ["title", "instructions", "starter", "mode", "goal"] as const;

/** A task before it has a room, or a place among that room's tasks. */
export type Plan = Omit<Task, "code" | "id" | "order">;

export function taskWithId({ tasks }: Pick<Snapshot, "tasks">, id: string): Task {
  const task = tasks.find((task) => task.id === id);
  if (!task) throw new Problem("not-found", "The room has no such task. It may have been deleted.");
  return task;
}

/** The room as it is after a change to its tasks, which makes it one that teaches. */
export function revised(room: Room): Room {
  return { ...room, teaching: { ...room.teaching, revision: (room.teaching?.revision ?? 0) + 1 } };
}

export async function setTask(
  store: Store,
  caller: Caller,
  code: string,
  asked: NewTask,
): Promise<Task> {
  const plan = await planOf(store, asked);
  let task: Task;
  await updateRoom(store, asHost(caller, code), code, async (room, tx) => {
    [task] = await addTasks(tx, room, [plan]);
    return revised(room);
  });
  return task!;
}

export function sameLessonIn(tasks: Task[], plan: Plan): Task | undefined {
  return tasks.find(({ game, lesson }) => lesson && lesson === plan.lesson && game === plan.game);
}

/** A lesson that the room has already keeps its id, and so its pupils' work. */
export async function addTasks(tx: Transaction, room: Room, plans: Plan[]): Promise<Task[]> {
  const old = await readTasks(tx.unchecked, room);
  const [batch, last] = [randomHex(8), old.at(-1)?.order ?? 0];
  const tasks = plans.map((plan, i): Task => {
    const same = sameLessonIn(old, plan);
    const { id, order } = same ?? { id: digest(`${batch} ${i}`).slice(0, 8), order: last + 1 + i };
    return withoutBlanks({ ...plan, code: room.code, id, order });
  });
  if (new Set([...old, ...tasks].map(({ id }) => id)).size > TASK_LIMITS.tasks) {
    throw new Problem(
      "room-limit",
      `A room can have ${TASK_LIMITS.tasks} tasks. Delete one first.`,
    );
  }
  for (const task of tasks) tx.set(roomKeys.task(room.code, task.id), task);
  return tasks;
}

export async function changeTask(
  store: Store,
  caller: Caller,
  code: string,
  id: string,
  change: TaskChange,
): Promise<Task> {
  let task: Task;
  await updateRoom(store, asHost(caller, code), code, async (room, tx) => {
    const old = taskWithId({ tasks: await readTasks(tx.unchecked, room) }, id);
    const { title: _, ...ofLesson } = old;
    // A task whose level has been taken down can still be hidden.
    const plan = Object.keys(change).every((field) => field === "stage")
      ? { ...old, stage: change.stage ?? old.stage }
      : await planOf(store, { ...old.lesson ? ofLesson : old, ...change });
    task = withoutBlanks({ ...plan, code, id, order: old.order });
    tx.set(roomKeys.task(code, id), task);
    return revised(room);
  });
  return task!;
}

export async function deleteTask(
  store: Store,
  caller: Caller,
  code: string,
  id: string,
): Promise<void> {
  await updateRoom(store, asHost(caller, code), code, async (room, tx) => {
    if (!(await readTasks(tx.unchecked, room)).some((task) => task.id === id)) return {};
    tx.delete(roomKeys.task(code, id));
    for (const { value } of await readSeats(tx.unchecked, code)) {
      tx.delete(roomKeys.review(code, value.id, id));
    }
    return revised(room);
  });
}

/** Checks a requested task. */
export async function planOf(store: Database, asked: NewTask): Promise<Plan> {
  const { game, lesson, stage = "today", title, instructions, starter, mode, goal } = asked;
  const common = { game, stage, language: asked.language ?? undefined };
  if (lesson) {
    const [ladder, extra] = [
      LADDERS[game as GameId],
      OWN_FIELDS.find((field) => asked[field] !== undefined),
    ];
    if (lesson > ladder.length) {
      throw malformed("lesson", { expected: `from 1 to ${ladder.length}` });
    }
    if (extra) throw malformed(extra, { expected: "none, since a lesson has its own" });
    return { ...common, lesson, title: `Lesson ${lesson}: ${ladder[lesson - 1].title}` };
  }
  if (title === undefined || !mode || !goal) {
    throw malformed("lesson", {
      expected: "a lesson's number, or else a title, a mode and a goal",
    });
  }
  const { level, seeding } = await wholeCourse(store, courseNamed(gameNamed(game), mode));
  if (!level && seeding !== "random") throw malformed("mode", { expected: "a level, or classic" });
  const refuse = (detail: string): never => {
    throw new Problem("malformed", detail);
  };
  if ("medal" in goal && !level) refuse("Classic has no medals. Choose a level.");
  if ("landings" in goal && game !== lander.id) refuse("Only Lander has landings. Choose a medal.");
  if ("landings" in goal && goal.landings > goal.rounds) {
    refuse("That is more landings than rounds.");
  }
  const code = starter?.trim() ? starter.replace(/\r\n?/g, "\n").toWellFormed() : undefined;
  if (code && !common.language) refuse("Starter code is in one language. Choose which.");
  return {
    ...common,
    title: cleanText(title, "title", TASK_LIMITS.titleLength),
    instructions: instructions?.trim().toWellFormed() || undefined,
    starter: code,
    mode,
    goal,
  };
}

export function tasksFor({ tasks }: Snapshot, isHost: boolean): Task[] {
  return tasks.filter(({ stage }) => isHost || stage !== "hidden");
}

export function headingOf({ id, game, title, language, stage }: Task): TaskHeading {
  return { task: id, game, title, language, stage };
}

export async function viewOfTask(store: Database, task: Task): Promise<TaskView> {
  const { code, id, game, lesson, instructions, starter, mode, goal } = task;
  const heading = headingOf(task);
  const view = {
    ...heading,
    url: taskPath(code, heading),
    lesson,
    instructions,
    starter,
    mode,
    goal,
  };
  if (!mode || !goal) return view;
  try {
    const { level, levelId } = await wholeCourse(store, courseNamed(gameNamed(game), mode), {
      evenIfWithdrawn: true,
    });
    const seeds = "medal" in goal
      ? [level!.seed]
      : Array.from({ length: goal.rounds }, (_, i) => seedFrom(`${id} ${i}`));
    return { ...view, seeds, level: levelId ? level : undefined };
  } catch (error) {
    if (!(error instanceof Problem) || isDatabaseFault(error)) throw error;
    return { ...view, isTakenDown: true };
  }
}

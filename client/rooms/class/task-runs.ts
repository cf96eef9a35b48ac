// Runs a pupil's code on a task in the host's browser: to watch it, or to check that it passes.

import { type Signal, signal } from "@preact/signals";
import { findGame } from "../../../game/registry.ts";
import { lessonOf } from "../../../protocol/lessons/of-task.ts";
import { PILOT_LIMITS } from "../../../protocol/pilots.ts";
import { messageOf } from "../../../protocol/problem.ts";
import type { TaskView } from "../../../protocol/tasks.ts";
import { goalStampOf } from "../../../protocol/teaching.ts";
import { flyEach, passes, type Result } from "../../lab/flights.ts";
import { groundsOf } from "../../lab/tasks.ts";
import { call, UNANSWERED } from "../../net/call.ts";
import { Backoff } from "../../net/retry.ts";
import type { Code } from "../../pilot/languages.ts";
import type { Sandbox } from "../../pilot/sandbox.ts";
import type { Platform } from "../../platform.ts";
import type { ClassWatch } from "./class-watch.ts";

export const WORK = "/api/rooms/{code}/members/{member}/tasks/{task}";

export interface TaskRun {
  results: Result[];
  passed: boolean;
}

/** Throws if `until` aborts, or if nothing can be run. */
export async function runTask(
  sandbox: Sandbox,
  task: TaskView,
  code: Code,
  until: AbortSignal,
): Promise<TaskRun> {
  const [game, lesson] = [findGame(task.game)!, lessonOf(task)];
  const results = [];
  for await (
    const result of flyEach(
      sandbox,
      { ...code, game, lesson, grounds: groundsOf(game, lesson) },
      until,
    )
  ) {
    results.push(result);
  }
  return { results, passed: passes(lesson, results) };
}

/** A pass is first the word of a pupil's browser. This runs each again, and tells the server what it finds. */
export class PassChecker {
  /** Why passes cannot be checked just now. */
  readonly trouble: Signal<string | undefined> = signal();
  private backoff: Backoff;
  private isChecking = false;

  constructor(platform: Platform, private watch: ClassWatch, private sandbox: Sandbox) {
    this.backoff = new Backoff(platform);
  }

  get waiting(): { member: string; task: TaskView; of: string }[] {
    const { members, tasks } = this.watch.state.value;
    return members.flatMap(({ member, tasks: own }) =>
      own.flatMap(({ unchecked: of }, i) =>
        of && !tasks[i].isTakenDown ? { member, task: tasks[i], of } : []
      )
    );
  }

  async tend(until: AbortSignal): Promise<void> {
    if (this.isChecking || !this.backoff.isDue) return;
    this.isChecking = true;
    try {
      for (const { member, task, of } of this.waiting) {
        await this.check(member, task, of, until);
        await this.watch.refresh();
      }
      this.trouble.value = undefined;
      this.backoff.reset();
    } catch (error) {
      this.trouble.value = `Passes cannot be checked just now. ${messageOf(error)}`;
      this.backoff.fail();
    }
    this.isChecking = false;
  }

  private async check(
    member: string,
    task: TaskView,
    of: string,
    until: AbortSignal,
  ): Promise<void> {
    const { platform, code } = this.watch;
    const address = { code, member, task: task.task };
    const work = await call(platform, `GET ${WORK}`, { ...address, query: { only: "solution" } });
    if (!work.value) throw new Error(work.reason ?? UNANSWERED);
    const passed = await this.holds(task, work.value.solution, until);
    const { value, reason } = await call(platform, `PATCH ${WORK}`, {
      ...address,
      body: { check: { of, goal: goalStampOf(task), passed } },
    });
    if (!value) throw new Error(reason ?? UNANSWERED);
  }

  private async holds(
    task: TaskView,
    code: Code | undefined,
    until: AbortSignal,
  ): Promise<boolean> {
    if (!code || code.source.length > PILOT_LIMITS.sourceLength) return false;
    const { passed, results } = await runTask(this.sandbox, task, code, until);
    // As in a tournament, code that ran out of time gets a second try.
    return passed ||
      (results.some(({ flown }) => flown.overran) &&
        (await runTask(this.sandbox, task, code, until)).passed);
  }
}

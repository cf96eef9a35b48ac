// Follows a class's progress, for its host.

import { type Signal, signal } from "@preact/signals";
import type { ClassProgress, TaskView } from "../../../protocol/tasks.ts";
import { isSame } from "../../../protocol/work-items.ts";
import { call } from "../../net/call.ts";
import type { Platform } from "../../platform.ts";

const POLL_MS = 1500;

export type ClassState = ClassProgress & { tasks: TaskView[] };
export type Row = ClassState["members"][number];

export class ClassWatch {
  readonly state: Signal<ClassState>;
  /** Why what is shown may be out of date. */
  readonly trouble: Signal<string | undefined> = signal();
  private askedAt = -Infinity;
  private asking?: Promise<void>;

  constructor(
    readonly platform: Pick<Platform, "fetch" | "frameNow">,
    readonly code: string,
    first?: ClassProgress,
  ) {
    this.state = signal({ stamp: "", tasks: [], members: [], ...first });
  }

  tend(): Promise<void> | undefined {
    if (!this.asking && this.platform.frameNow() - this.askedAt >= POLL_MS) return this.refresh();
  }

  /** It waits for a request that is under way, whose answer may be from before a change. */
  refresh(): Promise<void> {
    const asking = this.asking = Promise.resolve(this.asking).then(() => this.ask()).finally(() => {
      if (this.asking === asking) this.asking = undefined;
    });
    return asking;
  }

  private async ask(): Promise<void> {
    const old = this.state.value;
    this.askedAt = this.platform.frameNow();
    const { value, reason } = await call(this.platform, "GET /api/rooms/{code}/progress", {
      code: this.code,
      query: { since: old.stamp },
    });
    this.trouble.value = value
      ? undefined
      : reason ?? "The server does not answer, so this may be out of date.";
    if (!value || (value.stamp === old.stamp && isSame(value.spotlight, old.spotlight))) return;
    this.state.value = value.tasks ? { ...value, tasks: value.tasks } : {
      ...value,
      tasks: old.tasks,
      members: old.members.map((row) => updated(row, value.members)),
    };
  }
}

/** A row that has not changed stays the same object, so that it need not be drawn again. */
function updated(row: Row, changes: Row[]): Row {
  const own = changes.filter(({ member }) => member === row.member).flatMap(({ tasks }) => tasks);
  if (own.length === 0) return row;
  return {
    ...row,
    tasks: row.tasks.map((old) => own.find(({ task }) => task === old.task) ?? old),
  };
}

// One game's part of a player's work in the lab: the code, its earlier versions, and the progress.

import { computed, type ReadonlySignal } from "@preact/signals";
import { dateOf } from "../../protocol/calendar.ts";
import { itemId, type Version, versionItem, type WorkKind } from "../../protocol/work-items.ts";
import { type Ground, groundItem } from "../work/grounds.ts";
import type { Work } from "../work/work.ts";

/** Of the versions that Run has saved, this many of the newest are kept, and the last of each day. */
export const RECENT_RUNS = 50;

export class Workbook {
  readonly source: ReadonlySignal<string> = computed(() =>
    this.work.get<string>(this.id("code")) ?? this.starter
  );
  /** The newest comes first. */
  readonly versions: ReadonlySignal<Version[]> = computed(() =>
    this.all<Version>("version").sort((a, b) => b.at - a.at)
  );
  /** The ids of the lessons that have been passed. */
  readonly passed: ReadonlySignal<string[]> = computed(() =>
    this.work.list(this.id("passed")).map(([lesson]) => lesson)
  );
  readonly kept: ReadonlySignal<Ground[]> = computed(() => this.all<Ground>("ground"));

  constructor(
    readonly work: Work,
    private now: () => number,
    private game: string,
    readonly starter: string,
  ) {}

  /** The id of the task that was chosen last, on any device. */
  get lastTask(): string | undefined {
    return this.work.get(this.id("task"));
  }

  /** Set while a pilot runs. If a new page finds it set, the last page crashed during a run. */
  get isRunning(): boolean {
    return !!this.work.cache.note(`running:${this.game}`);
  }

  set isRunning(isRunning: boolean) {
    this.work.cache.setNote(`running:${this.game}`, isRunning || undefined);
  }

  type(source: string): void {
    if (source !== this.source.value) this.work.put(this.id("code"), source);
  }

  replace(source: string, cause: string): void {
    this.saveVersion(cause);
    this.type(source);
  }

  saveVersion(cause: string, isRoutine?: boolean): void {
    const [source, [newest]] = [this.source.value, this.versions.value];
    const old = this.versions.value.find((version) => version.source === source);
    // A version that was saved to keep it safe must not become one that is thinned out.
    if (old && isRoutine && (old === newest || !old.isRoutine)) return;
    const at = Math.max(this.now(), (newest?.at ?? 0) + 1);
    this.work.put(...versionItem(this.game, { source, cause, at, isRoutine }));

    const routine = this.versions.value.filter(({ isRoutine }) => isRoutine);
    for (const [i, version] of [...routine.entries()].slice(RECENT_RUNS)) {
      if (dateOf(version.at) === dateOf(routine[i - 1].at)) this.deleteVersion(version);
    }
  }

  deleteVersion(version: Version): void {
    this.work.put(versionItem(this.game, version)[0], null);
  }

  pass(lesson: string): void {
    this.work.put(this.id("passed", lesson), true);
  }

  keep(ground: Ground): void {
    this.work.put(...groundItem(this.game, ground));
  }

  choose(task: string): void {
    this.work.put(this.id("task"), task);
  }

  private id(kind: WorkKind, name?: string): string {
    return itemId(this.game, kind, name);
  }

  private all<Value>(kind: WorkKind): Value[] {
    return this.work.list<Value>(this.id(kind)).map(([, value]) => value);
  }
}

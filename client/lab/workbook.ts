// One piece of a player's code in the lab, with its versions. They have one for each game and
// language, and one more for each task that is set for them.

import { computed, type ReadonlySignal } from "@preact/signals";
import { dateOf } from "../../protocol/calendar.ts";
import { type LanguageId, USUAL_LANGUAGE } from "../../protocol/pilots.ts";
import {
  codeName,
  itemId,
  scopeOfCode,
  type TaskRef,
  type Version,
  versionItem,
} from "../../protocol/work-items.ts";
import type { Work } from "../work/work.ts";

/** Of the versions from Run and Ctrl+S, this many of the newest are kept, and each day's last. */
export const RECENT_RUNS = 50;

export interface Cover {
  game: string;
  language: LanguageId;
  task?: TaskRef;
  starter: string;
  /** Other code to go on from, until this has been changed or run. */
  goesOnFrom?(): string | undefined;
}

export class Workbook {
  readonly source: ReadonlySignal<string> = computed(() =>
    this.saved ?? this.cover.goesOnFrom?.() ?? this.cover.starter
  );
  /** The newest comes first. */
  readonly versions: ReadonlySignal<Version[]> = computed(() =>
    this.work.list<Version>(itemId(this.cover.game, "version")).map(([, version]) => version)
      .filter((version) => codeName(version) === codeName(this.scope))
      .sort((a, b) => b.at - a.at)
  );
  private scope: Pick<Version, "task" | "language">;
  private id: string;

  constructor(readonly work: Work, private now: () => number, readonly cover: Cover) {
    const { game, task, language } = cover;
    this.scope = { task, language: language === USUAL_LANGUAGE ? undefined : language };
    this.id = itemId(game, "code", codeName(this.scope));
  }

  get saved(): string | undefined {
    return this.work.get(this.id);
  }

  type(source: string): void {
    if (source !== this.saved) this.work.put(this.id, source);
  }

  replace(source: string, cause: string): void {
    const old = this.source.value;
    const named = this.versions.value.find((each) => each.source === old && !each.isRoutine);
    if (old) this.saveVersion(named?.cause ?? cause);
    this.type(source);
  }

  saveVersion(cause: string, isRoutine?: boolean, source: string = this.source.value): void {
    const [newest] = this.versions.value;
    const old = this.versions.value.find((version) => version.source === source);
    // A version that was saved to keep it safe must not become one that is thinned out.
    if (old && isRoutine && (old === newest || !old.isRoutine)) return;
    const at = Math.max(this.now(), (newest?.at ?? 0) + 1);
    this.work.put(...versionItem(this.cover.game, { source, cause, at, isRoutine, ...this.scope }));

    const routine = this.versions.value.filter(({ isRoutine }) => isRoutine);
    for (const [i, version] of [...routine.entries()].slice(RECENT_RUNS)) {
      if (dateOf(version.at) === dateOf(routine[i - 1].at)) this.deleteVersion(version);
    }
  }

  deleteVersion(version: Version): void {
    this.work.put(versionItem(this.cover.game, version)[0], null);
  }

  /** The player's other code in this game and language, which includes that of tasks no longer set. */
  others(): { task?: TaskRef; source: string }[] {
    const { game } = this.cover;
    return this.work.list<string>(itemId(game, "code")).flatMap(([name, source]) => {
      const { task, language } = scopeOfCode(itemId(game, "code", name));
      return language === this.scope.language && task !== this.scope.task ? { task, source } : [];
    });
  }
}

// A player's work in one game's lab, in one language: the code, its versions, and the progress.

import { computed, type ReadonlySignal } from "@preact/signals";
import { GAME_IDS } from "../../game/registry.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { type LanguageId, USUAL_LANGUAGE } from "../../protocol/pilots.ts";
import { itemId, type Version, versionItem, type WorkKind } from "../../protocol/work-items.ts";
import { type Ground, groundItem } from "../work/grounds.ts";
import type { Work } from "../work/work.ts";

/** Of the versions that Run has saved, this many of the newest are kept, and the last of each day. */
export const RECENT_RUNS = 50;

/** The language that the player last chose for a game, or else for another. */
export function lastLanguage(work: Work, game: string): LanguageId | undefined {
  return [game, ...GAME_IDS].map((id) => work.get<LanguageId>(itemId(id, "language"))).find(
    Boolean,
  );
}

export function chooseLanguage(work: Work, game: string, language: LanguageId): void {
  if (language !== (lastLanguage(work, game) ?? USUAL_LANGUAGE)) {
    work.put(itemId(game, "language"), language);
  }
}

export class Workbook {
  readonly source: ReadonlySignal<string> = computed(() =>
    this.work.get<string>(this.id("code", this.tag)) ?? this.starter
  );
  /** The newest comes first. */
  readonly versions: ReadonlySignal<Version[]> = computed(() =>
    this.all<Version>("version").filter(({ language }) => language === this.tag).sort((a, b) =>
      b.at - a.at
    )
  );
  /** The ids of the lessons that have been passed. */
  readonly passed: ReadonlySignal<string[]> = computed(() =>
    this.work.list(this.id("passed", this.passedName("lesson-"))).map(([number]) =>
      `lesson-${number}`
    )
  );
  readonly kept: ReadonlySignal<Ground[]> = computed(() => this.all<Ground>("ground"));
  /** What the items of this language are marked with. */
  private tag?: LanguageId;

  constructor(
    readonly work: Work,
    private now: () => number,
    private game: string,
    readonly starter: string,
    language: LanguageId,
  ) {
    this.tag = language === USUAL_LANGUAGE ? undefined : language;
  }

  /** The id of the task that was chosen last, on any device. */
  get lastTask(): string | undefined {
    return this.work.get(this.id("task"));
  }

  type(source: string): void {
    if (source !== this.source.value) this.work.put(this.id("code", this.tag), source);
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
    this.work.put(...versionItem(this.game, { source, cause, at, isRoutine, language: this.tag }));

    const routine = this.versions.value.filter(({ isRoutine }) => isRoutine);
    for (const [i, version] of [...routine.entries()].slice(RECENT_RUNS)) {
      if (dateOf(version.at) === dateOf(routine[i - 1].at)) this.deleteVersion(version);
    }
  }

  deleteVersion(version: Version): void {
    this.work.put(versionItem(this.game, version)[0], null);
  }

  pass(lesson: string): void {
    this.work.put(this.id("passed", this.passedName(lesson)), true);
  }

  keep(ground: Ground): void {
    this.work.put(...groundItem(this.game, ground));
  }

  choose(task: string): void {
    this.work.put(this.id("task"), task);
  }

  private passedName(lesson: string): string {
    return this.tag ? `${this.tag}-${lesson}` : lesson;
  }

  private id(kind: WorkKind, name?: string): string {
    return itemId(this.game, kind, name);
  }

  private all<Value>(kind: WorkKind): Value[] {
    return this.work.list<Value>(this.id(kind)).map(([, value]) => value);
  }
}

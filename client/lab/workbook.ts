// One game's pilot as saved in this browser: the code, its earlier versions, and the progress.

import { type Signal, signal } from "@preact/signals";
import type { Round } from "../../game/game.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import type { Platform } from "../platform.ts";
import { listIn, PILOTS, Saved } from "../saved.ts";

const MAX_VERSIONS = 50;
/** The most storage that versions may take, since unsent runs need the space more. */
const MAX_VERSIONS_LENGTH = 10 * PILOT_LIMITS.sourceLength;
const MAX_KEPT = 20;

export interface Version {
  source: string;
  at: number;
  /** What caused this version to be saved, such as "Run". */
  cause: string;
}

export interface Ground {
  label: string;
  round: Round;
}

export function groundId({ round: { mode, seed, settings = {} } }: Ground): string {
  return [mode, seed, ...Object.values(settings)].join(" ");
}

interface LabProgress {
  /** The ids of the lessons that have been passed. */
  passed: string[];
  kept: Ground[];
  task?: string;
  /** Set while a pilot runs. If a new page finds it set, the last page crashed during a run. */
  isRunning?: boolean;
}

export class Workbook {
  readonly source: Signal<string>;
  /** The newest comes first. */
  readonly versions: Signal<Version[]>;
  readonly progress: Signal<LabProgress>;
  readonly isUnsaved: Signal<boolean> = signal(false);
  private saved: Saved;
  /** The code as this tab last found or left it in storage. */
  private known?: string;

  constructor(private platform: Platform, private game: string, starter: string) {
    this.saved = new Saved(platform);
    this.known = this.storedSource();
    this.source = signal(this.known ?? starter);
    this.versions = signal(this.storedVersions());
    this.progress = signal(this.storedProgress());
  }

  /** Saves the code. What another tab has typed meanwhile becomes a version, so it is not lost. */
  type(source: string): void {
    const stored = this.storedSource();
    if (stored !== undefined && stored !== this.known) this.saveVersion("From another tab", stored);
    this.source.value = source;
    this.isUnsaved.value = !this.saved.write(this.key("code"), source);
    this.known = this.storedSource();
  }

  /** Loads what another tab has typed. */
  catchUp(): void {
    const stored = this.storedSource();
    if (stored === undefined || stored === this.known) return;
    if (this.isUnsaved.value) this.saveVersion("Before another tab’s change");
    this.source.value = this.known = stored;
    this.versions.value = this.storedVersions();
    this.progress.value = this.storedProgress();
  }

  replace(source: string, cause: string): void {
    this.saveVersion(cause);
    this.type(source);
  }

  saveVersion(cause: string, source = this.source.value): void {
    const all = [
      { source, cause, at: this.platform.now() },
      ...this.storedVersions(),
      ...this.versions.value,
    ];
    let room = MAX_VERSIONS_LENGTH;
    this.versions.value = all.filter((version, i) =>
      all.findIndex(({ source }) => source === version.source) === i
    )
      .slice(0, MAX_VERSIONS).filter(({ source }, i) => (room -= source.length) >= 0 || i === 0);
    this.saved.write(this.key("versions"), this.versions.value);
  }

  /** Saves progress. Lessons and grounds are merged with those of other tabs, so none is lost. */
  note(change: Partial<LabProgress>): void {
    const all = [this.progress.value, this.storedProgress(), change];
    const kept = all.flatMap(({ kept = [] }) => kept);
    this.progress.value = {
      ...this.progress.value,
      ...change,
      passed: [...new Set(all.flatMap(({ passed = [] }) => passed))],
      kept: kept.filter((ground) =>
        kept.findLast((each) => groundId(each) === groundId(ground)) === ground
      )
        .slice(-MAX_KEPT),
    };
    this.saved.write(this.key("progress"), this.progress.value);
  }

  private key(part: string): string {
    return `${PILOTS}${this.game}:${part}`;
  }

  private storedSource(): string | undefined {
    const stored = this.saved.read(this.key("code"));
    return typeof stored === "string" ? stored : undefined;
  }

  private storedVersions(): Version[] {
    return listIn<Version>(this.saved.read(this.key("versions"))).filter((each) =>
      typeof each?.source === "string"
    );
  }

  private storedProgress(): LabProgress {
    const stored = Object(this.saved.read(this.key("progress")));
    const kept = listIn<Ground>(stored.kept).filter((each) => each?.round);
    // The release of format 3 stored the label of Classic or of a kept ground, in place of its
    // task's id.
    const labelled = kept.find(({ label }) => label === stored.task);
    const task = stored.task === "Classic"
      ? "classic"
      : labelled
      ? groundId(labelled)
      : stored.task;
    return { ...stored, passed: listIn(stored.passed), kept, task };
  }
}

// Work is whatever a player makes and keeps. It is a set of small items, each with an id of the form
// GAME:KIND:NAME. This file has what browsers and the server must agree on, and no schema.

import { LANGUAGE_IDS, type LanguageId } from "./pilots.ts";

export const WORK_LIMITS = {
  /** The most characters in one item's JSON. */
  itemLength: 100_000,
  /** The most that all of a player's items may weigh. */
  playerBytes: 10_000_000,
  /** The most items that one request may change. */
  changes: 50,
};

export const WORK_KINDS = [
  "code",
  "version",
  "passed",
  "ground",
  "task",
  "language",
  "progress",
  "solution",
  "draft",
] as const;
export type WorkKind = typeof WORK_KINDS[number];

/** An earlier state of a pilot's code. */
export interface Version {
  source: string;
  at: number;
  /** What caused it to be saved, such as "Run". */
  cause: string;
  /** Set if Run saved it, and so it may be thinned out. */
  isRoutine?: boolean;
  /** Absent for JavaScript. */
  language?: LanguageId;
  /** Absent for code that is not for a set task. */
  task?: TaskRef;
}

/** A room's code and a task's id, such as "7KX4TW-0a1b2c3d". The name of each item of that task begins with it. */
export type TaskRef = `${string}-${string}`;

/** What a pupil's browser says of how a set task has gone. */
export interface Progress {
  tries: number;
  hints: number;
  /** How many runs in a row have not passed. */
  fails: number;
  /** What the last run was told: of an `error` in the code, or else of how it fell short. */
  error?: string;
  shortfall?: string;
  /** A name for the latest pass. The code that passed is the "solution" item. */
  pass?: string;
  hintsAtPass?: number;
  /** When they asked for help, unless they have taken that back. */
  help?: number;
  at: number;
}

export interface Solution {
  source: string;
  language: LanguageId;
}

export function refOf(code: string, task: string): TaskRef {
  return `${code}-${task}`;
}

/** The room and the task that an item belongs to, if any. */
export function taskOfItem(id: string): { code: string; task: string } | undefined {
  const [, code, task] = partsOf(id).name.match(/^([A-Z\d]{6})-([\da-f]{8})\b/) ?? [];
  return code ? { code, task } : undefined;
}

/** The name of the item that holds some code. */
export function codeName({ task, language }: Pick<Version, "task" | "language">): string {
  return [task, language].filter(Boolean).join("-");
}

/** What the code of that item is for. */
export function scopeOfCode(id: string): Pick<Version, "task" | "language"> {
  const of = taskOfItem(id);
  return {
    task: of && refOf(of.code, of.task),
    language: LANGUAGE_IDS.find((each) => id.endsWith(each)),
  };
}

export function itemId(game: string, kind: WorkKind, name = ""): string {
  return `${game}:${kind}:${name}`;
}

export function partsOf(id: string): { game: string; kind: WorkKind; name: string } {
  const [game, kind, name] = id.split(":");
  return { game, kind: kind as WorkKind, name };
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

/** A short name that follows from a value. It is FNV-1a, since plain http has no crypto.subtle. */
export function nameFor(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length.toString(36)}`;
}

export function versionItem(game: string, version: Version): [id: string, value: Version] {
  const name = [version.task, nameFor(version.source), version.language].filter(Boolean).join("-");
  return [itemId(game, "version", name), version];
}

/** Where two changes to one item clash, this is how the other is kept. No other kind holds any effort. */
export function spareOf(
  id: string,
  value: unknown,
  at: number,
): [id: string, value: unknown] | undefined {
  const { game, kind } = partsOf(id);
  if (!value) return undefined;
  if (kind === "code") {
    const cause = "From another tab or device";
    return versionItem(game, { source: value as string, at, cause, ...scopeOfCode(id) });
  }
  return kind === "draft" ? [itemId(game, kind, nameFor(value)), value] : undefined;
}

/** Where two changes to one item clash, this is what stands. Progress is only ever added to. */
export function blend(id: string, later: unknown, earlier: unknown): unknown {
  if (partsOf(id).kind !== "progress" || !later || !earlier) return later;
  const [a, b] = [later, earlier] as Progress[];
  const passes = [a, b].filter(({ pass }) => pass);
  return {
    ...a,
    tries: Math.max(a.tries, b.tries),
    hints: Math.max(a.hints, b.hints),
    ...passes.length > 0 &&
      {
        pass: passes[0].pass,
        hintsAtPass: Math.min(...passes.map(({ hintsAtPass = 0 }) => hintsAtPass)),
      },
  };
}

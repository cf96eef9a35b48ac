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
  const name = [nameFor(version.source), version.language].filter(Boolean).join("-");
  return [itemId(game, "version", name), version];
}

/** Where two changes to one item clash, this is how the other is kept. No other kind holds any effort. */
export function spareOf(
  id: string,
  value: unknown,
  at: number,
): [id: string, value: unknown] | undefined {
  const { game, kind, name } = partsOf(id);
  if (!value) return undefined;
  if (kind === "code") {
    const language = LANGUAGE_IDS.find((each) => each === name);
    const cause = "From another tab or device";
    return versionItem(game, { source: value as string, at, cause, language });
  }
  return kind === "draft" ? [itemId(game, kind, nameFor(value)), value] : undefined;
}

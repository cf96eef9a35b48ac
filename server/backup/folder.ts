// The folder that a server keeps its own backups in: what they are called, and which of them to keep.

import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { dateOf, weekOf } from "../../protocol/calendar.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";

/** A backup's file name: date, time (not in format 3), database's mark, and maybe a room and member. */
const NAME =
  /^slow-burn-(\d{4}-\d\d-\d\d)(?:T(\d\d)(\d\d)(\d\d\.\d{3})Z)?-([0-9a-f]{6})(?:-room-(\w+)(?:-member-(\w+))?)?\.jsonl$/;

export interface BackupFile {
  path: string;
  at: number;
  bytes: number;
  /** Identifies the database, so that a new database never deletes the backups of a lost one. */
  mark: string;
  /** Set for a backup of one room, taken just before the room was erased. */
  room?: string;
  /** Set as well if it has only one member, who was about to be removed. */
  member?: string;
}

export function nameOf({ at, mark, room, member }: Omit<BackupFile, "path" | "bytes">): string {
  const time = new Date(at).toISOString().replaceAll(":", "");
  const part = `${room ? `-room-${room}` : ""}${member ? `-member-${member}` : ""}`;
  return `slow-burn-${time}-${mark}${part}.jsonl`;
}

/** The backups in a folder, the newest first. Files with other names are never touched. */
export async function backupsIn(folder: string): Promise<BackupFile[]> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => NAME.test(name));
  const files = await Promise.all(names.map(async (name) => {
    const [, date, hour = "00", minute = "00", second = "00", mark, room, member] = name.match(
      NAME,
    )!;
    const path = join(folder, name);
    const file = await stat(path).catch(() => undefined);
    const at = Date.parse(`${date}T${hour}:${minute}:${second}Z`);
    return file && at ? [{ path, at, bytes: file.size, mark, room, member }] : [];
  }));
  return files.flat().sort((a, b) => b.at - a.at);
}

/**
 * Retention rules: each keeps the last backup of so many periods. Only periods that have a backup
 * count, so neither a long holiday nor a wrong clock deletes anything.
 */
const PERIODS: [count: number, periodOf: (time: number) => unknown][] = [
  [12, (time) => time],
  [12, (time) => Math.floor(time / 3_600_000)],
  [14, dateOf],
  [8, weekOf],
  [12, (time) => dateOf(time).slice(0, 7)],
];
/** How many backups to keep for being larger than the next: they hold something removed since. */
const KEPT_BEFORE_LOSSES = 12;
const KEPT_ROOMS = 100;
/** Counted apart, so that emptying one room pushes out no other room's backup. */
const KEPT_MEMBERS = ROOM_LIMITS.members;

/** Returns the backups to delete. `files` are one database's, the newest first. */
export function surplusOf(files: BackupFile[]): BackupFile[] {
  const { whole = [], rooms = [], members = [] } = Object.groupBy(
    files,
    ({ room, member }) => member ? "members" : room ? "rooms" : "whole",
  );
  const kept = new Set([
    ...PERIODS.flatMap(([count, periodOf]) =>
      [...Map.groupBy(whole, ({ at }) => periodOf(at)).values()].slice(0, count).map(([last]) =>
        last
      )
    ),
    ...whole.filter(({ bytes }, i) => bytes > whole[i - 1]?.bytes).slice(0, KEPT_BEFORE_LOSSES),
    ...rooms.slice(0, KEPT_ROOMS),
    ...members.slice(0, KEPT_MEMBERS),
  ]);
  return files.filter((file) => !kept.has(file));
}

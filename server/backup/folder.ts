// The folder that a server keeps its own backups in: what they are called, and which of them to keep.

import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { dateOf, weekOf } from "../../protocol/calendar.ts";

/** A date, a time unless the file is from format 3, the database's mark, and maybe a room's code. */
const NAME =
  /^slow-burn-(\d{4}-\d\d-\d\d)(?:T(\d\d)(\d\d)(\d\d\.\d{3})Z)?-([0-9a-f]{6})(?:-room-(\w+))?\.jsonl$/;

export interface BackupFile {
  path: string;
  at: number;
  bytes: number;
  /** It tells one database from another, so a new database never thins the backups of a lost one. */
  mark: string;
  /** The code of the room that it holds alone, as that was just before it was erased. */
  room?: string;
}

export function nameOf({ at, mark, room }: Pick<BackupFile, "at" | "mark" | "room">): string {
  const time = new Date(at).toISOString().replaceAll(":", "");
  return `slow-burn-${time}-${mark}${room ? `-room-${room}` : ""}.jsonl`;
}

/** The newest comes first. Files with other names are somebody's own, and are never touched. */
export async function backupsIn(folder: string): Promise<BackupFile[]> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => NAME.test(name));
  const files = await Promise.all(names.map(async (name) => {
    const [, date, hour = "00", minute = "00", second = "00", mark, room] = name.match(NAME)!;
    const path = join(folder, name);
    const file = await stat(path).catch(() => undefined);
    const at = Date.parse(`${date}T${hour}:${minute}:${second}Z`);
    return file && at ? [{ path, at, bytes: file.size, mark, room }] : [];
  }));
  return files.flat().sort((a, b) => b.at - a.at);
}

/**
 * Each rule keeps the last backup of so many periods. It counts only periods that have a backup, so
 * neither a long holiday nor a wrong clock thins anything.
 */
const PERIODS: [count: number, periodOf: (time: number) => unknown][] = [
  [12, (time) => time],
  [12, (time) => Math.floor(time / 3_600_000)],
  [14, dateOf],
  [8, weekOf],
  [12, (time) => dateOf(time).slice(0, 7)],
];
/** A backup that is larger than the next one holds something that has been removed since. */
const KEPT_BEFORE_LOSSES = 12;
const KEPT_ROOMS = 100;

/** Takes one database's backups, the newest first. */
export function surplusOf(files: BackupFile[]): BackupFile[] {
  const { whole = [], rooms = [] } = Object.groupBy(files, ({ room }) => room ? "rooms" : "whole");
  const kept = new Set([
    ...PERIODS.flatMap(([count, periodOf]) =>
      [...Map.groupBy(whole, ({ at }) => periodOf(at)).values()].slice(0, count).map(([last]) =>
        last
      )
    ),
    ...whole.filter(({ bytes }, i) => bytes > whole[i - 1]?.bytes).slice(0, KEPT_BEFORE_LOSSES),
    ...rooms.slice(0, KEPT_ROOMS),
  ]);
  return files.filter((file) => !kept.has(file));
}

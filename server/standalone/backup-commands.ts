// The admin's commands that list backups and restore one.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { countText, sizeText } from "../../components/ui/format.ts";
import { timeText } from "../../protocol/calendar.ts";
import { type BackupFile, backupsIn } from "../backup/folder.ts";
import { parseLine } from "../backup/lines.ts";
import type { OnProgress, Restored } from "../backup/progress.ts";
import { restore } from "../backup/restore.ts";
import { linesOf } from "../backup/text-lines.ts";
import { type Config, DATABASE_FILE } from "../http/process/config.ts";
import { isFile } from "../store/connection.ts";
import type { Store } from "../store/store.ts";

const PROGRESS_MS = 1000;

export async function restoreFile(
  store: Store,
  path: string,
  { kvPath }: Config,
  salvage = false,
): Promise<void> {
  const open = async function* () {
    yield* (await Deno.open(path)).readable;
  };
  const result = await restore(store, open, progressReport(), { salvage });
  for (const reason of result.refused) console.log(`At fault: ${reason}`);
  console.log(restoredText(result, isFile(kvPath) ? resolve(kvPath) : kvPath));
  const neighbour = resolve(path, "..", "..", DATABASE_FILE);
  if (isFile(kvPath) && neighbour !== resolve(kvPath) && existsSync(neighbour)) {
    console.log(
      `This backup lies beside another database. If that is the one that your server uses, run ` +
        `this again with --data "${dirname(neighbour)}".`,
    );
  }
}

function restoredText({ added, present, erased }: Restored, database = "of this app"): string {
  const { run = 0, ...others } = added;
  const counts = Object.entries(others).map(([noun, count]) => countText(count, noun));
  return [
    `Restored ${countText(run, "run")}; ${present} ${
      present === 1 ? "was" : "were"
    } already there.`,
    counts.length > 0 && `Also added: ${counts.join(", ")}.`,
    erased > 0 &&
    `Left out ${countText(erased, "record")} of people who have since erased their data or left.`,
    `The database is ${database}`,
  ].filter(Boolean).join("\n");
}

/** Lists the backups without opening the database, since that may be what has been lost. */
export async function listBackups({ backupFolder }: Config): Promise<void> {
  if (!backupFolder) throw new Error("This server writes no backups by itself. Set BACKUP_DIR.");
  const files = (await backupsIn(backupFolder)).reverse();
  if (files.length === 0) console.log(`There is none in ${resolve(backupFolder)}`);
  for (const file of files) {
    const { at, bytes, path } = file;
    const held = await contentsText(file);
    console.log(`${timeText(at)} UTC, ${sizeText(bytes)}: ${held}\n  "${resolve(path)}"`);
  }
  if (files.length > 0) {
    console.log(
      'To bring back what one holds, put admin restore "ITS PATH" in place of admin backups.',
    );
  }
}

async function contentsText({ path, room, member }: BackupFile): Promise<string> {
  if (!room) return "everything";
  let place = `room ${room}`;
  for await (const text of linesOf((await Deno.open(path)).readable)) {
    const { line } = parseLine(text);
    if (line?.type === "room") {
      place += ` ${JSON.stringify(line.title)}`;
      if (!member) break;
    }
    if (line?.type === "member") return `${JSON.stringify(line.name)}, removed from ${place}`;
  }
  return member ? `a member of ${place}` : `${place}, just before it was erased`;
}

/** Returns a function that counts its calls, and prints the count once a second. */
export function progressReport(): OnProgress {
  const counts = new Map<string, number>();
  let reportedAt = Date.now();
  return (what) => {
    counts.set(what, (counts.get(what) ?? 0) + 1);
    if (Date.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = Date.now();
    console.error(`${counts.get(what)} ${what}…`);
  };
}

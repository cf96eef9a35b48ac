import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { stdout } from "node:process";
import { pipeline } from "node:stream/promises";
import { countText } from "../../components/ui/format.ts";
import { randomHex } from "../store/digest.ts";
import type { Store } from "../store/store.ts";
import { exportLines, type ExportOptions, ExportReport } from "./export.ts";
import type { Line, LineCounts } from "./lines.ts";
import { paced } from "./pace.ts";
import type { OnProgress } from "./progress.ts";
import { linesOf } from "./text-lines.ts";

const SQLITE = "SQLite format 3";
const WORK = ["run", "room-run", "pilot", "level"] as const;
const OWNERS = ["player", "room"] as const;

export interface WriteOptions extends Omit<ExportOptions, "report"> {
  progress?: OnProgress;
  /** Whether to pause between lines, so that a server's requests go first. */
  isPaced?: boolean;
  signal?: AbortSignal;
}

/** Writes a backup to `path`, or else to standard output. Throws if it cannot be relied on. */
export async function writeBackup(
  store: Store,
  path: string | undefined,
  progress: OnProgress,
): Promise<string> {
  if (path && await isDatabaseFile(path)) {
    throw new Error(`${path} belongs to a database. Name the file to write the backup to.`);
  }
  const { partial, counts } = await writeChecked(store, path, { progress });
  const found = countsText(counts);
  if (!path) return `Exported ${found}.`;
  if (await holdsMoreThan(path, counts)) {
    await Deno.remove(partial);
    throw new Error(`The database has ${found}, so the backup at ${path} was left as it was.`);
  }
  await Deno.rename(partial, path);
  return `Exported ${found} to ${path}. It holds the signing secret: keep it private.`;
}

/** Writes a `partial` file beside `path`, for the caller to rename. Throws on a faulty line. */
export async function writeChecked(
  store: Store,
  path: string | undefined,
  options: WriteOptions,
): Promise<{ partial: string; counts: LineCounts }> {
  const partial = path ? `${path}.${randomHex(4)}.partial` : "";
  const report = new ExportReport();
  const lines = exportLines(store, { ...options, report });
  await writeLines(options.isPaced ? paced(lines) : lines, partial, options);
  const { counts, faults } = report;
  if (faults.length === 0) return { partial, counts };
  if (partial) await Deno.rename(partial, `${path}.damaged`);
  throw new Error(
    `${faults.join("\n")}\nThe database is damaged: ${countText(faults.length, "fault")}. ` +
      `${path ? `No backup was changed, and ${path}.damaged has` : "The output has"} the ` +
      `${countsText(counts)} found; "restore --salvage" takes the sound ones.`,
  );
}

async function writeLines(
  lines: AsyncIterable<string>,
  path: string,
  { progress, signal }: WriteOptions,
): Promise<void> {
  const counted = async function* () {
    for await (const line of lines) {
      signal?.throwIfAborted();
      progress?.("lines written");
      yield line;
    }
  };
  const output = path ? createWriteStream(path, { mode: 0o600, flush: true }) : stdout;
  await pipeline(counted, output, { end: !!path }).catch(async (error) => {
    if (path) await rm(path, { force: true });
    throw error;
  });
}

function countsText(counts: LineCounts): string {
  const text = (type: Line["type"], noun: string = type) => countText(counts.of(type), noun);
  const onBoards = `${text("player")} and ${text("run")}`;
  if (counts.of("room") === 0) return onBoards;
  return `${onBoards} on the boards, and ${text("room")} with ${text("member")} and ` +
    text("room-run", "run");
}

async function isDatabaseFile(path: string): Promise<boolean> {
  using file = await Deno.open(path).catch(() => undefined);
  const start = new Uint8Array(SQLITE.length);
  await file?.read(start);
  return /-(wal|shm|reserve)$/.test(path) || new TextDecoder().decode(start) === SQLITE;
}

/**
 * Whether overwriting a backup would lose data: it has runs, pilots or levels and the database has
 * none, or it has players or rooms and the database is empty.
 */
async function holdsMoreThan(path: string, counts: LineCounts): Promise<boolean> {
  if (WORK.some((kind) => counts.of(kind) > 0)) return false;
  const wanted = OWNERS.some((kind) => counts.of(kind) > 0) ? WORK : [...WORK, ...OWNERS];
  const pattern = new RegExp(`"type":\\s*"(${wanted.join("|")})"`);
  const file = await Deno.open(path).catch(() => undefined);
  for await (const line of file ? linesOf(file.readable) : []) if (pattern.test(line)) return true;
  return false;
}

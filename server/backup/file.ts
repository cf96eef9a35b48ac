import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { stdout } from "node:process";
import { pipeline } from "node:stream/promises";
import { countText } from "../../components/format.ts";
import { randomHex } from "../store/digest.ts";
import type { Store } from "../store/store.ts";
import { exportLines, ExportReport } from "./export.ts";
import type { Line, LineCounts } from "./lines.ts";
import { paced } from "./pace.ts";
import type { OnProgress } from "./progress.ts";
import { linesOf } from "./text-lines.ts";

const SQLITE = "SQLite format 3";

/** Without a path it writes to standard output. Throws if the result is not a backup to rely on. */
export async function writeBackup(
  store: Store,
  path: string | undefined,
  progress: OnProgress,
  { isPaced = false } = {},
): Promise<string> {
  if (path && await isDatabaseFile(path)) {
    throw new Error(`${path} belongs to a database. Name the file to write the backup to.`);
  }
  // It is renamed once it is whole and sound, so that a bad export never replaces a good one.
  const partial = path && `${path}.${randomHex(4)}.partial`;
  const report = new ExportReport();
  const lines = exportLines(store, report);
  await writeLines(isPaced ? paced(lines) : lines, partial, progress);
  const { counts, faults } = report;
  const found = countsText(counts);
  if (faults.length > 0) {
    if (partial) await Deno.rename(partial, `${path}.damaged`);
    const kept = path ? `${path} was left as it was, and ${path}.damaged has` : "The output has";
    throw new Error(
      `${faults.join("\n")}\nThe database is damaged: ${countText(faults.length, "fault")}. ` +
        `${kept} the ${found} found; "restore --salvage" takes the sound ones.`,
    );
  }
  if (!path || !partial) return `Exported ${found}.`;
  if (counts.of("run") === 0 && await holdsMoreThan(path, counts)) {
    await Deno.remove(partial);
    throw new Error(`The database has ${found}, so the backup at ${path} was left as it was.`);
  }
  await Deno.rename(partial, path);
  return `Exported ${found} to ${path}. It holds the signing secret: keep it private.`;
}

async function writeLines(
  lines: AsyncIterable<string>,
  path: string | undefined,
  progress: OnProgress,
): Promise<void> {
  const counted = async function* () {
    for await (const line of lines) {
      progress("lines written");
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

/** Whether a file has any run, or any player or room where the database has nothing. */
async function holdsMoreThan(path: string, counts: LineCounts): Promise<boolean> {
  const { players, others } = counts.totals;
  const file = await Deno.open(path).catch(() => undefined);
  const wanted = players + others > 0 ? /"type":\s*"run"/ : /"type":\s*"(run|player|room)"/;
  for await (const line of file ? linesOf(file.readable) : []) if (wanted.test(line)) return true;
  return false;
}

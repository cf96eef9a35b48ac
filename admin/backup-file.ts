import type { Store } from "../leaderboard/store.ts";
import { exportLines, type ExportReport } from "./export.ts";
import { linesOf } from "./lines.ts";

const SQLITE = "SQLite format 3";

/** Without a path it writes to standard output. Throws if the result is not a backup to rely on. */
export async function writeBackup(
  store: Store,
  path: string | undefined,
  progress: (what: string) => void,
): Promise<string> {
  if (path && await isDatabaseFile(path)) {
    throw new Error(`${path} belongs to a database. Name the file to write the backup to.`);
  }
  const report: ExportReport = { players: 0, runs: 0, others: 0, faults: [] };
  // It is renamed once it is whole and sound, so that a bad export never replaces a good one.
  const partial = `${path}.partial`;
  const options = { write: true, create: true, truncate: true, mode: 0o600 };
  const file = path ? await Deno.open(partial, options) : undefined;
  const writer = (file ?? Deno.stdout).writable.getWriter();
  const encoder = new TextEncoder();
  for await (const line of exportLines(store, report)) {
    progress("lines written");
    await writer.write(encoder.encode(line));
  }
  if (file) {
    await writer.close();
    using written = await Deno.open(partial, { write: true });
    await written.sync();
  }

  const counts = `${report.players} players and ${report.runs} runs` +
    (report.others > 0 ? `, with ${report.others} other records` : "");
  if (report.faults.length > 0) {
    if (path) await Deno.rename(partial, `${path}.damaged`);
    const kept = path ? `${path} was left as it was, and ${path}.damaged has` : "The output has";
    throw new Error(
      `${report.faults.join("\n")}\nThe database is damaged: ${report.faults.length} faults. ` +
        `${kept} the ${counts} found; "restore --salvage" takes the sound ones.`,
    );
  }
  if (!path) return `Exported ${counts}.`;
  if (report.runs === 0 && await holdsMoreThan(path, report)) {
    await Deno.remove(partial);
    throw new Error(`The database has ${counts}, so the backup at ${path} was left as it was.`);
  }
  await Deno.rename(partial, path);
  return `Exported ${counts} to ${path}. It holds the signing secret: keep it private.`;
}

async function isDatabaseFile(path: string): Promise<boolean> {
  using file = await Deno.open(path).catch(() => undefined);
  const start = new Uint8Array(SQLITE.length);
  await file?.read(start);
  return /-(wal|shm)$/.test(path) || new TextDecoder().decode(start) === SQLITE;
}

/** Whether a file has any run, or any player or room where the database has nothing. */
async function holdsMoreThan(path: string, { players, others }: ExportReport): Promise<boolean> {
  const file = await Deno.open(path).catch(() => undefined);
  const wanted = players + others > 0 ? /"type":\s*"run"/ : /"type":\s*"(run|player|room)"/;
  for await (const line of file ? linesOf(file.readable) : []) if (wanted.test(line)) return true;
  return false;
}

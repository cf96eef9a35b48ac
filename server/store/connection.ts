// Opens Deno KV, wherever it is, without the panics that Deno has for a bad file or a full disk.

import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { whenUnlocked } from "./database.ts";
import { randomHex } from "./digest.ts";
import { databaseFull, failureOf, isLocked } from "./failures.ts";
import { storeKeys } from "./records.ts";

/** SQLite needs 32 KB for the index of its write-ahead log before it can read anything. */
const RESERVE_BYTES = 48 * 1024;

export function isRemote(path: string | undefined): boolean {
  return path === undefined || /^https?:\/\//.test(path);
}

export function isFile(path: string | undefined): path is string {
  return path !== ":memory:" && !isRemote(path);
}

/** `path` is undefined for the database that Deno Deploy assigns. `thorough` checks all of a file. */
export function connect(path: string | undefined, thorough = false): Promise<Deno.Kv> {
  if (isFile(path)) {
    mkdirSync(dirname(path), { recursive: true });
    const hasRoom = keepReserve(path);
    if (existsSync(path)) refuseIfUnsafe(path, { thorough, hasRoom });
  }
  return whenUnlocked(() => path === undefined ? openAssigned() : Deno.openKv(path));
}

/**
 * Reserves a little disk space in a file beside the database, and frees it when that is the only
 * way to open the database and read it. Returns whether the disk has room.
 */
function keepReserve(path: string): boolean {
  const [reserve, trial] = [`${path}-reserve`, `${path}-${randomHex(4)}`];
  try {
    writeFileSync(trial, new Uint8Array(RESERVE_BYTES));
    Deno.renameSync(trial, reserve);
    return true;
  } catch (error) {
    // Any other error, such as a folder that cannot be written, is left for SQLite to report.
    if (failureOf(error).code !== "database-full") return true;
    rmSync(trial, { force: true });
    const hasIndex = statSync(`${path}-shm`, { throwIfNoEntry: false })?.size;
    if (!hasIndex) rmSync(reserve, { force: true });
    return false;
  }
}

/** Tests the file with SQLite before Deno opens it: a row of each table, or all if `thorough`. */
function refuseIfUnsafe(path: string, { thorough, hasRoom }: Record<string, boolean>): void {
  if (statSync(path).size === 0) console.error(`${path} is empty, and becomes a new database.`);
  let file: DatabaseSync | undefined;
  try {
    file = new DatabaseSync(path);
    const tables = file.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
    for (const { name } of tables) file.prepare(`SELECT * FROM "${name}" LIMIT 1`).all();
    const verdict = thorough ? file.prepare("PRAGMA quick_check(1)").get()?.quick_check : "ok";
    if (verdict !== "ok") throw new Error(`the file is corrupt: ${verdict}`);
    // Formats 1 and 2 have keys that expire, which Deno would panic over.
    if (!hasRoom && file.prepare("SELECT 1 FROM kv WHERE expiration_ms >= 0").get()) {
      throw new Error("the disk is full");
    }
  } catch (error) {
    if (failureOf(error).code === "database-damaged") throw failureOf(error);
    // A lock, or any other trouble on a disk with room, is for the real connection to deal with.
    if (!hasRoom && !isLocked(error)) throw databaseFull(error);
  } finally {
    file?.close();
  }
}

/** With no database assigned, Deno Deploy may hand each instance a private one in memory. */
async function openAssigned(): Promise<Deno.Kv> {
  // Newer versions of Deno refuse a private database when this variable is set.
  Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
  const refusal = new Error("no KV database is assigned to this app. Assign one, and redeploy.");
  if (!Deno.openKv) throw refusal;
  // On older ones, a private store is one that a second connection cannot see into.
  const kv = await Deno.openKv();
  using second = await Deno.openKv();
  const key = storeKeys.probe(randomHex(8));
  await kv.set(key, true, { expireIn: 60_000 });
  if ((await second.get(key)).value) return kv;
  kv.close();
  throw refusal;
}

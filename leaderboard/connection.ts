// Opens a database and makes it ready. Nothing else may touch it before that.

import { existsSync, statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { randomHex } from "./digest.ts";
import { causeOf, failureOf } from "./failures.ts";
import { NewerFormat, prepareDatabase } from "./migrations.ts";
import { finishAllTasks } from "./player-tasks.ts";
import { keys } from "./records.ts";
import { Store, type StoreOptions, whenUnlocked } from "./store.ts";

/** A start waits this long for a remote database, and then serves the games without it. */
const START_WAIT_MS = 2000;
const RETRY_MS = 1000;
/** It is the longest that a timer can wait. */
const FOR_EVER_MS = 2 ** 31 - 1;

export function isRemote(path: string | undefined): boolean {
  return path === undefined || /^https?:\/\//.test(path);
}

export function isFile(path: string | undefined): path is string {
  return path !== ":memory:" && !isRemote(path);
}

export async function connect(
  path: string | undefined,
  { thorough = false, ...options }: StoreOptions & { thorough?: boolean },
): Promise<Deno.Kv> {
  const folder = isFile(path) && path.match(/^(.+)[\\/]/)?.[1];
  if (folder) await Deno.mkdir(folder, { recursive: true });
  if (isFile(path)) refuseIfCorrupt(path, { thorough });
  const kv = await whenUnlocked(() => path === undefined ? openAssigned() : Deno.openKv(path));
  try {
    const store = new Store(kv, options);
    await prepareDatabase(store);
    await finishAllTasks(store);
    // A read-only file opens happily, and would fail only at the first score.
    if (isFile(path)) await store.commit((commit) => commit.delete(keys.probe()));
    return kv;
  } catch (error) {
    kv.close();
    throw error;
  }
}

/**
 * Deno panics when it opens some corrupt files, so SQLite is asked first. A start looks at the top of
 * each table, and a `thorough` look reads the whole file.
 */
function refuseIfCorrupt(path: string, { thorough }: { thorough: boolean }): void {
  if (!existsSync(path)) return;
  if (statSync(path).size === 0) console.error(`${path} is empty, and becomes a new database.`);
  let file: DatabaseSync | undefined;
  try {
    file = new DatabaseSync(path);
    const tables = file.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
    for (const { name } of tables) file.prepare(`SELECT * FROM "${name}" LIMIT 1`).all();
    const verdict = thorough ? file.prepare("PRAGMA quick_check(1)").get()?.quick_check : "ok";
    if (verdict !== "ok") throw new Error(`the file is corrupt: ${verdict}`);
  } catch (error) {
    // Any other trouble, such as a lock, is for the real connection to deal with.
    if (failureOf(error).code === "database-damaged") throw failureOf(error);
  } finally {
    file?.close();
  }
}

/** Answers with a way to get a remote database, which connects to it whenever that is needed. */
export async function openLater(
  path: string | undefined,
  onOutage: (cause: string) => void,
): Promise<() => Promise<Deno.Kv>> {
  if (path !== undefined && !Deno.env.get("DENO_KV_ACCESS_TOKEN")) {
    throw new Error("a KV Connect URL needs DENO_KV_ACCESS_TOKEN.");
  }
  let attempt: Promise<Deno.Kv> | undefined;
  let failedAt: number | undefined;
  const get = () => {
    if (attempt && (failedAt === undefined || performance.now() - failedAt < RETRY_MS)) {
      return attempt;
    }
    failedAt = undefined;
    // An attempt that gave up would leave its call retrying, so one attempt waits for good.
    attempt = connect(path, { kind: "remote", patienceMs: FOR_EVER_MS });
    attempt.catch(() => failedAt = performance.now());
    return attempt;
  };
  const timeUp = sleep(START_WAIT_MS, undefined, { ref: false })
    .then(() => Promise.reject(new Error("it is not ready yet")));
  await Promise.race([get(), timeUp]).catch((error) => {
    if (error instanceof NewerFormat) throw error;
    onOutage(causeOf(error).split("\n")[0]);
  });
  return get;
}

/** With no database assigned, Deno Deploy may hand each instance a private one in memory. */
async function openAssigned(): Promise<Deno.Kv> {
  // Newer versions of Deno refuse that when told to.
  Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
  const refusal = new Error("no KV database is assigned to this app. Assign one, and redeploy.");
  if (!Deno.openKv) throw refusal;
  // On older ones, a private store is one that a second connection cannot see into.
  const kv = await Deno.openKv();
  using second = await Deno.openKv();
  const key = [...keys.probe(), randomHex(8)];
  await kv.set(key, true, { expireIn: 60_000 });
  if ((await second.get(key)).value) return kv;
  kv.close();
  throw refusal;
}

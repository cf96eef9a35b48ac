// Opens a database and makes it ready. Nothing else may touch it before that.

import { setTimeout as sleep } from "node:timers/promises";
import { connect, isFile, isRemote } from "../store/connection.ts";
import type { Connection } from "../store/database.ts";
import { causeOf } from "../store/failures.ts";
import { storeKeys } from "../store/records.ts";
import { AS_SERVER, Store } from "../store/store.ts";
import { JOBS, unfinishedJobs } from "./jobs.ts";
import { NewerFormat, prepareDatabase } from "./migrations.ts";

/** A start waits this long for a remote database, and then serves the games without it. */
const START_WAIT_MS = 2000;
const RETRY_MS = 1000;
/** The longest that a timer can wait. */
const FOR_EVER_MS = 2 ** 31 - 1;

export interface OpenOptions {
  maxBytes?: number;
  /** Whether to check all of a file for corruption first. */
  thorough?: boolean;
  /** If set, a remote database that is down is reported here and retried, and is no error. */
  onOutage?(cause: string): void;
  /** Called for each job that had been cut short, before the job is finished. */
  onUnfinished?(line: string): void;
}

/** Opens the store, or throws a one-line cause. `path` is undefined for Deno Deploy's database. */
export async function openStore(
  path: string | undefined,
  options: OpenOptions = {},
): Promise<Store> {
  try {
    const kv = options.onOutage && isRemote(path)
      ? await connectLater(path, options.onOutage)
      : await connectAndPrepare(path, options);
    return new Store(kv, { isRemote: isRemote(path), jobs: JOBS, maxBytes: options.maxBytes });
  } catch (cause) {
    const line = causeOf(cause).split("\n")[0];
    throw new Error(`Cannot use KV_PATH ${path ?? "(the app's database)"}: ${line}`, { cause });
  }
}

async function connectAndPrepare(
  path: string | undefined,
  { thorough, onUnfinished }: OpenOptions,
  patienceMs?: number,
): Promise<Deno.Kv> {
  const kv = await connect(path, thorough);
  try {
    const store = new Store(kv, { isRemote: isRemote(path), jobs: JOBS, patienceMs });
    await prepareDatabase(store);
    if (isFile(path)) await refuseIfReadOnly(store);
    if (onUnfinished) (await unfinishedJobs(store)).forEach(onUnfinished);
    await store.finishAllJobs();
    return kv;
  } catch (error) {
    kv.close();
    throw error;
  }
}

/** A read-only file opens, and would fail only at the first score. A full file is accepted. */
async function refuseIfReadOnly(store: Store): Promise<void> {
  await store.transact(AS_SERVER, (tx) => tx.delete(storeKeys.probe())).catch((error) => {
    if (/read-?only/i.test(causeOf(error))) throw error;
  });
}

/** Returns a function that gives the remote database, connecting to it whenever that is needed. */
async function connectLater(
  path: string | undefined,
  onOutage: (cause: string) => void,
): Promise<Connection> {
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
    // An attempt that timed out would leave its call retrying, so this one has no time-out.
    attempt = connectAndPrepare(path, {}, FOR_EVER_MS);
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

// A wrapper for Deno KV that waits for a locked file, gives up on a stalled database, and turns any
// other failure into a `Problem`. Writing goes through store.ts.

import { DAY_MS } from "../../protocol/calendar.ts";
import { Breaker } from "./breaker.ts";
import { CommitQueue } from "./commit-queue.ts";
import type { Commit } from "./commit.ts";
import { failureOf, isLocked } from "./failures.ts";
import { after, type Entries, type Entry, type Key, lastPartOf, type Stored } from "./keys.ts";
import { unpack } from "./packing.ts";
import { storeKeys } from "./records.ts";
import { giveWay } from "./slices.ts";

/**
 * The time-out for a call, since a KV Connect client retries for ever. Deno Deploy allows 5 s to
 * finish a request on shutdown.
 */
const PATIENCE_MS = 4000;
/** Pages stop waiting for a remote database that has been silent for this long. */
const STALL_MS = 700;
const REMOTE_SLOTS = 64;
/** Reads of a file go a few at a time, so that a commit never waits behind a thousand of them. */
const LOCAL_SLOTS = 8;
const GET_MANY_LIMIT = 10;
const SCAN_BATCH = 500;
const VALUES_AT_ONCE = 50;
/** A commit is recognised for this long, which is far longer than a client goes on sending it. */
const COMMIT_KNOWN_MS = DAY_MS;

/** An open database, or a function that connects to a remote one and is called for every use. */
export type Connection = Deno.Kv | (() => Promise<Deno.Kv>);

export interface DatabaseOptions {
  isRemote?: boolean;
  patienceMs?: number;
}

/** The wait is random, so that two writers who collided do not collide again. */
export function backOff(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
}

/** Retries `attempt` while another process has the file locked, until `giveUpAt`. */
export async function whenUnlocked<Result>(
  attempt: () => Promise<Result>,
  giveUpAt: number = performance.now() + PATIENCE_MS,
): Promise<Result> {
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() > giveUpAt) throw failureOf(error);
      await backOff();
    }
  }
}

export interface ListOptions {
  /** KV gives at most 500 entries from one snapshot. */
  limit: number;
  start?: Deno.KvKey;
  end?: Deno.KvKey;
  reverse?: boolean;
}

export class Database {
  readonly isRemote: boolean;
  private breaker: Breaker;
  private commits?: CommitQueue;
  private patienceMs: number;

  constructor(private kv: Connection, options: DatabaseOptions = {}) {
    const { isRemote = false, patienceMs = PATIENCE_MS } = options;
    this.isRemote = isRemote;
    this.patienceMs = patienceMs;
    this.breaker = isRemote
      ? new Breaker({ slots: REMOTE_SLOTS, patienceMs, stallMs: STALL_MS })
      : new Breaker({ slots: LOCAL_SLOTS, patienceMs });
    if (!isRemote) this.commits = new CommitQueue((commit) => this.send(commit), 2 * patienceMs);
  }

  /** Gives up on `work` as soon as the database has stalled, for what a page can do without. */
  unlessStalled<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.breaker.unlessStalled(work);
  }

  async get<Value>(key: Key<Value>): Promise<Entry<Value>> {
    return unpacked(await this.attempt((kv) => kv.get<Value>(key)), key);
  }

  /** Up to ten keys are read from one snapshot. */
  async getMany<const Keys extends readonly Key<unknown>[]>(keys: Keys): Promise<Entries<Keys>> {
    const reads = chunksOf(keys, GET_MANY_LIMIT).map((some) =>
      this.attempt((kv) => kv.getMany(some))
    );
    const entries = (await Promise.all(reads)).flat();
    return entries.map((entry, i) => unpacked(entry, keys[i])) as Entries<Keys>;
  }

  /** Lists the entries under a prefix, all from one snapshot. */
  async list<Value>(prefix: Key<Value>, options: ListOptions): Promise<Stored<Value>[]> {
    const { limit, start, end, reverse } = options;
    const selector = start && end
      ? { start, end }
      : { prefix, ...start && { start }, ...end && { end } };
    const entries = await this.attempt((kv) =>
      Array.fromAsync(kv.list<Value>(selector, { limit, batchSize: limit, reverse }))
    );
    const { weigh } = prefix;
    return entries.map((entry) => unpacked(entry, Object.assign(entry.key, weigh && { weigh })));
  }

  /** Every entry under a prefix, in batches that are not one snapshot. */
  async *scan<Value>(
    prefix: Key<Value>,
    start?: Deno.KvKey,
    batchSize = SCAN_BATCH,
  ): AsyncGenerator<Stored<Value>> {
    const limit = Math.min(batchSize, SCAN_BATCH);
    do {
      const batch = await this.list(prefix, { limit, start });
      yield* batch;
      start = batch.length === limit ? after(batch[limit - 1].key) : undefined;
      if (start) await giveWay();
    } while (start);
  }

  async values<Value>(prefix: Key<Value>): Promise<Value[]> {
    return await Array.fromAsync(this.scan(prefix), (entry) => entry.value);
  }

  /** The values, up to a batch of them, whose keys go on from `prefix` with a text that begins with `start`. */
  async valuesStarting<Value>(prefix: Key<Value>, start: string): Promise<Value[]> {
    const range = { start: [...prefix, start], end: [...prefix, `${start}\uffff`] };
    return (await this.list(prefix, { limit: SCAN_BATCH, ...range })).map(({ value }) => value);
  }

  /** The last part of each key under a prefix, for an index that holds nothing else. */
  async lastParts(prefix: Deno.KvKey): Promise<string[]> {
    return await Array.fromAsync(this.scan(prefix), lastPartOf);
  }

  /** Reads many values in few calls and little memory. Yields null for a missing key. */
  async *each<Value>(keys: Key<Value>[]): AsyncGenerator<Value | null> {
    for (const some of chunksOf(keys, VALUES_AT_ONCE)) {
      for (const { value } of await this.getMany(some)) yield value;
    }
  }

  close(): void {
    if (typeof this.kv !== "function") this.kv.close();
  }

  /** Returns false when one of its checks failed. */
  protected async commit(commit: Commit): Promise<boolean> {
    if (this.commits) return await this.commits.add(commit);
    // The remote client resends a commit whose response is lost. This key makes the second try
    // fail, and then tells that failure from a real conflict.
    const key = storeKeys.commit(crypto.randomUUID());
    commit.check({ key, versionstamp: null });
    commit.mutate({ type: "set", key, value: true, expireIn: COMMIT_KNOWN_MS });
    return await this.send(commit) || (await this.get(key)).value !== null;
  }

  /** Commits to a file have their own queue, so they do not wait behind reads in the breaker. */
  private send(commit: Commit): Promise<boolean> {
    return this.attempt((kv) => commit.sendTo(kv), { urgent: !this.isRemote });
  }

  private attempt<Result>(
    operation: (kv: Deno.Kv) => Promise<Result>,
    { urgent = false } = {},
  ): Promise<Result> {
    const giveUpAt = performance.now() + this.patienceMs;
    const attempt = async () =>
      operation(typeof this.kv === "function" ? await this.kv() : this.kv);
    return this.breaker.call(() => whenUnlocked(attempt, giveUpAt), urgent);
  }
}

function unpacked<Read extends Deno.KvEntryMaybe<unknown>>(entry: Read, key: Deno.KvKey): Read {
  return { ...entry, key, value: unpack(entry.value) };
}

export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, i) => items.slice(i * size, (i + 1) * size));
}

// Deno KV with its failures tamed: a locked file is waited for, a stalled database is not, and
// whatever else goes wrong becomes a `Problem` that names it.

import { messageOf } from "../protocol/problem.ts";
import { Breaker } from "./breaker.ts";
import { CommitLine, Draft } from "./commit-group.ts";
import { failureOf } from "./failures.ts";
import type { Commit, Entries, Entry, Key, Stored } from "./typed-keys.ts";

export type { Commit, Entry, Key, Stored };

/** A KV Connect client retries for ever. Deno Deploy allows 5 s to finish a request on shutdown. */
const PATIENCE_MS = 4000;
/** A remote database that answers nothing for this long is no longer waited for by pages. */
const STALL_MS = 700;
const REMOTE_SLOTS = 64;
/** Reads of a file go a few at a time, so that a commit never waits behind a thousand of them. */
const LOCAL_SLOTS = 8;
const GET_MANY_LIMIT = 10;
const SCAN_BATCH = 500;
const VALUES_AT_ONCE = 50;

export type StoreKind = "memory" | "file" | "remote";

export interface StoreOptions {
  kind?: StoreKind;
  patienceMs?: number;
}

/** The wait is random, so that two writers who collided do not collide again. */
export function backOff(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
}

/** Tries again for as long as another process holds the file, until the time is up. */
export async function whenUnlocked<Result>(
  attempt: () => Promise<Result>,
  giveUpAt: number = performance.now() + PATIENCE_MS,
): Promise<Result> {
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      const isLocked = messageOf(error).includes("database is locked");
      if (!isLocked || performance.now() > giveUpAt) throw failureOf(error);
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

export class Store {
  readonly isRemote: boolean;
  private breaker: Breaker;
  private commits?: CommitLine;
  private patienceMs: number;

  /** A remote database may be given as a way to connect to it, which is called for every use. */
  constructor(private kv: Deno.Kv | (() => Promise<Deno.Kv>), options: StoreOptions = {}) {
    const { kind = "memory", patienceMs = PATIENCE_MS } = options;
    this.isRemote = kind === "remote";
    this.patienceMs = patienceMs;
    this.breaker = this.isRemote
      ? new Breaker({ slots: REMOTE_SLOTS, patienceMs, stallMs: STALL_MS })
      : new Breaker({ slots: LOCAL_SLOTS, patienceMs });
    if (!this.isRemote) this.commits = new CommitLine((draft) => this.send(draft), 2 * patienceMs);
  }

  /** Gives up on `work` as soon as the database has stalled, for what a page can do without. */
  unlessStalled<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.breaker.unlessStalled(work);
  }

  get<Value>(key: Key<Value>): Promise<Entry<Value>> {
    return this.attempt((kv) => kv.get<Value>(key));
  }

  /** Up to ten keys are read from one snapshot. */
  async getMany<const Keys extends readonly Key<unknown>[]>(keys: Keys): Promise<Entries<Keys>> {
    const reads: Promise<Entry<unknown>[]>[] = [];
    for (let i = 0; i < keys.length; i += GET_MANY_LIMIT) {
      reads.push(this.attempt((kv) => kv.getMany(keys.slice(i, i + GET_MANY_LIMIT))));
    }
    return (await Promise.all(reads)).flat() as Entries<Keys>;
  }

  /** The entries come from one snapshot. */
  list<Value>(prefix: Key<Value>, options: ListOptions): Promise<Stored<Value>[]> {
    const { limit, start, end, reverse } = options;
    const selector = start ? { prefix, start } : end ? { prefix, end } : { prefix };
    return this.attempt((kv) =>
      Array.fromAsync(kv.list<Value>(selector, { limit, batchSize: limit, reverse }))
    );
  }

  /** Every entry under a prefix, in batches that are not one snapshot. */
  async *scan<Value>(prefix: Key<Value>, start?: Deno.KvKey): AsyncGenerator<Stored<Value>> {
    do {
      const batch = await this.list(prefix, { limit: SCAN_BATCH, start });
      yield* batch;
      start = batch.length === SCAN_BATCH ? after(batch[SCAN_BATCH - 1].key) : undefined;
    } while (start);
  }

  async values<Value>(prefix: Key<Value>): Promise<Value[]> {
    return await Array.fromAsync(this.scan(prefix), (entry) => entry.value);
  }

  /** The last part of each key under a prefix, for an index that holds nothing else. */
  async lastParts(prefix: Deno.KvKey): Promise<string[]> {
    return await Array.fromAsync(this.scan(prefix), ({ key }) => String(key.at(-1)));
  }

  /** Reads many values in few calls, and little memory. One that is gone is null. */
  async *each<Value>(keys: Key<Value>[]): AsyncGenerator<Value | null> {
    for (let i = 0; i < keys.length; i += VALUES_AT_ONCE) {
      for (const { value } of await this.getMany(keys.slice(i, i + VALUES_AT_ONCE))) yield value;
    }
  }

  /** Answers false when one of its checks failed. */
  async commit(build: (commit: Commit) => unknown): Promise<boolean> {
    const draft = new Draft();
    build(draft);
    return await (this.commits?.commit(draft) ?? this.send(draft));
  }

  close(): void {
    if (typeof this.kv !== "function") this.kv.close();
  }

  private send(draft: Draft): Promise<boolean> {
    return this.attempt((kv) => draft.sendTo(kv), { urgent: true });
  }

  private attempt<Result>(
    operation: (kv: Deno.Kv) => Promise<Result>,
    { urgent = false } = {},
  ): Promise<Result> {
    const giveUpAt = performance.now() + this.patienceMs;
    const attempt = async () =>
      operation(typeof this.kv === "function" ? await this.kv() : this.kv);
    return this.breaker.call(() => whenUnlocked(attempt, giveUpAt), urgent && !this.isRemote);
  }
}

/** The first possible key after `key`. */
export function after(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}

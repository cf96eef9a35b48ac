// Deno KV with its failures tamed: a locked file is waited for, and anything else that goes wrong
// becomes a 503. Nothing is remembered about a failure, so the next call may simply succeed.

import { messageOf, Problem } from "../protocol/problem.ts";

/** A KV Connect client retries for ever. Deno Deploy allows 5 s to finish a request on shutdown. */
const PATIENCE_MS = 4000;
const GET_MANY_LIMIT = 10;
const SCAN_BATCH = 500;

export function unavailable(cause: unknown): Problem {
  const detail = "The database is not answering. Try again in a few seconds.";
  return new Problem("unavailable", detail, { "retry-after": "3" }, cause);
}

/** The wait is random, so that two writers who collided do not collide again. */
export function backOff(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
}

declare const holds: unique symbol;

/** A key, or a prefix of keys, that carries the type of what is stored under it. */
export type Key<Value> = Deno.KvKey & { readonly [holds]?: Value };
export type Entry<Value> = Deno.KvEntryMaybe<Value> & { key: Key<Value> };
export type Stored<Value> = Deno.KvEntry<Value> & { key: Key<Value> };

type Entries<Keys> = {
  -readonly [I in keyof Keys]: Keys[I] extends Key<infer Value> ? Entry<Value> : never;
};

/** An atomic operation that stores under a key only what the key says it holds. */
export interface Commit {
  check(...entries: Deno.AtomicCheck[]): Commit;
  set<Value>(key: Key<Value>, value: NoInfer<Value>): Commit;
  sum(key: Key<Deno.KvU64>, change: bigint): Commit;
  delete(key: Deno.KvKey): Commit;
}

export interface ListOptions {
  /** KV gives at most 500 entries from one snapshot. */
  limit: number;
  start?: Deno.KvKey;
  end?: Deno.KvKey;
  reverse?: boolean;
}

export class Store {
  private lastCommit: Promise<unknown> = Promise.resolve();

  /** A file does one thing at a time. There commits wait here, so that reads can go between them. */
  constructor(private kv: Deno.Kv, private isFile = false, private patienceMs = PATIENCE_MS) {}

  get<Value>(key: Key<Value>): Promise<Entry<Value>> {
    return this.attempt(() => this.kv.get<Value>(key));
  }

  /** Up to ten keys are read from one snapshot. */
  async getMany<const Keys extends readonly Key<unknown>[]>(keys: Keys): Promise<Entries<Keys>> {
    const reads: Promise<Entry<unknown>[]>[] = [];
    for (let i = 0; i < keys.length; i += GET_MANY_LIMIT) {
      reads.push(this.attempt(() => this.kv.getMany(keys.slice(i, i + GET_MANY_LIMIT))));
    }
    return (await Promise.all(reads)).flat() as Entries<Keys>;
  }

  /** The entries come from one snapshot. */
  list<Value>(prefix: Key<Value>, options: ListOptions): Promise<Stored<Value>[]> {
    const { limit, start, end, reverse } = options;
    const selector = start ? { prefix, start } : end ? { prefix, end } : { prefix };
    return this.attempt(() =>
      Array.fromAsync(this.kv.list<Value>(selector, { limit, batchSize: limit, reverse }))
    );
  }

  /** Every entry under a prefix, in batches that are not one snapshot. */
  async *scan<Value>(prefix: Key<Value>): AsyncGenerator<Stored<Value>> {
    let start: Deno.KvKey | undefined;
    do {
      const batch = await this.list(prefix, { limit: SCAN_BATCH, start });
      yield* batch;
      start = batch.length === SCAN_BATCH ? after(batch[SCAN_BATCH - 1].key) : undefined;
    } while (start);
  }

  async values<Value>(prefix: Key<Value>): Promise<Value[]> {
    return await Array.fromAsync(this.scan(prefix), (entry) => entry.value);
  }

  /** Answers false when one of its checks failed. */
  async commit(build: (commit: Commit) => unknown): Promise<boolean> {
    const atomic = this.kv.atomic();
    build(atomic);
    const send = () => atomic.commit();
    const inTurn = () => {
      const result = this.lastCommit.then(send, send);
      this.lastCommit = result;
      return result;
    };
    return (await this.attempt(this.isFile ? inTurn : send)).ok;
  }

  close(): void {
    this.kv.close();
  }

  private attempt<Result>(operation: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let waiting = true;
      const fail = (cause: unknown) => {
        waiting = false;
        clearTimeout(timer);
        reject(unavailable(cause));
      };
      const timer = setTimeout(() => fail(`no answer in ${this.patienceMs} ms`), this.patienceMs);
      const run = async () => {
        while (waiting) {
          try {
            resolve(await operation());
            return clearTimeout(timer);
          } catch (error) {
            if (messageOf(error).includes("database is locked")) await backOff();
            else fail(error);
          }
        }
      };
      run();
    });
  }
}

/** The first possible key after `key`. */
export function after(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}

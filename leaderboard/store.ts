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

/** Random, so that two writers who collided do not collide again. */
export function backOff(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
}

export class Store {
  private lastCommit: Promise<unknown> = Promise.resolve();

  /** A file does one thing at a time. There commits wait here, so that reads can go between them. */
  constructor(private kv: Deno.Kv, private isFile = false, private patienceMs = PATIENCE_MS) {}

  get<Value>(key: Deno.KvKey): Promise<Deno.KvEntryMaybe<Value>> {
    return this.attempt(() => this.kv.get<Value>(key));
  }

  /** Up to ten keys are read from one snapshot. */
  async getMany<Value>(keys: Deno.KvKey[]): Promise<Deno.KvEntryMaybe<Value>[]> {
    const reads: Promise<Deno.KvEntryMaybe<Value>[]>[] = [];
    for (let i = 0; i < keys.length; i += GET_MANY_LIMIT) {
      reads.push(this.attempt(() => this.kv.getMany<Value[]>(keys.slice(i, i + GET_MANY_LIMIT))));
    }
    return (await Promise.all(reads)).flat();
  }

  /** Up to 500 entries, from one snapshot. */
  async list<Value>(
    selector: Deno.KvListSelector,
    limit: number,
    reverse = false,
  ): Promise<Deno.KvEntry<Value>[]> {
    if (limit === 0) return [];
    const options = { limit, batchSize: limit, reverse };
    return await this.attempt(() => Array.fromAsync(this.kv.list<Value>(selector, options)));
  }

  /** Every entry under a prefix, in batches that are not one snapshot. */
  async *scan<Value>(prefix: Deno.KvKey): AsyncGenerator<Deno.KvEntry<Value>> {
    let batch = await this.list<Value>({ prefix }, SCAN_BATCH);
    yield* batch;
    while (batch.length === SCAN_BATCH) {
      batch = await this.list<Value>({ prefix, start: after(batch.at(-1)!.key) }, SCAN_BATCH);
      yield* batch;
    }
  }

  async values<Value>(prefix: Deno.KvKey): Promise<Value[]> {
    return await Array.fromAsync(this.scan<Value>(prefix), (entry) => entry.value);
  }

  /** False when one of its checks failed. */
  async commit(build: (atomic: Deno.AtomicOperation) => unknown): Promise<boolean> {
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

// One attempt at a change: what it has read, and what it will write if none of that has changed.
// `Store.transact` makes one, checks who is acting, and commits it.

import { asCounter, Commit } from "./commit.ts";
import { chunksOf, type Database } from "./database.ts";
import { type Entry, type Key, nameOfKey, type Values } from "./keys.ts";
import { type JobMark, storeKeys } from "./records.ts";

/** Thrown when a commit exceeds KV's limits. Work in batches then retries with smaller ones. */
export class TooLarge extends Error {
  override message = "A transaction is too large for one commit.";
}

/** One snapshot holds ten keys, of which `getUnder` needs one for the guard. */
const KEYS_BESIDE_GUARD = 9;

/** Reads give what is stored, and never this transaction's own writes. */
export class Transaction {
  readonly commit = new Commit();
  /** The jobs that this transaction starts. See jobs.ts. */
  readonly started: { subject: string; mark: JobMark }[] = [];
  /** The subjects whose jobs must finish before this transaction is retried. */
  readonly waitsFor = new Set<string>();
  /** Whether this transaction has read two versions of one key, and so cannot succeed. */
  isStale = false;
  private seen = new Map<string, Entry<unknown>>();
  private nextRead?: { keys: Map<string, Key<unknown>>; done: Promise<void> };

  /** What is read through `unchecked` may have changed by the time of the commit. */
  constructor(readonly unchecked: Database, readonly now: number) {}

  async get<Value>(key: Key<Value>): Promise<Value | null> {
    if (!this.seen.has(nameOfKey(key))) await this.read(key);
    const entry = this.seen.get(nameOfKey(key)) as Entry<Value>;
    this.check(entry);
    return entry.value;
  }

  getMany<const Keys extends readonly Key<unknown>[]>(keys: Keys): Promise<Values<Keys>> {
    return Promise.all(keys.map((key) => this.get(key))) as Promise<Values<Keys>>;
  }

  /**
   * Reads any number of keys for the price of one check. They must be keys that change only in
   * commits that also write `guard`, as a player's bests do with the player's record.
   */
  async getUnder<const Keys extends readonly Key<unknown>[]>(
    guard: Key<unknown>,
    keys: Keys,
  ): Promise<Values<Keys>> {
    const unread = keys.filter((key) => !this.seen.has(nameOfKey(key)));
    await Promise.all(
      chunksOf(unread, KEYS_BESIDE_GUARD).map(async (chunk) => {
        const [guarding, ...entries] = await this.unchecked.getMany([guard, ...chunk]);
        this.check(guarding);
        this.remember(entries);
      }),
    );
    return keys.map((key) => this.seen.get(nameOfKey(key))!.value) as Values<Keys>;
  }

  /** Makes the commit depend on an entry that was read elsewhere. */
  check(entry: Entry<unknown>): void {
    this.remember([entry]);
    this.commit.check(entry);
    this.refuseIfTooLarge();
  }

  /** Caches entries that were read elsewhere, so that `growth` need not read them again. */
  remember(entries: Entry<unknown>[]): void {
    for (const entry of entries) {
      const earlier = this.seen.get(nameOfKey(entry.key));
      if (!earlier) this.seen.set(nameOfKey(entry.key), entry);
      else if (earlier.versionstamp !== entry.versionstamp) this.isStale = true;
    }
  }

  set<Value>(key: Key<Value>, value: NoInfer<Value>): void {
    this.mutate({ type: "set", key, value });
  }

  /**
   * Sets a key that the sweep deletes some time after `at`. KV's own expiry is of no use on a file:
   * Deno panics if the disk is full when it collects a key.
   */
  setUntil<Value>(key: Key<Value>, value: NoInfer<Value>, at: number): void {
    this.set(key, value);
    this.set(storeKeys.expiry(at, key.join(" ")), [...key]);
  }

  delete(key: Key<unknown>): void {
    this.mutate({ type: "delete", key });
  }

  /** Counters need no check, so transactions never conflict over them. */
  add(key: Key<Deno.KvU64>, change: number): void {
    this.mutate({ type: "sum", key, value: asCounter(BigInt(change)) });
  }

  /** By how many bytes this transaction's writes make the database grow. */
  async growth(): Promise<number> {
    const weighed = [...this.commit.mutations.values()].filter(({ key }) => "weigh" in key);
    const unread = weighed.map(({ key }) => key).filter((key) => !this.seen.has(nameOfKey(key)));
    this.remember(await this.unchecked.getMany(unread));
    let bytes = 0;
    for (const mutation of weighed) {
      const key: Key<unknown> = mutation.key;
      const before = this.seen.get(nameOfKey(key))!.value;
      if (before !== null) bytes -= key.weigh!(before);
      if (mutation.type === "set") bytes += key.weigh!(mutation.value);
    }
    return bytes;
  }

  /** Keys that are asked for together, by the actor's check and the work alike, share one call. */
  private read(key: Key<unknown>): Promise<void> {
    const keys = new Map<string, Key<unknown>>();
    this.nextRead ??= {
      keys,
      done: Promise.resolve().then(async () => {
        this.nextRead = undefined;
        this.remember(await this.unchecked.getMany([...keys.values()]));
      }),
    };
    this.nextRead.keys.set(nameOfKey(key), key);
    return this.nextRead.done;
  }

  private mutate(mutation: Deno.KvMutation): void {
    this.commit.mutate(mutation);
    this.refuseIfTooLarge();
  }

  private refuseIfTooLarge(): void {
    if (!this.commit.fits) throw new TooLarge();
  }
}

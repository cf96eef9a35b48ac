// Keys that carry the type of what is stored under them, so that no read needs a cast.

declare const holds: unique symbol;

/** A key, or a prefix of keys, that carries the type of what is stored under it. */
export type Key<Value> = Deno.KvKey & { readonly [holds]?: Value };
export type Entry<Value> = Deno.KvEntryMaybe<Value> & { key: Key<Value> };
export type Stored<Value> = Deno.KvEntry<Value> & { key: Key<Value> };

export type Entries<Keys> = {
  -readonly [I in keyof Keys]: Keys[I] extends Key<infer Value> ? Entry<Value> : never;
};

/** An atomic operation that stores under a key only what the key says it holds. */
export interface Commit {
  check(...entries: Deno.AtomicCheck[]): Commit;
  set<Value>(key: Key<Value>, value: NoInfer<Value>, options?: { expireIn: number }): Commit;
  sum(key: Key<Deno.KvU64>, change: bigint): Commit;
  delete(key: Deno.KvKey): Commit;
}

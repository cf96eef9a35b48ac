// Keys that carry the type of what is stored under them, and what storing it costs.

declare const holds: unique symbol;

/** A key, or a prefix of keys. */
export type Key<Value> = Deno.KvKey & {
  readonly [holds]?: Value;
  /** About how many bytes a value takes on disk, together with all that is derived from it. */
  weigh?(value: Value): number;
};
export type Entry<Value> = Deno.KvEntryMaybe<Value> & { key: Key<Value> };
export type Stored<Value> = Deno.KvEntry<Value> & { key: Key<Value> };

type ValueUnder<Each> = Each extends Key<infer Value> ? Value : never;
export type Entries<Keys> = { -readonly [I in keyof Keys]: Entry<ValueUnder<Keys[I]>> };
export type Values<Keys> = { -readonly [I in keyof Keys]: ValueUnder<Keys[I]> | null };

/** The weight of a record that no visitor can multiply, or that is charged with another record. */
export const UNCHARGED = 0;

/** A kind of record's life cycle. tests/server/lives.spec.js checks every kind against its own. */
export interface Life {
  /** A backup has a `line` for it, or a restore has it `rebuilt` from lines, or it is `left` out. */
  backup: "line" | "rebuilt" | "left";
  /** Why the record may still hold a player's id after a merge. Without a reason, it must not. */
  outlastsMerge?: string;
  /** The same, for after the player has erased their data. */
  outlastsErasure?: string;
}

export const FACT: Life = { backup: "line" };
export const DERIVED: Life = { backup: "rebuilt" };
export const TRANSIENT: Life = { backup: "left" };

/** Declares a kind of record. Given only the start of its path, the result makes a prefix. */
export function keyKind<Value, Path extends Deno.KvKeyPart[] = []>(
  kind: string,
  bytes: number | ((value: Value) => number),
  life: Life,
): ((...path: Partial<Path>) => Key<Value>) & { life: Life } {
  const weigh = typeof bytes === "number" ? () => bytes : bytes;
  const keyOf = (...path: Partial<Path>) => {
    const key = [kind, ...path] as Deno.KvKey;
    return bytes === UNCHARGED ? key : Object.assign(key, { weigh });
  };
  return Object.assign(keyOf, { life });
}

/** A key as one string, to find it by in a map. */
export function nameOfKey(key: Deno.KvKey): string {
  return key.join("\0");
}

export function lastPartOf({ key }: { key: Deno.KvKey }): string {
  return String(key.at(-1));
}

/** The first possible key after `key`. */
export function after(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}

export function numberIn(counter: Deno.KvEntryMaybe<Deno.KvU64>): number {
  return Number(counter.value?.value ?? 0);
}

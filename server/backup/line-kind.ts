import * as v from "valibot";
import type { Key, Stored } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Counted } from "./progress.ts";

type LineSchema<Type extends string, Entries extends v.ObjectEntries> = v.ObjectSchema<
  { type: v.LiteralSchema<Type, undefined> } & Entries,
  undefined
>;

export function lineOf<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): LineSchema<Type, Entries> {
  return v.object({ type: v.literal(type), ...entries });
}

/** All that export, restore and verify do with a kind of record that stands on a line by itself. */
export interface LineKind<Fields> {
  /** Reads every record of the kind. */
  list(store: Store): AsyncIterable<Fields>;
  /** Adds what the database lacks of one record. Must be safe to run again. */
  restore(tx: Transaction, fields: Fields): Promise<void> | void;
  /** Splits a record that may not fit a commit into parts, each of which is restored alone. */
  split?(fields: Fields): Fields[];
  /** Whether the record's player has erased their data since, so that it is not restored. */
  isErased?(store: Store, fields: Fields): Promise<boolean>;
  /** What a restore calls these records, if it reports how many it has added. */
  counted?: Counted;
  /** Checks what is derived from a stored record, and returns the faults. */
  faults?(store: Store, fields: Fields): Promise<string[]> | string[];
}

export function lineKind<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
  kind: LineKind<v.InferOutput<v.ObjectSchema<Entries, undefined>>>,
): { type: Type; schema: LineSchema<Type, Entries> } & LineKind<object> {
  return { type, schema: lineOf(type, entries), ...kind };
}

/** A `list` that makes one line of each record under a prefix. */
export function listing<Value, Fields>(
  prefix: Key<Value>,
  fieldsOf: (entry: Stored<Value>) => Fields,
): LineKind<Fields>["list"] {
  return async function* (store) {
    for await (const entry of store.scan(prefix)) yield fieldsOf(entry);
  };
}

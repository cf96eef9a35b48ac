// A list of what has changed, so that whoever has an older copy of something large reads only that.
// Each change adds a line and counts itself, and the count shows when the list is complete.

import type { Database } from "./database.ts";
import { randomBelow } from "./digest.ts";
import { type Key, numberIn, type Stored } from "./keys.ts";
import { AS_SERVER, type Store } from "./store.ts";

export const NEWS_LIFE_MS = 60 * 60_000;
/** Extra lines to read, since news sorts by when it was written and not quite by commit order. */
const SLACK = 3;
const LONGEST_LIST = 500;

/** A counter as it was read. */
export interface Count {
  count: number;
  versionstamp: string;
}

export function countIn(counter: Deno.KvEntryMaybe<Deno.KvU64>): Count {
  return { count: numberIn(counter), versionstamp: counter.versionstamp ?? "" };
}

/** It starts at random, so that two processes do not write one key. */
let serial = randomBelow(2 ** 32);

/** Makes a line's key unique. */
export function nextSerial(): number {
  return serial++;
}

/** The lines between two counts, in commit order. Undefined if not all of them can be found. */
export async function newsBetween<Line>(
  store: Database,
  prefix: Key<Line>,
  from: Count,
  to: Count,
): Promise<Stored<Line>[] | undefined> {
  if (from.versionstamp === to.versionstamp) return [];
  const missed = to.count - from.count;
  for (let limit = missed + SLACK; missed > 0 && limit <= LONGEST_LIST; limit *= 4) {
    const latest = await store.list(prefix, { limit, reverse: true });
    const news = latest
      .filter(({ versionstamp }) =>
        versionstamp > from.versionstamp && versionstamp <= to.versionstamp
      )
      .sort((a, b) => a.versionstamp < b.versionstamp ? -1 : 1);
    if (news.length === missed) return news;
    if (latest.length < limit) break;
  }
}

/** Deletes expired lines, whose keys are [kind, subject, time, …]. Returns their subjects. */
export async function deleteOldNews(store: Store, prefix: Key<unknown>): Promise<Set<string>> {
  const old: Deno.KvKey[] = [];
  for await (const { key } of store.scan(prefix)) {
    if (Number(key[2]) < store.now() - NEWS_LIFE_MS) old.push(key);
  }
  await store.transactInBatches(
    AS_SERVER,
    old,
    (tx, keys) => keys.forEach((key) => tx.delete(key)),
  );
  return new Set(old.map(([, subject]) => String(subject)));
}

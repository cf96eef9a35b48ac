// Exact ranks without counting entries.
//
// A grade is a string of digits. The counter named "407" holds the number of entries whose grade
// starts with "40" and goes on with a digit below 7. The entries better than "4072" are then
// "4" + "40" + "407" + "4072": one counter for each digit, whatever the size of the board.
//
// With the ties and the total, a grade of eight digits takes ten keys, which is the most that KV
// reads from one snapshot. Counters change by `sum`, so players never conflict over them.

import { type Key, numberIn } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { boardKeys } from "./records.ts";

const TOTAL = "total";

/** Counter names, and how much to add to each. */
export type CounterChanges = Map<string, number>;

export function count(tally: CounterChanges, grade: string, change: 1 | -1): void {
  const add = (name: string) => tally.set(name, (tally.get(name) ?? 0) + change);
  for (let i = 0; i < grade.length; i++) {
    for (let digit = Number(grade[i]) + 1; digit <= 9; digit++) add(grade.slice(0, i) + digit);
  }
  add(`=${grade}`);
  add(TOTAL);
}

/** The total is written even when it stays the same: its versionstamp is the board's version. */
export function applyTally(tx: Transaction, boardId: string, tally: CounterChanges): void {
  for (const [name, change] of tally) {
    if (change === 0 && name !== TOTAL) continue;
    tx.add(boardKeys.count(boardId, name), change);
  }
}

export function totalKey(boardId: string): Key<Deno.KvU64> {
  return boardKeys.count(boardId, TOTAL);
}

export interface Census {
  total: number;
  /** Changes with every change to the board. */
  version: string | null;
}

export async function readCensus(store: Store, boardId: string): Promise<Census> {
  const total = await store.get(totalKey(boardId));
  return { total: numberIn(total), version: total.versionstamp };
}

/** How many entries are better than a grade, and how many have exactly that grade. */
export async function readTally(
  store: Store,
  boardId: string,
  grade: string,
): Promise<Census & { better: number; tied: number }> {
  const prefixes = Array.from(grade, (_, i) => grade.slice(0, i + 1))
    .filter((prefix) => !prefix.endsWith("0"));
  const [total, tied, ...better] = await store.getMany(
    [TOTAL, `=${grade}`, ...prefixes].map((name) => boardKeys.count(boardId, name)),
  );
  return {
    total: numberIn(total),
    version: total.versionstamp,
    tied: numberIn(tied),
    better: better.reduce((sum, counter) => sum + numberIn(counter), 0),
  };
}

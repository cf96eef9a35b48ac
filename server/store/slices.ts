// Long computations are cut into pieces, so that no request waits for the whole of one.

import { setTimeout as sleep } from "node:timers/promises";

const SLICE_MS = 2;

let queue: Promise<unknown> = Promise.resolve();
let usedMs = 0;

/** Yields to network I/O. In Deno a timer does that, unlike `setImmediate` or a quick read. */
export function giveWay(): Promise<void> {
  return sleep(1);
}

/** Runs one piece. The pieces of all callers share a queue, which yields after each slice of time. */
export function inSlice<Result>(piece: () => Result): Promise<Result> {
  const result = queue.then(async () => {
    if (usedMs >= SLICE_MS) {
      await giveWay();
      usedMs = 0;
    }
    const startedAt = performance.now();
    try {
      return piece();
    } finally {
      usedMs += performance.now() - startedAt;
    }
  });
  queue = result.catch(() => {});
  return result;
}

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  piece: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await inSlice(() => piece(item)));
  return results;
}

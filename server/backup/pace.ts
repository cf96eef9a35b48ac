import { setTimeout as sleep } from "node:timers/promises";

/** Shorter than a frame, and longer than checking the costliest run. */
const TURN_MS = 4;

/** Pauses after each short turn of an export in a server, so that no request waits behind it. */
export async function* paced<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  let restedAt = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - restedAt < TURN_MS) continue;
    await sleep(TURN_MS);
    restedAt = performance.now();
  }
}

import { setTimeout as sleep } from "node:timers/promises";

/** Shorter than a frame, and longer than checking the costliest run. */
const TURN_MS = 4;

/** For an export inside a server. It rests after each short turn, so no request waits behind it. */
export async function* paced<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  let restedAt = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - restedAt < TURN_MS) continue;
    await sleep(TURN_MS);
    restedAt = performance.now();
  }
}

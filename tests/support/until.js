import { setTimeout as sleep } from "node:timers/promises";

const GIVE_UP_MS = 30_000;

/** Waits for something to come about, as a server coming back does. */
export async function until(what, holds) {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  while (!await holds()) {
    if (performance.now() > giveUpAt) throw new Error(`Expected that ${what}, and it never was.`);
    await sleep(50);
  }
}

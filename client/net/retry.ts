// How long any request may take, and when one that got no verdict is sent again.

import type { Platform } from "../platform.ts";
import type { Reply } from "./call.ts";

export const TIMEOUT_MS = 15_000;
/**
 * The time-out of a poll, which is soon repeated anyway. It is less than the service worker waits
 * for a page.
 */
export const POLL_TIMEOUT_MS = 5000;

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
/** With their waits, this many tries outlast a rate limit or a restart of the server. */
const TRIES = 6;

/** Says when to try again. Each wait doubles, unevenly, so that a class does not retry in step. */
export class Backoff {
  private failures = 0;
  private failedAt = 0;
  private waitMs = 0;

  constructor(
    private platform: Pick<Platform, "now" | "random">,
    private longestMs = LONGEST_WAIT_MS,
  ) {}

  /** A clock that has been set back does not prolong the wait. */
  get isDue(): boolean {
    return Math.abs(this.platform.now() - this.failedAt) >= this.waitMs;
  }

  /** Records a failure, and returns the wait in ms. */
  fail(longestMs = this.longestMs): number {
    const usualMs = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, longestMs);
    this.waitMs = usualMs * (0.75 + this.platform.random() / 2);
    this.failedAt = this.platform.now();
    return this.waitMs;
  }

  reset(): void {
    this.failures = 0;
    this.waitMs = 0;
  }
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Repeats a request until the server gives a verdict, for about half a minute. */
export async function withRetries<Value>(
  platform: Platform,
  send: () => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const backoff = new Backoff(platform);
  for (let tries = 1;; tries++) {
    const reply = await send();
    if (reply.value || reply.refusal || tries === TRIES) return reply;
    await sleep(backoff.fail());
  }
}

import type { Device } from "./device.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/** Says when to try again. Each wait doubles, unevenly, so that a class does not retry in step. */
export class Backoff {
  private failures = 0;
  private failedAt = 0;
  private waitMs = 0;

  constructor(
    private device: Pick<Device, "now" | "random">,
    private longestMs = LONGEST_WAIT_MS,
  ) {}

  /** A clock that has been set back does not prolong the wait. */
  get isDue(): boolean {
    return Math.abs(this.device.now() - this.failedAt) >= this.waitMs;
  }

  fail(longestMs = this.longestMs): void {
    const usualMs = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, longestMs);
    this.waitMs = usualMs * (0.75 + this.device.random() / 2);
    this.failedAt = this.device.now();
  }

  reset(): void {
    this.failures = 0;
    this.waitMs = 0;
  }
}

// Keeps one page of a board up to date. It polls, because KV's `watch` misses other processes.

import { type Signal, signal } from "@preact/signals";
import type { BoardPage } from "../../protocol/responses.ts";
import { Backoff } from "../backoff.ts";
import type { Device } from "../device.ts";

const POLL_MS = 2500;
/** A board that nobody has touched for this long is asked about only now and then. */
const LIVE_MS = 60_000;
export const RESTING_POLL_MINUTES = 3;

export class BoardWatch {
  readonly page: Signal<BoardPage>;
  /** While the server does not answer, this is the device's time at which it last did. */
  readonly staleSince: Signal<number | undefined> = signal();
  readonly isResting: Signal<boolean> = signal(false);
  private touchedAt: number;
  private answeredAt: number;
  private askedAt: number;
  private backoff: Backoff;
  private etag: string | null = null;
  private asking = false;

  /** `path` is the page's address in the API. */
  constructor(private device: Device, private path: string, first: BoardPage) {
    this.page = signal(first);
    this.touchedAt = this.askedAt = this.answeredAt = device.now();
    this.backoff = new Backoff(device);
  }

  async tend(): Promise<void> {
    const now = this.device.now();
    this.isResting.value = Math.abs(now - this.touchedAt) > LIVE_MS;
    const waitMs = this.isResting.value ? RESTING_POLL_MINUTES * 60_000 : POLL_MS;
    if (Math.abs(now - this.askedAt) >= waitMs && this.backoff.isDue) await this.poll();
  }

  touch(): void {
    this.touchedAt = this.device.now();
  }

  async poll(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    this.askedAt = this.device.now();
    try {
      // The browser revalidates by ETag, so an unchanged board costs a 304.
      const response = await this.device.fetch(this.path, {
        signal: AbortSignal.timeout(2 * POLL_MS),
      });
      const page = await response.json();
      if (!response.ok || !page.entries) throw new Error("That was no board.");
      const etag = response.headers.get("etag");
      if (!etag || etag !== this.etag) this.page.value = page;
      this.etag = etag;
      this.answeredAt = this.device.now();
      this.staleSince.value = undefined;
      this.backoff.reset();
    } catch {
      this.staleSince.value = this.answeredAt;
      this.backoff.fail();
    }
    this.asking = false;
  }
}

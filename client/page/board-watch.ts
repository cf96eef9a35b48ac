// Keeps one page of a board up to date. It polls, because KV's `watch` misses other processes.

import { type Signal, signal } from "@preact/signals";
import type { BoardQuery } from "../../protocol/requests.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { call } from "../net/call.ts";
import { Backoff, POLL_TIMEOUT_MS } from "../net/retry.ts";
import type { Platform } from "../platform.ts";

const POLL_MS = 2500;
/** After this long with no input from the viewer, the board is polled only rarely. */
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
  private asking = false;

  constructor(
    private platform: Platform,
    private game: string,
    private query: BoardQuery,
    first: BoardPage,
  ) {
    this.page = signal(first);
    this.touchedAt = this.askedAt = this.answeredAt = platform.now();
    this.backoff = new Backoff(platform);
  }

  async tend(): Promise<void> {
    const now = this.platform.now();
    this.isResting.value = Math.abs(now - this.touchedAt) > LIVE_MS;
    const waitMs = this.isResting.value ? RESTING_POLL_MINUTES * 60_000 : POLL_MS;
    if (Math.abs(now - this.askedAt) >= waitMs && this.backoff.isDue) await this.poll();
  }

  touch(): void {
    this.touchedAt = this.platform.now();
  }

  async poll(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    this.askedAt = this.platform.now();
    // The browser revalidates by ETag, so an unchanged board costs a 304.
    const { value: page } = await call(this.platform, "GET /api/leaderboard/{game}", {
      game: this.game,
      query: { ...this.query, poll: "1" },
    }, AbortSignal.timeout(POLL_TIMEOUT_MS));
    if (page) {
      if (JSON.stringify(page) !== JSON.stringify(this.page.value)) this.page.value = page;
      this.answeredAt = this.platform.now();
      this.backoff.reset();
    } else {
      this.backoff.fail();
    }
    this.staleSince.value = page ? undefined : this.answeredAt;
    this.asking = false;
  }
}

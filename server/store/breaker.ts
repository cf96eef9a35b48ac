// A circuit breaker and a bulkhead in one, for calls that cannot be cancelled.
//
// Deno's remote KV client retries a failed call for ever. So a call that has timed out is still out
// there: it keeps its slot, and its eventual answer is what tells us that the database is back.
// Once nothing has been answered for a moment, new calls wait here and are not sent. Once a call has
// timed out, they are refused at once.

import { unavailable } from "./failures.ts";

export interface BreakerLimits {
  /** How many calls may be in flight at once. */
  slots: number;
  /** How long a caller waits, in the queue and for the answer together. */
  patienceMs: number;
  /** The silence after which the database counts as stalled. A local one never does. */
  stallMs?: number;
}

/** Any more waiting calls would time out before they were served. */
const MAX_WAITING = 4000;
/** A call may hang and never be retried, so probes are let through, ever less often. */
const FIRST_PROBE_MS = 5000;
const PROBE_BACKOFF = 3;

export class Breaker {
  private state: "closed" | "stalled" | "open" = "closed";
  private waiting = new Set<() => void>();
  private out = 0;
  private silence?: ReturnType<typeof setTimeout>;
  private stallListeners = new Set<() => void>();
  private probe = { afterMs: FIRST_PROBE_MS, at: 0 };

  constructor(private limits: BreakerLimits) {}

  /** An `urgent` call does not wait for a slot. */
  call<Result>(operation: () => Promise<Result>, urgent = false): Promise<Result> {
    const isProbe = this.state === "open" && this.takeProbe();
    if (this.state === "open" && !isProbe) {
      return Promise.reject(unavailable("it is not answering"));
    }
    if (this.waiting.size >= MAX_WAITING) return Promise.reject(unavailable("too much is waiting"));

    return new Promise((resolve, reject) => {
      const start = () =>
        this.send(operation).then(resolve, reject).then(() => clearTimeout(timer));
      const timer = setTimeout(() => {
        // A call that nobody waits for any more is never sent.
        this.waiting.delete(start);
        if (this.state === "stalled") this.open();
        reject(unavailable(`no answer in ${this.limits.patienceMs} ms`));
      }, this.limits.patienceMs);
      if (isProbe || urgent) start();
      else this.waiting.add(start);
      this.startWaiting();
    });
  }

  /** Gives up on `work` as soon as the database is stalled, which may be at once. */
  async unlessStalled<Result>(work: () => Promise<Result>): Promise<Result> {
    const stall = Promise.withResolvers<never>();
    const giveUp = () => stall.reject(unavailable("it has stalled"));
    const working = work();
    // The short delay lets work that needs no database finish.
    const now = this.state === "closed" ? undefined : setTimeout(giveUp, 20);
    this.stallListeners.add(giveUp);
    try {
      return await Promise.race([working, stall.promise]);
    } finally {
      clearTimeout(now);
      this.stallListeners.delete(giveUp);
    }
  }

  private startWaiting(): void {
    for (const start of this.waiting) {
      if (this.state !== "closed" || this.out >= this.limits.slots) return;
      this.waiting.delete(start);
      start();
    }
  }

  private async send<Result>(operation: () => Promise<Result>): Promise<Result> {
    this.out++;
    this.timeSilence();
    try {
      return await operation();
    } finally {
      this.out--;
      this.state = "closed";
      this.probe.afterMs = FIRST_PROBE_MS;
      clearTimeout(this.silence);
      this.silence = undefined;
      queueMicrotask(() => this.startWaiting());
    }
  }

  /** Silence runs from the first call since the last answer, so one lost call is no outage. */
  private timeSilence(): void {
    if (this.limits.stallMs === undefined) return;
    this.silence ??= setTimeout(() => {
      if (this.state === "closed") this.state = "stalled";
      for (const giveUp of this.stallListeners) giveUp();
    }, this.limits.stallMs);
  }

  private open(): void {
    this.state = "open";
    this.probe.at = performance.now() + this.probe.afterMs;
  }

  private takeProbe(): boolean {
    if (performance.now() < this.probe.at) return false;
    this.probe.afterMs *= PROBE_BACKOFF;
    this.open();
    return true;
  }
}

import { type Signal, signal } from "@preact/signals";
import { dateOf } from "../protocol/calendar.ts";
import type { Platform } from "./platform.ts";

/** The server's time, carried on by a device's own clock, however wrongly that is set. */
export class ServerClock {
  readonly today: Signal<string>;
  private offsetMs = 0;

  constructor(private platform: Pick<Platform, "now">, serverTime = platform.now()) {
    this.today = signal(dateOf(serverTime));
    this.set(serverTime);
  }

  now(): number {
    return this.platform.now() + this.offsetMs;
  }

  set(serverTime: number): void {
    this.offsetMs = serverTime - this.platform.now();
    this.tend();
  }

  /** Returns whether the date has changed. */
  tend(): boolean {
    const before = this.today.peek();
    this.today.value = dateOf(this.now());
    return this.today.peek() !== before;
  }
}

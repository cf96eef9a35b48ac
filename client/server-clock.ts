import { type Signal, signal } from "@preact/signals";
import { dateOf } from "../protocol/calendar.ts";
import type { Device } from "./device.ts";

/** The server's time, carried on by a device's own clock, however wrongly that is set. */
export class ServerClock {
  readonly today: Signal<string>;
  private offsetMs = 0;

  constructor(private device: Pick<Device, "now">, serverTime = device.now()) {
    this.today = signal(dateOf(serverTime));
    this.set(serverTime);
  }

  now(): number {
    return this.device.now() + this.offsetMs;
  }

  set(serverTime: number): void {
    this.offsetMs = serverTime - this.device.now();
    this.tend();
  }

  /** Answers whether the date has changed. */
  tend(): boolean {
    const before = this.today.peek();
    this.today.value = dateOf(this.now());
    return this.today.peek() !== before;
  }
}

// Keeps the ticket for the next round at hand, so that starting never waits on the network.

import { type Signal, signal } from "@preact/signals";
import type { Game } from "../game/game.ts";
import type { Mode } from "../game/modes.ts";
import { backoffMs, post, type Ticket } from "./api.ts";

/** Half a ticket's life. The other half is for pausing, and for the run to get through. */
const MAX_AGE_MS = 12 * 60 * 60 * 1000;

export class TicketStock {
  readonly next: Signal<Ticket | undefined>;
  /** The server has moved on to rules that this page does not have. */
  readonly outdated: Signal<boolean> = signal(false);
  /** By the wall clock, which runs on while a device sleeps and timers do not. */
  private receivedAt = Date.now();
  private askAt: number;
  private failures = 0;

  constructor(private game: Game, private mode: Mode, first?: Ticket) {
    this.next = signal(first);
    this.askAt = this.receivedAt + (first?.startWithinMs ?? 0);
  }

  /** Drops a ticket that is too old to start on, and replaces one that is missing or stale. */
  async tend(): Promise<void> {
    if (Date.now() - this.receivedAt > MAX_AGE_MS) this.next.value = undefined;
    if (Date.now() < this.askAt) return;
    this.askAt = Infinity;
    const { value } = await post<Ticket>("/api/tickets", { game: this.game.id, mode: this.mode });
    if (!value?.ticket) {
      this.askAt = Date.now() + backoffMs(++this.failures);
      return;
    }
    this.failures = 0;
    this.receivedAt = Date.now();
    this.askAt = this.receivedAt + value.startWithinMs;
    this.outdated.value = value.rulesVersion !== this.game.rulesVersion;
    this.next.value = this.outdated.value ? undefined : value;
  }

  take(): Ticket | undefined {
    const ticket = this.next.value;
    this.next.value = undefined;
    if (this.askAt < Infinity) this.askAt = 0;
    this.tend();
    return ticket;
  }
}

// Keeps a page and the server in step about its player. Every page has one.
//
// Requests about the player go one at a time, so an older answer can never overwrite a newer one.
// Nothing here sets a timer: `tend` is called at regular intervals, and does whatever has fallen
// due.

import { type Signal, signal } from "@preact/signals";
import type { SummaryQuery } from "../../protocol/requests.ts";
import type { Summary } from "../../protocol/responses.ts";
import { call } from "../net/call.ts";
import { Backoff } from "../net/retry.ts";
import type { Platform } from "../platform.ts";
import { Saved, SPARE_TICKETS } from "../saved.ts";
import { ServerClock } from "../server-clock.ts";
import { Account } from "./account.ts";
import { Outbox, type TrackedRun, type UnsentName, type UnsentRun } from "./outbox.ts";

/** The longest wait before a heat's run is retried, since the heat closes on time. */
const HEAT_WAIT_MS = 1500;
/**
 * A request can hang for longer than a heat's grace, so after this long a heat's runs are sent
 * without waiting for it.
 */
const HEAT_PATIENCE_MS = 3000;

export interface Arrival {
  /** The server's time when it sent the page. */
  now?: number;
  summary?: Summary;
  /** On an old copy of a page, the player whom it was drawn for. */
  oldCopyOf?: string;
  /**
   * The course to keep up to date. Without one, the server is asked only when something waits, or
   * on a return.
   */
  watching?: SummaryQuery;
}

/** Sends one request, and returns whether the server gave a verdict. */
type NextRequest = () => Promise<boolean>;

export class PlayerSync {
  readonly clock: ServerClock;
  readonly account: Account;
  readonly outbox: Outbox;
  /** How many runs and names the server has accepted from this page. */
  readonly accepted: Signal<{ runs: number; names: number }> = signal({ runs: 0, names: 0 });
  /** Whether the last request went unanswered. */
  readonly cutOff: Signal<boolean> = signal(false);
  private backoff: Backoff;
  private watching?: SummaryQuery;
  /** The run whose receipt may be on the screen. */
  private latest?: TrackedRun;
  private hasBeenAway: boolean;
  private working?: Promise<void>;
  private askedAt = 0;
  private overtaking?: AbortController;

  constructor(readonly platform: Platform, { now, summary, oldCopyOf, watching }: Arrival = {}) {
    const saved = new Saved(platform);
    this.clock = new ServerClock(platform, now);
    this.account = new Account(saved, summary, oldCopyOf);
    this.hasBeenAway = !!oldCopyOf;
    this.outbox = new Outbox(saved);
    this.backoff = new Backoff(platform);
    this.watching = watching;
  }

  open(): void {
    this.account.open();
    this.outbox.adopt();
    this.outbox.adoptRefusedName();
    this.dropOthersName();
  }

  /** Leaves nothing in this browser of anyone but the player that it has just become. */
  startAfresh(): void {
    if (!this.account.become()) return;
    const saved = new Saved(this.platform);
    for (const key of saved.keysUnder(SPARE_TICKETS)) saved.remove(SPARE_TICKETS + key);
    this.outbox.adopt();
    this.outbox.keepOnly(this.account.playerId);
    for (const { ticket } of this.outbox.refusedRuns.value) this.outbox.dismiss(ticket);
  }

  /**
   * Asks the server again: another tab, a lost cookie or a reconnection may have changed things.
   */
  recheck(): Promise<void> {
    this.account.stale = this.hasBeenAway = true;
    this.account.heedOtherTabs();
    this.outbox.adopt();
    this.backoff.reset();
    return this.tend();
  }

  send(run: UnsentRun): TrackedRun {
    this.latest = this.outbox.add(run);
    this.backoff.reset();
    this.tend();
    return this.latest;
  }

  giveName(name: string): void {
    const { playerId } = this.account;
    if (!playerId) return;
    this.outbox.setName({ playerId, name });
    this.backoff.reset();
    this.tend();
  }

  tend(): Promise<void> {
    if (this.clock.tend()) this.account.stale = true;
    if (!this.working && this.backoff.isDue && this.nextRequest()) this.working = this.work();
    if (this.working && Math.abs(this.platform.now() - this.askedAt) >= HEAT_PATIENCE_MS) {
      this.overtake();
    }
    return this.working ?? Promise.resolve();
  }

  /**
   * Sends heats' runs beside the request that hangs. That one goes on, since the network may only
   * be slow.
   */
  private async overtake(): Promise<void> {
    this.askedAt = this.platform.now();
    this.overtaking?.abort();
    const { signal } = this.overtaking = new AbortController();
    for (const tracked of this.outbox.unsaved.filter(({ claims }) => claims.room)) {
      if (!await this.sendRun(tracked, signal)) return;
    }
  }

  private async work(): Promise<void> {
    for (let request = this.nextRequest(); request; request = this.nextRequest()) {
      this.askedAt = this.platform.now();
      const answered = await request();
      this.cutOff.value = !answered;
      if (!answered) {
        this.backoff.fail(
          this.outbox.unsaved.some(({ claims }) => claims.room) ? HEAT_WAIT_MS : undefined,
        );
        this.outbox.markWaiting();
        break;
      }
      this.backoff.reset();
    }
    this.working = undefined;
  }

  private nextRequest(): NextRequest | undefined {
    const name = this.outbox.name.value;
    const tracked = this.outbox.next();
    const matters = this.watching || this.hasBeenAway || name || tracked;
    if (this.account.isOutdated.value) return undefined;
    if (this.account.stale && matters) return () => this.fetchSummary();
    if (name) return () => this.sendName(name);
    return tracked && (() => this.sendRun(tracked));
  }

  private async fetchSummary(): Promise<boolean> {
    this.account.stale = false;
    const { value: summary } = await call(this.platform, "GET /api/me/summary", {
      query: this.watching,
    });
    if (!summary) {
      this.account.stale = true;
      return false;
    }
    this.clock.set(Date.parse(summary.now));
    this.account.accept(summary);
    this.dropOthersName();
    const status = this.latest?.status.value;
    const isUnlisted = status?.is === "saved" && !status.receipt.listed;
    if (this.latest && !this.latest.claims.room && summary.name && isUnlisted) {
      this.outbox.requeue(this.latest);
      this.latest = undefined;
    }
    return true;
  }

  private async sendName(unsent: UnsentName): Promise<boolean> {
    const { name } = unsent;
    // After a merge, the name goes to the player who remains.
    const playerId = this.account.mayActAs(unsent.playerId) && this.account.playerId ||
      unsent.playerId;
    const { value, refusal } = await call(this.platform, "PATCH /api/me", {
      body: { name, firstFor: playerId },
    });
    if (!value && !refusal) return false;
    const refused = refusal?.code === "bad-name"
      ? { ...unsent, reason: refusal.detail }
      : undefined;
    if (this.outbox.name.value?.name === name) this.outbox.setName(undefined, refused);
    if (value) {
      this.account.acceptName(value.name);
      this.accepted.value = { ...this.accepted.value, names: this.accepted.value.names + 1 };
    } else if (!refused) {
      this.account.stale = true;
    }
    return true;
  }

  private async sendRun(tracked: TrackedRun, signal?: AbortSignal): Promise<boolean> {
    tracked.attempts++;
    const { value: receipt, refusal } = await call(this.platform, "POST /api/scores", {
      body: { ...tracked.run, nameless: true },
    }, signal);
    if (receipt) {
      const isNew = tracked.status.value.is !== "saved";
      this.account.acceptReceipt(receipt);
      this.outbox.settle(tracked, { is: "saved", receipt });
      if (isNew) {
        this.accepted.value = { ...this.accepted.value, runs: this.accepted.value.runs + 1 };
      }
    } else if (refusal) {
      // The cause may be a lost cookie or a ban, which the next round should be warned of.
      this.account.stale = true;
      this.outbox.refuse(tracked, refusal.code);
    }
    return !!(receipt ?? refusal);
  }

  /**
   * Drops an unsent name that is another player's. Runs are left for the server to refuse, since a
   * server that has lost its database takes anyone for a stranger.
   */
  private dropOthersName(): void {
    const { account, outbox } = this;
    const name = outbox.name.value ?? outbox.refusedName.value;
    if (name && !account.stale && !account.isOutdated.value && !account.mayActAs(name.playerId)) {
      outbox.setName(undefined);
    }
  }
}

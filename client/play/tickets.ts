// Keeps tickets for the next rounds at hand, so that starting never waits on the network.

import { type Signal, signal } from "@preact/signals";
import type { Course } from "../../game/course.ts";
import { dateOf } from "../../protocol/calendar.ts";
import type { Ticket } from "../../protocol/responses.ts";
import { type Claims, readClaims, TICKET_LIFE_MS, TICKETS_AT_HAND } from "../../protocol/ticket.ts";
import { call } from "../net/call.ts";
import { Backoff } from "../net/retry.ts";
import type { Platform } from "../platform.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { listIn, Saved, SPARE_TICKETS } from "../saved.ts";

/**
 * The oldest that a ticket can be when a round starts. The other half of its life is for pausing,
 * and for sending the run.
 */
const MAX_AGE_MS = TICKET_LIFE_MS / 2;
/** More tickets are fetched when this few fresh ones are left. */
const LOW_STOCK = 8;
const BEGUN = `${SPARE_TICKETS}begun`;
const MAX_BEGUN = 200;

export type HeatAddress = Pick<Claims, "room" | "heat">;

export interface HeldTicket extends Ticket {
  claims: Claims;
}

export class TicketStock {
  /** The server has moved on to rules that this page does not have. */
  readonly outdated: Signal<boolean> = signal(false);
  /** The shared level has been withdrawn or taken down. */
  readonly isLevelGone: Signal<boolean> = signal(false);
  readonly held: Signal<HeldTicket[]>;
  private backoff: Backoff;
  private asking?: Promise<void>;
  private lastLoss?: string;

  constructor(
    private course: Course,
    private player: PlayerSync,
    first: Ticket[],
    private heat?: HeatAddress,
  ) {
    this.held = signal(first.map(hold));
    this.backoff = new Backoff(player.platform);
  }

  /** The ticket that the next round would be played on. */
  get next(): HeldTicket | undefined {
    return this.held.value.find((ticket) => this.isTheirs(ticket));
  }

  take(): HeldTicket | undefined {
    const taken = this.next;
    this.held.value = this.held.value.filter((ticket) => ticket !== taken);
    if (taken) markBegun(this.player.platform, taken.claims.runId);
    this.tend();
    return taken;
  }

  /** A round without a score spends no ticket. Classic still drops it, to deal new ground. */
  putBack(ticket: HeldTicket): void {
    if (this.course.seeding !== "random" && this.isAlive(ticket)) {
      markBegun(this.player.platform, ticket.claims.runId, false);
      this.held.value = [ticket, ...this.held.value];
    }
  }

  retryNow(): void {
    this.backoff.reset();
  }

  /**
   * Drops the tickets that are too old or that another tab has used, and fetches more when few are
   * left.
   */
  tend(): Promise<void> {
    this.player.clock.tend();
    const begun = begunRuns(this.player.platform);
    const alive = this.held.value.filter((ticket) =>
      this.isAlive(ticket) && !begun.includes(ticket.claims.runId)
    );
    if (alive.length < this.held.value.length) this.held.value = alive;
    const fresh = this.fresh().length;
    const hopeless = this.outdated.value || this.player.account.cookie.value === "blocked";
    // A run that is refused as removed may mean that the spare tickets are of no use.
    const loss = this.player.outbox.refusedRuns.value.findLast(({ code }) => code === "removed")
      ?.ticket;
    const isInDoubt = this.course.levelId && loss && loss !== this.lastLoss;
    if ((fresh <= LOW_STOCK || isInDoubt) && !hopeless && !this.asking && this.backoff.isDue) {
      this.lastLoss = loss;
      this.asking = this.restock(Math.max(TICKETS_AT_HAND - fresh, 1));
    }
    return this.asking ?? Promise.resolve();
  }

  private async restock(count: number): Promise<void> {
    const { game, mode } = this.course;
    const { value, refusal } = await call(this.player.platform, "POST /api/tickets", {
      body: { game: game.id, mode, spares: count - 1, ...this.heat },
    });
    this.asking = undefined;
    if (value || refusal) this.isLevelGone.value = refusal?.code === "removed";
    if (this.isLevelGone.value) this.held.value = [];
    if (!value) return void this.backoff.fail();

    const { spares = [], ...first } = value;
    const tickets = [first, ...spares].map(hold);
    this.player.clock.set(tickets[0].claims.issuedAt);
    this.outdated.value = first.rulesVersion !== game.rulesVersion;
    this.held.value = this.outdated.value ? [] : [...this.fresh(), ...tickets];
    if (this.isTheirs(tickets[0])) return this.backoff.reset();
    // The cookie has changed under this page.
    this.player.account.stale = true;
    this.backoff.fail();
  }

  private fresh(): HeldTicket[] {
    return this.held.value
      .filter((ticket) => this.isTheirs(ticket) && this.ageOf(ticket) < ticket.startWithinMs);
  }

  private isTheirs({ claims }: HeldTicket): boolean {
    return this.player.account.mayActAs(claims.playerId);
  }

  private isAlive(ticket: HeldTicket): boolean {
    return canStartOn(ticket, this.course, this.player.clock.now());
  }

  private ageOf({ claims }: HeldTicket): number {
    return this.player.clock.now() - claims.issuedAt;
  }
}

/** The storage key of a course's spare tickets. Shared levels are countless, so share one key. */
export function sparesKey({ game, mode, levelId }: Course): string {
  return `${SPARE_TICKETS}${game.id}:${levelId ? "shared" : mode}`;
}

export function hold(ticket: Ticket): HeldTicket {
  return { ...ticket, claims: readClaims(ticket.ticket) };
}

export function canStartOn({ claims }: HeldTicket, { seeding }: Course, now: number): boolean {
  const isToday = dateOf(claims.issuedAt) === dateOf(now);
  return now - claims.issuedAt < MAX_AGE_MS && (isToday || seeding !== "dated");
}

/** The run ids that any tab has started on, since tabs that opened offline share their tickets. */
export function begunRuns(platform: Platform): string[] {
  return listIn(new Saved(platform).read(BEGUN));
}

function markBegun(platform: Platform, runId: string, isBegun = true): void {
  const others = begunRuns(platform).filter((id) => id !== runId);
  new Saved(platform).write(BEGUN, isBegun ? [runId, ...others].slice(0, MAX_BEGUN) : others);
}

/** Takes from `tickets` one that no copy of this page has used, as one that Back has loaded may have. */
export function takeUnused(platform: Platform, tickets: Ticket[]): Ticket | undefined {
  const ticket = tickets.pop();
  if (!ticket) return undefined;
  const { runId } = readClaims(ticket.ticket);
  if (begunRuns(platform).includes(runId)) return takeUnused(platform, tickets);
  markBegun(platform, runId);
  return ticket;
}

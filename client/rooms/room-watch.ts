// Follows a room's events. Where a proxy holds a stream back, it asks for one event at a time.

import { batch, type Signal, signal } from "@preact/signals";
import type { ProblemCode } from "../../protocol/problem.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import type { Audience, HeatView, RoomEvent, RoomView } from "../../protocol/rooms.ts";
import { followEvents } from "../net/events.ts";
import { Backoff } from "../net/retry.ts";
import type { Platform } from "../platform.ts";
import type { ServerClock } from "../server-clock.ts";

/** The server sends an event at once, and then at least every 15 s. */
const FIRST_EVENT_MS = 5000;
const SILENCE_MS = 25_000;
const POLL_MS = { member: 4000, desk: 2000, screen: 1000 };
const LONGEST_WAIT_MS = 5000;
/** After this many single events, a stream is tried again: it may only have been an outage. */
const POLLS_PER_TRY = 30;
const FINAL: ProblemCode[] = ["not-found", "not-member"];

export class RoomWatch {
  readonly room: Signal<RoomView>;
  readonly runs: Signal<ReadonlyMap<string, PublicRun>> = signal(new Map());
  /** The shared levels of its heats, by mode. One that has been taken down is null. */
  readonly levels: Signal<NonNullable<RoomEvent["levels"]>> = signal({});
  /** The server's time, as of the last `tend` or event. */
  readonly now: Signal<number>;
  readonly cutOff: Signal<boolean> = signal(false);
  /** Why the room can no longer be seen. */
  readonly gone: Signal<ProblemCode | undefined> = signal();
  private backoff: Backoff;
  private asking?: AbortController;
  private heard = { at: -Infinity, anything: false };
  private pollsLeft = 0;

  constructor(
    private platform: Platform,
    readonly clock: ServerClock,
    first: RoomView,
    private audience: Audience,
  ) {
    this.room = signal(first);
    this.now = signal(clock.now());
    this.backoff = new Backoff(platform, LONGEST_WAIT_MS);
  }

  /** A page that is not `seen` closes its stream, since a browser allows few to one server. */
  tend(seen = true): void {
    this.now.value = this.clock.now();
    const silentMs = Math.abs(this.platform.now() - this.heard.at);
    if (!seen || this.gone.value) return this.hangUp();
    if (this.asking && silentMs > (this.heard.anything ? SILENCE_MS : FIRST_EVENT_MS)) {
      if (!this.heard.anything) this.pollsLeft = POLLS_PER_TRY;
      this.hangUp();
      this.cutOff.value = true;
    }
    const isDue = this.pollsLeft === 0 || silentMs >= POLL_MS[this.audience];
    if (!this.asking && isDue && this.backoff.isDue) this.listen();
  }

  /** Reconnects, since after a phone has slept its stream may be dead with no error. */
  renew(): void {
    this.hangUp();
    this.backoff.reset();
    this.tend();
  }

  hangUp(): void {
    this.asking?.abort();
    this.asking = undefined;
  }

  private async listen(): Promise<void> {
    const asking = this.asking = new AbortController();
    const once = this.pollsLeft > 0 ? "1" : undefined;
    if (once) this.pollsLeft--;
    this.heard = { at: this.platform.now(), anything: false };
    const { refusal } = await followEvents(
      this.platform,
      "GET /api/rooms/{code}/events",
      { code: this.room.value.code, query: { for: this.audience, once } },
      asking.signal,
      (event) => this.accept(event),
    );
    if (refusal && FINAL.includes(refusal.code)) this.gone.value = refusal.code;
    if (this.asking !== asking) return;
    this.asking = undefined;
    if (this.heard.anything) return;
    this.cutOff.value = true;
    this.backoff.fail();
  }

  /**
   * Hides the label of a level that was taken down. Its name may be the reason, and must not stay
   * on the projector.
   */
  private shown(heat: HeatView): HeatView {
    const isTakenDown = this.levels.value[heat.mode] === null;
    return isTakenDown ? { ...heat, label: "A level that the site’s admin has taken down" } : heat;
  }

  private accept({ now, room, runs = [], levels }: RoomEvent): void {
    this.heard = { at: this.platform.now(), anything: true };
    this.backoff.reset();
    this.clock.set(Date.parse(now));
    batch(() => {
      this.now.value = this.clock.now();
      this.cutOff.value = false;
      if (levels) this.levels.value = { ...this.levels.value, ...levels };
      if (room) this.room.value = { ...room, heats: room.heats.map((heat) => this.shown(heat)) };
      if (runs.length === 0) return;
      this.runs.value = new Map([
        ...this.runs.value,
        ...runs.map((run) => [run.runId, run] as const),
      ]);
    });
  }
}

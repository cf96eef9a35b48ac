// What each command means in each phase of a visit to a game page.

import { batch, type Signal, signal } from "@preact/signals";
import type { Command } from "../input/controls.ts";
import type { Platform } from "../platform.ts";

export type Phase = "loading" | "ready" | "playing" | "paused" | "over";

type Move = "start" | "proceed" | "pause" | "resume" | "getReady" | "showResult";

const MOVES: Record<Phase, Partial<Record<Command, Move>>> = {
  loading: {},
  ready: { confirm: "start", restart: "start", back: "showResult" },
  playing: { pause: "pause", back: "pause", leave: "pause", restart: "start" },
  paused: {
    confirm: "resume",
    pause: "resume",
    back: "resume",
    restart: "start",
    menu: "getReady",
  },
  over: { confirm: "proceed", restart: "start", back: "getReady", menu: "getReady" },
};

/** A press this soon after another is taken for a hand that is still playing. */
const QUIET_MS = 550;
/** The result screen accepts presses after this long, even if the tapping has not stopped. */
const LONGEST_GUARD_MS = 3000;
/** How long `holdResult` ignores Enter: enough for a double press, and for the rank to be seen. */
const HOLD_MS = 1000;

/** What the phases do to the rounds. A step that returns false was not taken. */
export interface Rounds {
  /** Whether the next round would be unranked. */
  wouldBeUnranked(): boolean;
  /** The date of the round on the stage, if it is a daily challenge. */
  day(): string | undefined;
  /** Puts away the round on the stage, and deals the next unless it has yet to be played. */
  prepare(): void;
  begin(): void;
  pause(): boolean;
  resume(): void;
  /** Leaves for the next level, if this one has just given a medal. */
  moveOn(): boolean;
  /** Brings back the last finished round. */
  recall(): boolean;
}

export class Phases {
  readonly phase: Signal<Phase> = signal("loading");
  private overAt = 0;
  private busyUntil = 0;
  private heldAt = -Infinity;

  constructor(private rounds: Rounds, private platform: Pick<Platform, "now" | "frameNow">) {}

  obey(command: Command): void {
    if (command === "confirm" && this.isAccidental()) return;
    const move = MOVES[this.phase.value][command];
    if (move) batch(() => this[move]());
  }

  /** Returns whether this press belongs to a run of taps that began during the round. */
  notePress(): boolean {
    const now = this.platform.frameNow();
    const phase = this.phase.value;
    const carriesOn = phase === "over" && now < this.busyUntil &&
      now < this.overAt + LONGEST_GUARD_MS;
    if (phase === "playing" || carriesOn) this.busyUntil = now + QUIET_MS;
    return carriesOn;
  }

  /** Keeps Enter from dismissing the result for a moment. */
  holdResult(): void {
    this.heldAt = this.platform.now();
  }

  getReady(): void {
    this.rounds.prepare();
    this.phase.value = "ready";
  }

  finish(): void {
    this.overAt = this.platform.frameNow();
    this.phase.value = "over";
  }

  showResult(): void {
    if (this.rounds.recall()) this.phase.value = "over";
  }

  private isAccidental(): boolean {
    const isHeld = this.phase.value === "over" &&
      Math.abs(this.platform.now() - this.heldAt) < HOLD_MS;
    return this.notePress() || isHeld;
  }

  private start(): void {
    const isOnPanel = this.phase.value === "ready" || this.phase.value === "over";
    const warned = isOnPanel && this.rounds.wouldBeUnranked();
    const day = this.rounds.day();
    this.getReady();
    // A round that would be unranked or another day's by surprise waits on the ready screen.
    if ((this.rounds.wouldBeUnranked() && !warned) || this.rounds.day() !== day) return;
    this.rounds.begin();
    this.resume();
  }

  private proceed(): void {
    if (!this.rounds.moveOn()) this.start();
  }

  private pause(): void {
    if (this.rounds.pause()) this.phase.value = "paused";
  }

  private resume(): void {
    this.phase.value = "playing";
    this.rounds.resume();
  }
}

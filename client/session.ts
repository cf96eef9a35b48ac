// One visit to a game page: round after round of ready, playing, paused and over.

import { batch, type Signal, signal } from "@preact/signals";
import type { Settings } from "../game/dials.ts";
import { type Buttons, type Game, type GameState, type Round, toTicks } from "../game/game.ts";
import { MAX_SEED } from "../game/random.ts";
import { advance, begin, type Pilot, type Play, recording } from "../game/replay.ts";
import { ordinal, type Score } from "../game/score.ts";
import type { Ticket } from "./api.ts";
import { Clock } from "./round-clock.ts";
import { type Command, type Controlled, Controls } from "./input/controls.ts";
import { Outbox, type Parcel } from "./outbox.ts";
import type { Ghost, Setup } from "./setup.ts";
import { roundPath } from "./share.ts";
import { Speaker } from "./speaker.ts";
import { TicketStock } from "./tickets.ts";
import { Timeline } from "./timeline.ts";

/** Time to see how it ended and let go of the keys, before the result takes them. */
const ENDING_TICKS = toTicks(0.6);
/** How long the scene goes on moving behind the result. */
export const AFTERMATH_TICKS = toTicks(3);

export type Phase = "loading" | "ready" | "playing" | "paused" | "over";

/** Makes the sounds of the tick that has just passed. */
export type Voice<State> = (state: State, speaker: Speaker) => void;

/** A round as dealt, with all that belongs to it alone. */
export interface Deal<State extends GameState> {
  round: Round;
  play: Play<State>;
  /** A second simulation, which the first never reads. */
  rival?: { ghost: Ghost; play: Play<State>; pilot: Pilot };
  timeline: Timeline;
  ticket?: Ticket;
  parcel?: Parcel;
}

export class Session<State extends GameState = GameState> implements Controlled {
  readonly phase: Signal<Phase> = signal("loading");
  readonly deal: Signal<Deal<State>>;
  /** The moment to draw, in ticks. It runs on past the end of a round. */
  readonly time: Signal<number> = signal(0);
  readonly zoomed: Signal<boolean> = signal(false);
  readonly controls: Controls = new Controls(this);
  readonly speaker: Speaker = new Speaker();
  readonly outbox: Outbox;
  /** Absent where rounds are never ranked. */
  readonly tickets?: TicketStock;
  best?: Score;
  /** Of the daily: a first score for the day adds to it. */
  streak: number;
  /** They describe the first round only. */
  notices: string[];
  private ghost?: Ghost;
  private clock = new Clock();

  constructor(readonly game: Game<State>, readonly setup: Setup, private voice: Voice<State>) {
    const { mode, seed, settings, ticket } = setup;
    this.outbox = new Outbox(!!setup.named);
    if (setup.ranked) this.tickets = new TicketStock(game, mode, ticket);
    this.best = setup.best;
    this.streak = setup.daily?.streak ?? 0;
    this.notices = setup.notices;
    this.ghost = setup.ghost;
    this.deal = signal(this.dealOf({ mode, seed: ticket?.seed ?? seed, settings }));
  }

  isPlaying(): boolean {
    return this.phase.value === "playing";
  }

  onButtons(held: Buttons): void {
    if (this.isPlaying()) this.deal.value.timeline.note(this.clock.read(performance.now()), held);
  }

  onCommand(command: Command): void {
    const phase = this.phase.value;
    if (command === "mute") this.speaker.toggle();
    else if (command === "zoom") this.zoomed.value = !this.zoomed.value;
    else if (command === "restart") this.start();
    else if (phase === "playing") command !== "confirm" && this.pause();
    else if (command === "leave") return;
    else if (phase === "paused") this.resume();
    else if (command === "confirm") this.start();
    else if (command === "back" && phase === "over") this.getReady();
  }

  /** Shows the next round, and waits for the player. */
  getReady(): void {
    const { round } = this.deal.value;
    const anew = this.tickets && round.mode === "classic";
    const seed = this.tickets?.next.value?.seed ?? (anew ? anySeed() : round.seed);
    // A daily's best belongs to its day.
    if (round.mode === "daily" && seed !== round.seed) this.best = undefined;
    this.show({ ...round, seed });
  }

  /** Changes a custom round, and the URL with it. */
  customise(settings: Settings, seed = this.deal.value.round.seed): void {
    this.show({ mode: "custom", seed, settings });
    this.publish();
  }

  /** Puts a custom round into the address bar. */
  publish(): void {
    const { round } = this.deal.value;
    try {
      if (round.settings) history.replaceState(null, "", roundPath(this.game, round));
    } catch { /* Safari rations these while a slider is dragged. */ }
  }

  frame(ms: number): void {
    const { play, rival, timeline } = this.deal.value;
    const settling = this.phase.value === "over" &&
      this.time.value < play.state.tick + AFTERMATH_TICKS;
    if (!this.isPlaying() && !settling) return;
    const now = this.clock.frame(ms);
    while (!play.outcome && play.state.tick + 1 <= now) {
      advance(play, ({ tick }) => timeline.heldDuring(tick));
      if (rival) advance(rival.play, rival.pilot);
      this.voice(play.state, this.speaker);
      if (play.outcome) this.finish();
    }
    this.time.value = now;
    if (play.outcome && now >= play.state.tick + ENDING_TICKS) this.phase.value = "over";
  }

  /** Whether `score` is ahead of `other` on this mode's own board. */
  beats(score: Score, other: Score): boolean {
    const ranking = this.game.mainRanking(this.setup.mode);
    return ordinal(this.game, ranking, score) < ordinal(this.game, ranking, other);
  }

  private start(): void {
    const { tickets, phase } = this;
    const warned = !tickets?.next.value && (phase.value === "ready" || phase.value === "over");
    batch(() => {
      tickets?.tend();
      if (phase.value !== "ready") this.getReady();
      // A round that would be unranked by surprise waits on the ready screen, which says so.
      if (tickets && !tickets.next.value && !warned) return;
      this.deal.value.ticket = tickets?.take();
      this.resume();
    });
  }

  private pause(): void {
    if (this.deal.value.play.outcome) return;
    this.phase.value = "paused";
    this.speaker.hum(0);
  }

  private resume(): void {
    this.speaker.wake();
    this.clock.startFrom(this.time.value, performance.now());
    this.phase.value = "playing";
    this.onButtons(this.controls.held.value);
  }

  private finish(): void {
    const deal = this.deal.value;
    const { inputs, outcome } = deal.play;
    const score = outcome?.score;
    this.speaker.hum(0);
    if (!score) return;
    if (this.ghost?.own && this.beats(score, this.ghost.score)) {
      this.ghost = { ...this.ghost, seed: deal.round.seed, inputs, score };
    }
    if (!deal.ticket) return;
    if (!this.best) this.streak++;
    if (!this.best || this.beats(score, this.best)) this.best = score;
    deal.parcel = this.outbox.add({ ticket: deal.ticket.ticket, inputs, score });
    this.outbox.checkName();
  }

  private show(round: Round): void {
    this.notices = [];
    this.speaker.hum(0);
    batch(() => {
      this.deal.value = this.dealOf(round);
      this.time.value = 0;
      this.phase.value = "ready";
    });
  }

  private dealOf(round: Round): Deal<State> {
    const { game, ghost } = this;
    // At midnight a daily's ghost is left behind on yesterday's ground.
    const rival = ghost?.seed === round.seed
      ? { ghost, play: begin(game, round), pilot: recording(ghost.inputs) }
      : undefined;
    return { round, play: begin(game, round), rival, timeline: new Timeline() };
  }
}

export function anySeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

// One visit to a game page. It deals round after round, and ties together the phases, the ghosts
// and ranked play.

import { type Signal, signal } from "@preact/signals";
import { type Course, courseOf, rankingOf, withLevel } from "../../game/course.ts";
import type { Settings } from "../../game/dials.ts";
import type { Buttons, Game, GameState, Round } from "../../game/game.ts";
import { highestWon, prizesOf } from "../../game/medals.ts";
import { anySeed } from "../../game/random.ts";
import type { Inputs } from "../../game/replay.ts";
import { pages } from "../../protocol/paths.ts";
import type { Receipt, Ticket } from "../../protocol/responses.ts";
import { readClaims } from "../../protocol/ticket.ts";
import { type Command, type Controlled, Controls } from "../input/controls.ts";
import type { Platform } from "../platform.ts";
import type { TrackedRun } from "../player/outbox.ts";
import { PlayerSync } from "../player/player-sync.ts";
import { Saved } from "../saved.ts";
import { advanceRacers, type Ghost, GhostRace, type Racer } from "./ghost-race.ts";
import { LivePlay } from "./live-play.ts";
import { Phases, type Rounds } from "./phases.ts";
import { type Obstacle, RankedPlay } from "./ranked-play.ts";
import type { Setup } from "./setup.ts";
import { Speaker } from "./speaker.ts";
import { type HeldTicket, takeUnused } from "./tickets.ts";

/** A round as dealt, with all that belongs to it alone. */
export interface Deal<State extends GameState = GameState> {
  round: Round;
  /** The day whose challenge it is, if it is one. */
  date?: string;
  live: LivePlay<State>;
  racers: Racer<State>[];
  begun: boolean;
  /** Present for as long as the round is being played for the boards. */
  ticket?: HeldTicket;
  obstacle?: Obstacle;
  tracked?: TrackedRun;
}

/** What the server has said of a round's run, once it has accepted it. */
export function receiptOf({ tracked }: Pick<Deal, "tracked">): Receipt | undefined {
  const status = tracked?.status.value;
  return status?.is === "saved" ? status.receipt : undefined;
}

/** A finished round as plain data, from which its result can be shown again. */
export interface KeptResult extends Pick<Deal, "round" | "date" | "obstacle"> {
  inputs: Inputs;
  ticket?: string;
}

/** The part of a game's view that a session needs. */
export interface GameWithSound<State extends GameState> {
  game: Game<State>;
  /** Makes the sounds of the tick that has just passed. */
  voice(state: State, speaker: Speaker): void;
}

/** The parts that a room's heat or the editor's test play supplies, in place of a session's own. */
interface Contest<State extends GameState> {
  course: Course<State>;
  player: PlayerSync;
  ranked?: RankedPlay;
  speaker: Speaker;
}

export class Session<State extends GameState = GameState> implements Controlled, Rounds {
  readonly course: Course<State>;
  readonly player: PlayerSync;
  /** Absent where rounds are never ranked. */
  readonly ranked?: RankedPlay;
  readonly ghostRace: GhostRace<State>;
  readonly phases: Phases;
  readonly speaker: Speaker;
  readonly controls: Controls = new Controls(this);
  readonly deal: Signal<Deal<State>>;
  readonly lastResult: Signal<Deal<State> | undefined> = signal();
  readonly zoomed: Signal<boolean> = signal(false);
  /** What was wrong with the address, until the player has started or changed a setting. */
  readonly notices: Signal<string[]>;
  /** A name that has been typed and not yet sent. It outlasts the round. */
  draftName = "";
  private raceTickets: Ticket[];
  private hasSentRace = false;

  constructor(
    private view: GameWithSound<State>,
    setup: Setup,
    private platform: Platform,
    contest?: Contest<State>,
  ) {
    const { mode, seed, settings, date, now, summary, oldCopyOf } = setup;
    this.course = contest?.course ??
      withLevel(courseOf(view.game, mode, setup.rulesVersion), setup.level);
    const { game } = this.course;
    const watching = setup.ranked ? { game: game.id, mode } : undefined;
    this.player = contest?.player ??
      new PlayerSync(platform, { now, summary, oldCopyOf, watching });
    if (setup.ranked) {
      this.ranked = contest?.ranked ?? new RankedPlay(this.course, this.player, setup.tickets);
    }
    this.raceTickets = setup.ranked ? [] : [...setup.tickets];
    this.ghostRace = new GhostRace(game, rankingOf(this.course, setup.by), setup.ghosts);
    this.phases = new Phases(this, platform);
    this.speaker = contest?.speaker ?? new Speaker(new Saved(platform));
    this.notices = signal(setup.notices);
    this.deal = signal(this.dealOf({ mode, seed, settings, level: this.course.level }, date));
  }

  /** Does whatever has fallen due. Call it at regular intervals. */
  async tend(): Promise<void> {
    await Promise.all([this.player.tend(), this.ranked?.tickets.tend()]);
    // The ready screen always shows the round that its ticket is for.
    if (this.phases.phase.value === "ready") this.prepare();
  }

  frame(ms: number): void {
    const phase = this.phases.phase.value;
    if (phase !== "playing" && phase !== "over") return;
    const { live, racers } = this.deal.value;
    live.frame(ms, () => {
      advanceRacers(racers);
      this.view.voice(live.play.state, this.speaker);
      if (live.play.outcome) this.handIn();
    });
    if (phase === "playing" && live.isOver) this.phases.finish();
  }

  isPlaying(): boolean {
    return this.phases.phase.value === "playing";
  }

  onButtons(held: Buttons, pressed: Buttons): void {
    if (pressed) {
      this.phases.notePress();
      this.speaker.wakeIfBlocked();
    }
    if (this.isPlaying()) this.deal.value.live.hold(this.platform.frameNow(), held);
  }

  onCommand(command: Command): void {
    if (command === "mute") this.speaker.toggle();
    else if (command === "zoom") this.zoomed.value = !this.zoomed.value;
    else this.phases.obey(command);
  }

  /** Deals a custom round with other settings, or on other ground. */
  customise(settings: Settings, { reseed = false } = {}): void {
    const { round } = this.deal.value;
    this.notices.value = [];
    this.deal.value = this.dealOf({
      ...round,
      settings,
      seed: reseed ? anySeed(this.platform.random) : round.seed,
    });
  }

  /** Races these ghosts from the next round on. */
  race(ghosts: Ghost[]): void {
    const { round, date, begun } = this.deal.value;
    this.ghostRace.ghosts = ghosts;
    if (!begun) this.deal.value = this.dealOf(round, date);
  }

  /** Why the round on the stage is unranked, if it is on a ranked course. */
  get obstacle(): Obstacle | undefined {
    const { ticket, obstacle } = this.deal.value;
    return ticket ? this.ranked?.obstacleTo(ticket.claims) : obstacle;
  }

  keepResult(): KeptResult {
    const { round, date, obstacle, live, tracked } = this.deal.value;
    return { round, date, obstacle, inputs: live.play.inputs, ticket: tracked?.run.ticket };
  }

  /** Shows a saved result, and resends its run for fresh ranks. The server counts it only once. */
  restoreResult({ round, date, obstacle, inputs, ticket }: KeptResult): void {
    if (ticket && !this.player.account.was(readClaims(ticket).playerId)) return;
    const live = new LivePlay(this.course.game, round, inputs);
    const deal = { ...this.dealOf(round, date), live, begun: true, obstacle };
    this.lastResult.value = { ...deal, tracked: this.send(deal, ticket) };
    this.phases.showResult();
  }

  wouldBeUnranked(): boolean {
    return !!this.ranked?.obstacle;
  }

  day(): string | undefined {
    return this.deal.value.date;
  }

  prepare(): void {
    const deal = this.deal.value;
    this.putAway(deal);
    this.ranked?.tickets.tend();
    const ticket = this.ranked?.tickets.next;
    if (ticket) {
      if (!deal.begun && ticket.seed === deal.round.seed) return;
      const date = this.ranked?.dateOf(ticket.claims);
      this.deal.value = this.dealOf({ ...deal.round, seed: ticket.seed }, date);
    } else if (deal.begun) {
      const anew = this.ranked && this.course.seeding === "random";
      const seed = anew ? anySeed(this.platform.random) : deal.round.seed;
      this.deal.value = this.dealOf({ ...deal.round, seed }, deal.date);
    }
  }

  begin(): void {
    const obstacle = this.ranked?.obstacle;
    const ticket = obstacle ? undefined : this.ranked?.tickets.take();
    this.notices.value = [];
    this.deal.value = { ...this.deal.value, begun: true, ticket, obstacle };
  }

  pause(): boolean {
    this.speaker.hum(0);
    return !this.deal.value.live.play.outcome;
  }

  resume(): void {
    this.speaker.wake();
    this.deal.value.live.resume(this.platform.frameNow());
    this.onButtons(this.controls.held.value, 0);
  }

  /** Where the next level is, once the round on the stage has won a medal, and lost to no friend. */
  get nextLevelPath(): string | undefined {
    const { round, live, racers } = this.deal.value;
    const { game, next } = this.course;
    const score = live.play.outcome?.score;
    const isBeaten = racers.some(({ ghost }) =>
      !ghost.own && !ghost.hasNoPage && this.ghostRace.verdict(score, ghost) === "lost"
    );
    if (isBeaten) return undefined;
    const medal = highestWon(prizesOf(this.course, round.seed, score));
    return medal && next && pages.play(game.id, { mode: next });
  }

  moveOn(): boolean {
    const path = this.nextLevelPath;
    if (!path) return false;
    this.sendName();
    this.platform.go(path);
    return true;
  }

  /** Sends the name that has been typed, if there is one. It waits in the outbox through a page load. */
  sendName(): void {
    const { draftName, player } = this;
    const isNew = draftName.trim() !== "" && player.outbox.name.value?.name !== draftName;
    if (isNew && player.account.needsName) player.giveName(draftName);
  }

  recall(): boolean {
    if (this.lastResult.value) this.deal.value = this.lastResult.value;
    return !!this.lastResult.value;
  }

  private handIn(): void {
    const deal = this.deal.value;
    const { ticket } = deal;
    const obstacle = this.obstacle;
    const tracked = obstacle
      ? undefined
      : this.send(deal, (ticket ?? this.raceTicket(deal))?.ticket);
    if (ticket && !deal.live.play.outcome?.score) this.ranked?.tickets.putBack(ticket);
    this.speaker.hum(0);
    this.deal.value = this.lastResult.value = { ...deal, ticket: undefined, obstacle, tracked };
  }

  /** An unranked race is kept if it is the first, which makes two players rivals, or a win. */
  private raceTicket({ live, racers }: Deal<State>): Ticket | undefined {
    const score = live.play.outcome?.score;
    const isWon = racers.some(({ ghost }) => this.ghostRace.verdict(score, ghost) === "won");
    if (!score || (this.hasSentRace && !isWon)) return undefined;
    this.hasSentRace = true;
    return takeUnused(this.platform, this.raceTickets);
  }

  private send({ live, racers }: Deal<State>, ticket?: string): TrackedRun | undefined {
    const { inputs, outcome: { score } = {} } = live.play;
    const ghosts = racers.flatMap(({ ghost }) => ghost.own ? [] : ghost.runId);
    const raced = ghosts.length > 0 ? { ghosts, by: this.ghostRace.by.id } : undefined;
    return ticket && score ? this.player.send({ ticket, inputs, score, raced }) : undefined;
  }

  private putAway({ begun, ticket, tracked }: Deal<State>): void {
    if (!begun) return;
    this.speaker.hum(0);
    if (ticket) this.ranked?.tickets.putBack(ticket);
    // The result screen has already said why the run was refused.
    if (tracked?.status.value.is === "refused") this.player.outbox.dismiss(tracked.run.ticket);
    const last = this.lastResult.value?.tracked;
    if (last && last.claims.runId === this.ranked?.best?.runId) {
      const { runId, seed } = last.claims;
      this.ghostRace.followBest({ runId, seed, inputs: last.run.inputs, score: last.run.score });
    }
  }

  private dealOf(round: Round, date?: string): Deal<State> {
    const live = new LivePlay(this.course.game, round);
    return { round, date, live, racers: this.ghostRace.lineUp(round), begun: false };
  }
}

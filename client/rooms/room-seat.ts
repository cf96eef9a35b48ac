// A member's visit to a room. It takes them into each heat as it opens, and out as it closes.

import { type Signal, signal } from "@preact/signals";
import { findCourse, heatCourse, withLevel } from "../../game/course.ts";
import { type GameState, toMs } from "../../game/game.ts";
import { replay } from "../../game/replay.ts";
import { isLiveHeat, isPlayedByHand } from "../../protocol/heat-kinds.ts";
import { heatsAt, rivalsOf, stageOf } from "../../protocol/heats.ts";
import { roomPages } from "../../protocol/paths.ts";
import type { HeatView } from "../../protocol/rooms.ts";
import { TICKETS_AT_HAND } from "../../protocol/ticket.ts";
import { call } from "../net/call.ts";
import { Backoff } from "../net/retry.ts";
import type { Ghost } from "../play/ghost-race.ts";
import type { LivePlay } from "../play/live-play.ts";
import { RankedPlay } from "../play/ranked-play.ts";
import { type GameWithSound, Session } from "../play/session.ts";
import { Speaker } from "../play/speaker.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { Saved } from "../saved.ts";
import type { LiveRound } from "../together/live-round.ts";
import { joinRound, noteClose } from "../together/watching.ts";
import type { RoomWatch } from "./room-watch.ts";

/** Time to read a result, before the page moves on. */
const LINGER_MS = 4000;
/** Where doing nothing ends a round early, a real attempt still takes this long. */
const SHORTEST_ROUND_MS = 12_000;

/** The heat that a member is in. */
export interface EnteredHeat {
  heat: number;
  session: Session;
  /** About how long a round takes here. */
  roundMs: number;
}

export class RoomSeat {
  readonly entered: Signal<EnteredHeat | undefined> = signal();
  /** The live round that the member is in, until the next heat or until they leave its result. */
  readonly live: Signal<LiveRound | undefined> = signal();
  /** The heat that the member is about to enter. */
  readonly wanted: Signal<number | undefined> = signal();
  /** A heat that has opened while the member is busy with a round of another. */
  readonly offered: Signal<number | undefined> = signal();
  /** The round on the stage when `offered` opened. The member is moved before any further round. */
  private lastRound?: LivePlay;
  /** The open heats that the member has entered or skipped, and is not taken into again. */
  private met = new Set<number>();
  private playedAt = -Infinity;
  private racing = "";
  private entering = false;
  private backoff: Backoff;
  /** Browsers allow a page few audio outputs, so the heats share one. */
  readonly speaker: Speaker;

  constructor(
    readonly watch: RoomWatch,
    readonly player: PlayerSync,
    private games: Record<string, GameWithSound<GameState>>,
  ) {
    this.backoff = new Backoff(player.platform, LINGER_MS);
    this.speaker = new Speaker(new Saved(player.platform));
  }

  heat(number: number | undefined): HeatView | undefined {
    return this.watch.room.value.heats.find(({ heat }) => heat === number);
  }

  /** Goes to a heat of the member's choice, if it is open. */
  choose(number: number): void {
    if (!this.open.some(({ heat }) => heat === number)) return;
    for (const { heat } of this.open) this.met.add(heat);
    this.wanted.value = number;
    this.offered.value = undefined;
    this.backoff.reset();
  }

  /** Like `choose`, but without waiting for the next call of `tend`. */
  goTo(number: number): void {
    this.choose(number);
    this.tend();
  }

  leave(): void {
    this.speaker.hum(0);
    this.entered.value = undefined;
  }

  leaveLive(): void {
    this.speaker.hum(0);
    this.live.value?.line.close();
    this.live.value = undefined;
  }

  /** Does whatever has fallen due. Call it at regular intervals. */
  async tend(): Promise<void> {
    const now = this.watch.clock.now();
    if (!this.heat(this.entered.value?.heat)) this.leave();
    const entered = this.entered.value;
    const stage = entered && stageOf(this.heat(entered.heat)!, now);
    const phase = entered?.session.phases.phase.value;
    if (phase === "playing" || (phase === "paused" && stage === "open")) this.playedAt = now;
    const isFree = !entered || Math.abs(now - this.playedAt) > LINGER_MS;

    const isLive = this.tendLive(now, isFree || phase !== "playing");
    if (isLive) return await this.player.tend();

    // A heat that seemed to have closed may have been extended meanwhile, and is then new again.
    this.met = new Set(this.open.map(({ heat }) => heat).filter((heat) => this.met.has(heat)));
    if (entered) this.met.add(entered.heat);
    const newest = this.open.findLast(({ heat }) => !this.met.has(heat))?.heat;
    const round = entered?.session.deal.value.live;
    if (newest !== this.offered.value) this.lastRound = round;
    this.offered.value = newest;
    if (newest && (isFree || stage === "closed" || round !== this.lastRound)) this.choose(newest);
    if (this.watch.gone.value || (isFree && stage !== "open")) this.leave();
    this.lineUpGhosts();
    await Promise.all([
      stage === "open" ? entered!.session.tend() : this.player.tend(),
      this.enter(),
    ]);
  }

  /** Takes the member into each live heat as it opens. Returns whether one is under way. */
  private tendLive(now: number, mayMove: boolean): boolean {
    const { watch, player: { platform } } = this;
    const { heats, me } = watch.room.value;
    const open = heatsAt(heats, now, "open").filter(isLiveHeat);
    const round = this.live.value;
    const own = heats.filter(isLiveHeat).find(({ heat }) => heat === round?.seat.heat.heat);
    if (!own || watch.gone.value) this.leaveLive();
    else noteClose(round!, own);
    if (own && open.includes(own)) return true;
    const next = mayMove && open.length > 0 && !watch.gone.value &&
      joinRound(platform, watch, open.at(-1)!, me);
    if (!next) return false;
    this.leave();
    this.leaveLive();
    this.live.value = next;
    return true;
  }

  private get open(): HeatView[] {
    const { room, clock, gone, levels } = this.watch;
    const open = gone.value ? [] : heatsAt(room.value.heats, clock.now(), "open");
    return open.filter((heat) => isPlayedByHand(heat) && levels.value[heat.mode] !== null);
  }

  /** Enters the wanted heat. It waits for the first tickets, since only they give the ground. */
  private async enter(): Promise<void> {
    const plan = this.open.find(({ heat }) => heat === this.wanted.value);
    if (!plan) this.wanted.value = undefined;
    if (!plan || this.entering || !this.backoff.isDue) return;
    const { heat, game, mode, settings, rulesVersion } = plan;
    const { player, watch, speaker } = this;
    const room = watch.room.value.code;
    const view = this.games[game];
    const found = view && findCourse(view.game, mode, rulesVersion);
    // The server has been upgraded under this page.
    if (!found) return player.platform.go(roomPages.play(room));
    const level = watch.levels.value[mode] ?? undefined;
    if (found.levelId && !level) return;

    this.entering = true;
    const spares = TICKETS_AT_HAND - 1;
    const { value } = await call(player.platform, "POST /api/tickets", {
      body: { game, mode, room, heat, spares },
    });
    this.entering = false;
    if (!value) return void this.backoff.fail();
    // Meanwhile the member may have chosen another heat, or the host may have deleted this one.
    if (this.wanted.value !== heat || !this.heat(heat)) return;
    const tickets = [value, ...value.spares ?? []];
    const course = heatCourse(withLevel(found, level));
    const round = { mode, seed: value.seed, settings };
    const ranked = new RankedPlay(course, player, tickets, { room, heat });
    const setup = { ...round, rulesVersion, ranked: true, tickets, ghosts: [], notices: [] };
    const session = new Session(view, setup, player.platform, { course, player, ranked, speaker });
    session.phases.getReady();
    this.leave();
    this.leaveLive();
    this.racing = "";
    this.wanted.value = undefined;
    this.entered.value = { heat, session, roundMs: roundMsOf(session) };
    this.lineUpGhosts();
  }

  private lineUpGhosts(): void {
    const entered = this.entered.value;
    if (!entered) return;
    const { me } = this.watch.room.value;
    const ghosts = rivalsOf(this.heat(entered.heat)!.entries, me).flatMap((entry): Ghost[] => {
      const run = this.watch.runs.value.get(entry.runId);
      return run
        ? [{ ...run, name: entry.name, own: entry.member === me, followsBest: false }]
        : [];
    });
    const racing = ghosts.map(({ runId, name }) => runId + name).join();
    if (racing === this.racing) return;
    this.racing = racing;
    entered.session.race(ghosts);
    this.entered.value = { ...entered, roundMs: roundMsOf(entered.session) };
  }
}

/** Estimates a round's length: that of the run just ahead, or else of a round with no presses. */
function roundMsOf({ course, deal, ghostRace }: Session): number {
  const { state } = replay(course.game, deal.value.round, ghostRace.ghosts.at(-1)?.inputs ?? []);
  return Math.max(toMs(state.tick), SHORTEST_ROUND_MS);
}

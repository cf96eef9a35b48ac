// One page's part in a live heat. The clock never stops for anyone: there is no pause, a hidden page
// lets go of its keys, and a device that cannot keep up skips pictures and not time.

import { batch, type Signal, signal } from "@preact/signals";
import { MAX_HANDS } from "../../game/firebreak/crew/rules.ts";
import {
  type Buttons,
  type Game,
  type GameState,
  type Outcome,
  type Round,
  toTicks,
} from "../../game/game.ts";
import { CALL, DONE, heldAt, isDone, mayFollow, type Move } from "../../game/together/moves.ts";
import { LATEST_ENTRY_TICKS, tickAt } from "../../protocol/live-clock.ts";
import type { LiveNews } from "../../protocol/live.ts";
import type { LivePlan } from "../../protocol/rooms.ts";
import { LiveLine } from "../net/live-line.ts";
import type { Platform } from "../platform.ts";
import { SharedClock } from "./shared-clock.ts";
import { type World, Worlds } from "./worlds.ts";

/** A racer who comes late has a countdown of their own. */
const OWN_COUNTDOWN_TICKS = toTicks(3);
/** Time to see how a round ended, in which a late move may still undo the ending. */
const ENDING_TICKS = toTicks(0.8);
const AFTERMATH_TICKS = toTicks(3);
/** After a longer gap, the ticks that are caught up on make no sound. */
const MAX_HEARD_TICKS = 12;

/** "Watching" is for those who have finished or never entered. "Over" is on the server's word. */
export type LivePhase = "loading" | "ready" | "playing" | "watching" | "over";

export interface Seat {
  code: string;
  heat: LivePlan;
  /** The rules of a race. Absent for crews. */
  game?: Game;
  level?: Round["level"];
  /** The member who is to play. Without one, the page only watches. */
  me?: string;
}

export class LiveRound {
  readonly phase: Signal<LivePhase> = signal("loading");
  /** The shared clock, in ticks. */
  readonly tick: Signal<number> = signal(-Infinity);
  readonly worlds: Signal<World[]> = signal([]);
  readonly line: LiveLine;
  /** Called after each new tick of the player's own world. */
  onStep?: (state: GameState) => void;
  /** Where the host or the time has cut the round off. */
  lastTick = Infinity;
  private known?: Worlds;
  private clock = new SharedClock();
  private held: Buttons = 0;
  private hasTriedToEnter = false;
  private isSealed = false;
  private heardUpTo = 0;

  constructor(private platform: Platform, readonly seat: Seat) {
    this.line = new LiveLine(platform, { code: seat.code, heat: seat.heat.heat }, {
      ownMoves: () => this.moves,
      hear: (news, tripMs) => this.hear(news, tripMs),
    });
  }

  get own(): World | undefined {
    return this.known?.worldOf(this.seat.me);
  }

  /** The moment of a world to draw, in its own ticks. It comes to rest soon after the world's end. */
  timeIn({ from, play: { state, outcome } }: World, tick = this.tick.value): number {
    return Math.max(
      Math.min(tick - from, outcome ? state.tick + AFTERMATH_TICKS : state.tick + 1),
      0,
    );
  }

  /** How a world ended, unless the heat was closed before that. */
  outcomeOf({ from, play: { state, outcome } }: World): Outcome | undefined {
    return from + state.tick <= this.lastTick ? outcome : undefined;
  }

  hold(buttons: Buttons): void {
    this.held = buttons & (this.own?.game.buttons ?? buttons);
    if (this.phase.value === "playing" && this.held !== heldAt(this.moves, Infinity)) {
      this.make(this.held);
    }
  }

  /** Points the crew to a cell. */
  call(cell: number): void {
    if (this.phase.value === "playing") this.make(CALL + cell);
  }

  /** Call it on every frame, and now and then while there are none. */
  frame(ms: number): void {
    this.line.tend();
    if (!this.known) return;
    const { own, known: { all } } = this;
    // A time that was read a little ahead is kept, since a picture must not go back.
    const tick = Math.max(this.clock.read(ms), this.tick.peek());
    const until = Math.min(tick, this.lastTick);
    for (const world of all.filter((world, i) => i < MAX_HANDS || world === own)) {
      world.play.advanceTo(
        until - world.from,
        world === own ? (state) => this.noteStep(state, until - world.from) : undefined,
      );
    }
    const wasPlaying = this.phase.peek() === "playing";
    batch(() => {
      this.tick.value = tick;
      this.worlds.value = all;
      this.phase.value = this.phaseAt(tick);
    });
    if (!wasPlaying) this.hold(this.held);
    if (own && this.phase.peek() === "watching" && !isDone(this.moves)) this.make(DONE);
  }

  private get moves(): Move[] {
    return this.seat.me && this.known ? this.known.movesOf(this.seat.me) : [];
  }

  private phaseAt(tick: number): LivePhase {
    const { own } = this;
    if (this.isSealed) return "over";
    if (!own) return this.moves.length > 0 ? "loading" : tick < 0 ? "ready" : "watching";
    const { state, outcome } = own.play;
    if (tick < own.from) return "ready";
    const hasEnded = outcome && tick >= own.from + state.tick + ENDING_TICKS;
    return hasEnded || isDone(this.moves) ? "watching" : "playing";
  }

  private noteStep(state: GameState, until: number): void {
    if (state.tick <= this.heardUpTo) return;
    this.heardUpTo = state.tick;
    if (until - state.tick < MAX_HEARD_TICKS) this.onStep?.(state);
  }

  /** Each move has a tick of its own, so even the shortest tap is held for one. */
  private make(code: number, at = Math.floor(this.clock.read(this.platform.frameNow()))): void {
    const { moves } = this;
    const move: Move = [Math.max(at, (moves.at(-1)?.[0] ?? -1) + 1), code];
    if (!mayFollow(moves, move)) return;
    this.known!.add(this.seat.me!, move);
    this.line.send(move);
  }

  private hear(news: LiveNews, tripMs?: number): void {
    const { heat, game, level, me } = this.seat;
    const now = this.platform.frameNow();
    if (this.isSealed) return;
    if (tripMs !== undefined) {
      this.clock.note(tickAt(heat, news.now), now, tripMs);
      this.known ??= new Worlds(
        { mode: heat.mode, seed: news.seed!, settings: heat.settings, level },
        game,
        me,
      );
    }
    // What comes before the first answer is a part of that answer too.
    if (!this.known) return;
    this.known.hear(news);
    this.isSealed = !!news.isSealed ||
      (news.checksum !== undefined && news.checksum === this.known.checksum);
    if (this.isSealed) return this.line.close();
    if (me && !this.hasTriedToEnter) this.enter(this.clock.read(now));
    // A release that was refused, or keys from before a reload, must not stay held.
    if (news.refused?.length) this.hold(this.held);
  }

  private enter(tick: number): void {
    this.hasTriedToEnter = true;
    if (this.moves.length > 0) return;
    if (!this.seat.game) return this.make(0, Math.ceil(tick));
    const startedAt = Math.min(...this.known!.all.map(({ from }) => from));
    if (tick - startedAt > LATEST_ENTRY_TICKS) return;
    this.make(0, tick < -toTicks(1) ? 0 : Math.ceil(tick) + OWN_COUNTDOWN_TICKS);
  }
}

import { type Signal, signal } from "@preact/signals";
import { type Game, type GameState, type Round, TICKS_PER_SECOND } from "../../game/game.ts";
import { clamp } from "../../game/range.ts";
import {
  advance,
  begin,
  type Inputs,
  type Pilot,
  type Play,
  recording,
  replay,
} from "../../game/replay.ts";
import { MAX_FRAME_MS } from "./round-clock.ts";

/** Time for the last puff of dust to settle. */
const TAIL_TICKS = 45;

/** A stored run that can be played, paused and sought. Going back is starting again. */
export class Playback {
  /** The moment to draw, in ticks. */
  readonly time: Signal<number> = signal(0);
  /** Mutated when seeking forwards, and replaced when seeking back. */
  readonly play: Signal<Play>;
  /** Only the viewer pauses. Reaching the end does not, so seeking from there plays on. */
  readonly paused: Signal<boolean> = signal(true);
  readonly speed: Signal<number> = signal(1);
  readonly length: number;
  /** Time stands still while the slider is held. */
  scrubbing = false;
  private pilot: Pilot;
  private frameMs = Infinity;

  /** A round that was cut short ends at `lastTick`. */
  constructor(
    private game: Game,
    private round: Round,
    private inputs: Inputs,
    lastTick = Infinity,
  ) {
    this.length = Math.min(replay(game, round, inputs).state.tick, lastTick);
    this.play = signal(begin(game, round));
    this.pilot = recording(inputs);
  }

  get state(): GameState {
    return this.play.value.state;
  }

  get isRunning(): boolean {
    return !this.paused.value && this.time.value < this.length + TAIL_TICKS;
  }

  seek(ticks: number): void {
    if (ticks < this.state.tick) {
      this.play.value = begin(this.game, this.round);
      this.pilot = recording(this.inputs);
    }
    const play = this.play.value;
    while (play.state.tick + 1 <= Math.min(ticks, this.length)) advance(play, this.pilot);
    this.time.value = ticks;
  }

  skip(seconds: number): void {
    const from = Math.min(this.time.value, this.length);
    this.seek(clamp(from + seconds * TICKS_PER_SECOND, 0, this.length));
  }

  toggle(): void {
    this.paused.value = this.isRunning;
    if (!this.paused.value && this.time.value >= this.length) this.seek(0);
  }

  frame(ms: number): void {
    const seconds = clamp(ms - this.frameMs, 0, MAX_FRAME_MS) / 1000;
    this.frameMs = ms;
    if (!this.isRunning || this.scrubbing) return;
    this.seek(this.time.value + seconds * TICKS_PER_SECOND * this.speed.value);
  }
}

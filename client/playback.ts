import { type Signal, signal } from "@preact/signals";
import { type Game, type GameState, type Round, TICKS_PER_SECOND } from "../game/game.ts";
import { clamp } from "../game/range.ts";
import {
  advance,
  begin,
  type Inputs,
  type Pilot,
  type Play,
  recording,
  replay,
} from "../game/replay.ts";
import { MAX_FRAME_MS } from "./round-clock.ts";

/** Time for the last puff of dust to settle. */
const TAIL_TICKS = 45;

/** A stored run that can be played, paused and sought. Going back is starting again. */
export class Playback {
  /** In ticks. */
  readonly time: Signal<number> = signal(0);
  readonly playing: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  readonly length: number;
  private play: Play;
  private pilot: Pilot;
  private frameMs = Infinity;

  constructor(private game: Game, private round: Round, private inputs: Inputs) {
    this.length = replay(game, round, inputs).state.tick;
    this.play = begin(game, round);
    this.pilot = recording(inputs);
  }

  get state(): GameState {
    return this.play.state;
  }

  seek(ticks: number): void {
    if (ticks < this.state.tick) {
      this.play = begin(this.game, this.round);
      this.pilot = recording(this.inputs);
    }
    while (!this.play.outcome && this.state.tick + 1 <= ticks) advance(this.play, this.pilot);
    this.time.value = ticks;
  }

  toggle(): void {
    if (!this.playing.value && this.time.value >= this.length) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  frame(ms: number): void {
    const seconds = clamp(ms - this.frameMs, 0, MAX_FRAME_MS) / 1000;
    this.frameMs = ms;
    if (!this.playing.value) return;
    this.seek(this.time.value + seconds * TICKS_PER_SECOND * this.speed.value);
    this.playing.value = this.time.value < this.length + TAIL_TICKS;
  }
}

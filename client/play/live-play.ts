import { type Signal, signal } from "@preact/signals";
import { type Buttons, type Game, type GameState, type Round, toTicks } from "../../game/game.ts";
import { advance, begin, type Inputs, type Play, replay } from "../../game/replay.ts";
import { RoundClock } from "./round-clock.ts";
import { Timeline } from "./timeline.ts";

/** Time to see how a round ended, before the result comes up. */
const ENDING_TICKS = toTicks(0.6);
/** How long the scene goes on moving after the end. */
const AFTERMATH_TICKS = toTicks(3);

/** One round, driven by frames and by the buttons that a person presses between them. */
export class LivePlay<State extends GameState = GameState> {
  readonly play: Play<State>;
  /** The moment to draw, in ticks. It runs on past the end of the round. */
  readonly time: Signal<number> = signal(0);
  private clock = new RoundClock();
  private timeline = new Timeline();

  /** With `inputs`, the round has been played already and starts at its end. */
  constructor(game: Game<State>, round: Round, inputs?: Inputs) {
    this.play = inputs ? replay(game, round, inputs) : begin(game, round);
    if (inputs) this.time.value = this.play.state.tick + AFTERMATH_TICKS;
  }

  get isOver(): boolean {
    return this.hasBeenOverFor(ENDING_TICKS);
  }

  resume(ms: number): void {
    this.clock.startFrom(this.time.value, ms);
  }

  hold(ms: number, buttons: Buttons): void {
    this.timeline.note(this.clock.read(ms), buttons);
  }

  /** Takes every step that has fallen due, and calls `afterStep` for each. */
  frame(ms: number, afterStep: () => void): void {
    if (this.hasBeenOverFor(AFTERMATH_TICKS)) return;
    const { play, timeline } = this;
    const now = this.clock.frame(ms);
    while (!play.outcome && play.state.tick + 1 <= now) {
      advance(play, ({ tick }) => timeline.heldDuring(tick));
      afterStep();
    }
    this.time.value = now;
  }

  private hasBeenOverFor(ticks: number): boolean {
    return !!this.play.outcome && this.time.value >= this.play.state.tick + ticks;
  }
}

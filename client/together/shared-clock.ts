import { TICKS_PER_SECOND, toMs } from "../../game/game.ts";

/** A reading that is off by more than its own trip and this shows that the device has slept. */
const JUMP_MS = 100;

/** A live round's clock, carried on by the frame clock. It goes by the quickest answer so far. */
export class SharedClock {
  /** When tick 0 is, on the frame clock. */
  private originMs?: number;
  private bestTripMs = Infinity;

  /** The server's clock read `tick`, in an answer that came at `ms` and took `tripMs` in all. */
  note(tick: number, ms: number, tripMs: number): void {
    const originMs = ms - tripMs / 2 - toMs(tick);
    const hasJumped =
      Math.abs(originMs - (this.originMs ?? originMs)) > tripMs + this.bestTripMs + JUMP_MS;
    if (tripMs < this.bestTripMs || hasJumped) {
      [this.originMs, this.bestTripMs] = [originMs, tripMs];
    }
  }

  read(ms: number): number {
    return (ms - this.originMs!) * TICKS_PER_SECOND / 1000;
  }
}

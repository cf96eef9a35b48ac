import { TICKS_PER_SECOND, toMs } from "../../game/game.ts";
import { clamp } from "../../game/range.ts";

/** The most time that one frame can add. After a longer gap the game slows, and never leaps. */
export const MAX_FRAME_MS = 100;

/** A round's time in ticks, with a fraction. Its arguments are times on the frame clock. */
export class RoundClock {
  private originMs = 0;
  private frameMs = 0;

  startFrom(ticks: number, ms: number): void {
    this.originMs = ms - toMs(ticks);
    this.frameMs = ms;
  }

  read(ms: number): number {
    const capped = clamp(ms, this.frameMs, this.frameMs + MAX_FRAME_MS);
    return (capped - this.originMs) * TICKS_PER_SECOND / 1000;
  }

  /** Reads the time of a new frame. */
  frame(ms: number): number {
    this.originMs += Math.max(ms - this.frameMs - MAX_FRAME_MS, 0);
    this.frameMs = Math.max(ms, this.frameMs);
    return this.read(ms);
  }
}

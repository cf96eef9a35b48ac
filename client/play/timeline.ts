import type { Buttons } from "../../game/game.ts";

/**
 * Sorts button changes into ticks by when they happened, and not by which frame saw them. So the
 * same presses give the same round on a screen of any rate.
 */
export class Timeline {
  private changes: { at: number; held: Buttons }[] = [];
  private held = 0;

  /** `at` is in ticks. */
  note(at: number, held: Buttons): void {
    this.changes.push({ at, held });
  }

  /** A button changes at most once a tick, so even the shortest tap is held for one. */
  heldDuring(tick: number): Buttons {
    let changed = 0;
    while (this.changes[0]?.at < tick + 1) {
      const flips = this.changes[0].held ^ this.held;
      if (flips & changed) break;
      changed |= flips;
      this.held = this.changes.shift()!.held;
    }
    return this.held;
  }
}

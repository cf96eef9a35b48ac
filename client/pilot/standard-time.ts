// A pilot's time is counted as a standard computer would take it, so that a pilot is allowed the same
// amount of work on a slow computer, a fast one and a busy one. Now and then a known piece of work is
// timed, and the clock's time is scaled by how that went.

import { clamp } from "../../game/range.ts";

/** What one trial takes on the computer in docs/performance.md, when it has nothing else to do. */
const STANDARD_TRIAL_MS = 8;
const SWEEPS_IN_TRIAL = 100;
/** The lower bound makes sure that a loop without end is stopped. */
const [SLOWEST, FASTEST] = [0.05, 5];

export const realNow: () => number = performance.now.bind(performance);

const cells = new Uint8Array(10_000);
let isWarm = false;

/** Work of the kind that pilots do. */
function sweep(): void {
  for (let i = 1; i < cells.length; i++) {
    cells[i] = (cells[i - 1] + cells[i * 7 % cells.length] + i) % 6;
  }
}

export class Speedometer {
  private trials = 0;
  private trialsMs = 0;

  /** Makes more trials. Returns how many times as fast as the standard one this computer has been. */
  measure(trials: number): number {
    // The first sweeps run before the code has been optimised.
    for (let i = 0; !isWarm && i < 2 * SWEEPS_IN_TRIAL; i++) sweep();
    isWarm = true;
    const start = realNow();
    for (let i = 0; i < trials * SWEEPS_IN_TRIAL; i++) sweep();
    this.trials += trials;
    this.trialsMs += realNow() - start;
    return clamp(this.trials * STANDARD_TRIAL_MS / this.trialsMs, SLOWEST, FASTEST);
  }
}

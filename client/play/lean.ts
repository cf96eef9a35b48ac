// A device that cannot keep up is given less decoration, and all the same information.

import { type Signal, signal } from "@preact/signals";

/** At 60 a second, a frame has been missed in a gap of this length. */
const LATE_MS = 25;
/** A longer gap is a pause, or a tab that was out of sight. */
const AWAY_MS = 500;
const WINDOW_MS = 2000;
/** This many late frames in one window are more than a hiccup. */
const LATE_FRAMES = 5;

/** Whether to leave out decoration. Once set it stays, since the decoration would be slow again. */
export const isLean: Signal<boolean> = signal(false);

/**
 * Returns a function to call with the time of each frame of play. It sets `lean` if many are late.
 */
export function frameWatcher(lean = isLean): (ms: number) => void {
  let last = -Infinity;
  let late: number[] = [];
  return (ms) => {
    const gap = ms - last;
    last = ms;
    if (gap < LATE_MS || gap > AWAY_MS) return;
    late = [...late.filter((at) => ms - at < WINDOW_MS), ms];
    if (late.length >= LATE_FRAMES) lean.value = true;
  };
}

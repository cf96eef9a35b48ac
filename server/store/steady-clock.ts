/** A longer step back of the wall clock is taken as a correction, and followed. */
const MAX_ABSORBED_MS = 5 * 60 * 1000;
/** The fraction by which the steady clock runs slow until the wall clock has caught up. */
const SLEW = 0.01;
/** Smaller steps are noise: the two clocks are read a moment apart, and one of them in whole ms. */
const JITTER_MS = 50;

/**
 * The wall clock, without its small steps back. After one, a run would seem to have arrived sooner
 * than it takes to play.
 */
export function steadyClock(
  wall: () => number = Date.now,
  monotonic: () => number = () => performance.now(),
): () => number {
  let last = { wall: wall(), monotonic: monotonic() };
  let aheadMs = 0;
  return () => {
    const now = { wall: wall(), monotonic: monotonic() };
    const passedMs = now.monotonic - last.monotonic;
    const stepBackMs = passedMs - (now.wall - last.wall);
    const stepMs = Math.abs(stepBackMs) > JITTER_MS ? stepBackMs : 0;
    aheadMs = Math.max(aheadMs + stepMs - passedMs * SLEW, 0);
    if (aheadMs > MAX_ABSORBED_MS) aheadMs = 0;
    last = now;
    return now.wall + Math.round(aheadMs);
  };
}

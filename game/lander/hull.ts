// The ship is widest at its feet and the ground has no overhangs, so the hull touches the ground
// exactly when the line between its feet does.

import { type Heights, highestBetween, SEGMENT_WIDTH } from "./terrain.ts";

/** Half the ship's width. It is whole segments, so both feet pass a ground corner together. */
export const HALF_WIDTH = 2 * SEGMENT_WIDTH; // m

const BISECTIONS = 24;

/** The gap under a ship whose feet are centred on (x, y). */
export function clearance(ground: Heights, x: number, y: number): number {
  return y - highestBetween(ground, x - HALF_WIDTH, x + HALF_WIDTH);
}

/**
 * The share of the move (dx, dy) at which the hull first touches, if it does.
 *
 * Between two corners the clearance is concave, so it cannot dip below zero and come back.
 * Checking at each corner on the way therefore misses nothing, at any speed.
 */
export function firstContact(
  ground: Heights,
  { x, y }: { x: number; y: number },
  dx: number,
  dy: number,
): number | undefined {
  const touches = (share: number) => clearance(ground, x + dx * share, y + dy * share) <= 0;
  let corner = dx > 0 ? Math.floor(x / SEGMENT_WIDTH) : Math.ceil(x / SEGMENT_WIDTH);
  for (let clear = 0; clear < 1;) {
    corner += Math.sign(dx);
    let reached = dx === 0 ? 1 : Math.min((corner * SEGMENT_WIDTH - x) / dx, 1);
    if (touches(reached)) {
      for (let i = 0; i < BISECTIONS; i++) {
        const middle = (clear + reached) / 2;
        if (touches(middle)) reached = middle;
        else clear = middle;
      }
      return reached;
    }
    clear = reached;
  }
}

// The sounds that mean the same in every game.

import type { Tone } from "../../client/play/speaker.ts";
import { toTicks } from "../../game/game.ts";

/** The end of a round, in which each second beeps. */
export const LAST_TICKS: number = toTicks(5);

/** Warns that time or fuel is running out. */
export const BEEP: Tone = { wave: "triangle", hertz: 880, seconds: 0.12, volume: 0.3 };

const FANFARE_HERTZ = [523, 659, 784, 1047, 1319, 1568];

/** A medal's fanfare, which climbs one note higher for each better medal. Bronze is 0. */
export function fanfare(medal: number): Tone[] {
  return FANFARE_HERTZ.slice(0, 3 + medal).map((hertz, i, notes) => ({
    wave: "triangle",
    hertz,
    seconds: i === notes.length - 1 ? 1.1 : 0.25,
    volume: 0.35,
    delaySeconds: 0.11 * i,
  }));
}

// The sounds that mean the same in every game.

import type { Tone } from "../client/speaker.ts";

/** Something is running out. */
export const BEEP: Tone = { wave: "triangle", hertz: 880, seconds: 0.12, volume: 0.3 };

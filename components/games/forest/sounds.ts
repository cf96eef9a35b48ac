// The sounds that the forest's games share, and the clock that beeps with them.

import { isLean } from "../../../client/play/lean.ts";
import type { Speaker, Tone } from "../../../client/play/speaker.ts";
import { TICKS_PER_SECOND } from "../../../game/game.ts";
import { BEEP, LAST_TICKS } from "../sounds.ts";
import type { Stat } from "../view.ts";
import type { Forest } from "./Blaze.tsx";
import { streakOf } from "./Stamps.tsx";

export const WARNING: Tone = {
  wave: "sine",
  hertz: 500,
  toHertz: 1000,
  seconds: 0.25,
  volume: 0.12,
};
const STAMP: Tone[] = [
  { wave: "sine", hertz: 170, toHertz: 50, seconds: 0.1, volume: 0.7 },
  { hertz: 9000, toHertz: 2500, seconds: 0.25, volume: 0.18 },
];
const CHIME_HERTZ = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319];
const CRACKLE: Tone = { hertz: 1500, toHertz: 900, seconds: 0.03, volume: 0.25 };
const TIME_UP: Tone[] = [
  { wave: "triangle", hertz: 660, seconds: 0.3, volume: 0.4 },
  { wave: "triangle", hertz: 990, seconds: 0.8, volume: 0.4, delaySeconds: 0.15 },
];

/** Plays the sounds of the flames, the hero's stamping and the clock. */
export function forestVoice(
  { stamps, burning, tick }: Forest & { tick: number },
  ticksLeft: number,
  speaker: Speaker,
): void {
  const crackle = burning > 0 && Math.random() < Math.min(0.06 + burning / 200, 0.3);
  const lastSeconds = ticksLeft <= LAST_TICKS && ticksLeft % TICKS_PER_SECOND === 0;
  if (stamps.at(-1)?.tick === tick) speaker.play(...STAMP, chime(streakOf({ stamps }, tick)));
  if (crackle && !isLean.value) {
    speaker.play({ ...CRACKLE, hertz: CRACKLE.hertz + Math.random() * 5000 });
  }
  if (ticksLeft === 0) speaker.play(...TIME_UP);
  else if (lastSeconds) speaker.play(BEEP);
}

/** A note that climbs through a streak, and starts again at its top. */
function chime(streak: number): Tone {
  const hertz = CHIME_HERTZ[(streak - 1) % CHIME_HERTZ.length];
  return { wave: "triangle", hertz, seconds: 0.14, volume: 0.16 };
}

/** The "Time left" stat, which turns red when the beeps begin. */
export function timeLeft(ticksLeft: number): Stat {
  const value = (Math.ceil(ticksLeft * 10 / TICKS_PER_SECOND) / 10).toFixed(1);
  const tone = ticksLeft <= LAST_TICKS ? "alarm" : undefined;
  return { id: "time", label: "Time left", value, unit: "s", tone };
}

import type { Speaker, Tone } from "../../../client/play/speaker.ts";
import { type FirebreakState, ROUND_TICKS } from "../../../game/firebreak/state.ts";
import { forestVoice, WARNING } from "../forest/sounds.ts";
import { watch } from "./watch.ts";

const FLARE: Tone = { hertz: 300, toHertz: 2400, seconds: 0.7, volume: 0.9 };
const COLLAPSE: Tone[] = [
  { hertz: 500, toHertz: 50, seconds: 0.9, volume: 1.4 },
  { wave: "sawtooth", hertz: 220, toHertz: 110, seconds: 0.5, volume: 0.12 },
];
const LATCH: Tone[] = [
  { wave: "sine", hertz: 140, toHertz: 45, seconds: 0.3, volume: 1.2 },
  { hertz: 9000, toHertz: 1200, seconds: 0.9, volume: 0.25 },
];
const CHORD_HERTZ = [392, 494, 587, 784, 988];
const WHOLE_TONE = 1.1225;

export function voice(state: FirebreakState, speaker: Speaker): void {
  const { tick, hero, outbreaks, homes } = state;
  const { closings, gaps } = watch(state);
  forestVoice(state, ROUND_TICKS - tick, speaker);
  if (hero.steppedAt === tick) speaker.play(footstep(gaps.length));
  if (outbreaks.some(({ markedAt }) => markedAt === tick)) speaker.play(WARNING);
  if (outbreaks.some(({ startsAt, radius }) => startsAt === tick && radius > 0)) {
    speaker.play(FLARE);
  }
  if (homes.some(({ lostAt }) => lostAt === tick)) speaker.play(...COLLAPSE);
  if (closings.at(-1)?.tick === tick) speaker.play(...LATCH, ...chord(closings.length - 1));
}

/** A step sounds like a spade until a gap shows, and then like a note that climbs as it narrows. */
function footstep(gapCells: number): Tone {
  if (gapCells === 0) return { hertz: 900, toHertz: 300, seconds: 0.05, volume: 0.16 };
  return {
    wave: "triangle",
    hertz: Math.max(760 - 26 * gapCells, 260),
    seconds: 0.06,
    volume: 0.13,
  };
}

/** Each ring of a round sounds a tone higher than the one before. */
function chord(ringsBefore: number): Tone[] {
  return CHORD_HERTZ.map((hertz, i) => ({
    wave: "triangle",
    hertz: hertz * WHOLE_TONE ** Math.min(ringsBefore, 6),
    seconds: 1.2,
    volume: 0.28,
    delaySeconds: 0.045 * i,
  }));
}

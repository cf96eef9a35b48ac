import type { Speaker, Tone } from "../../../client/play/speaker.ts";
import { fire } from "../../../game/fire/mod.ts";
import { type FireState, flashing, marked, scoreSoFar } from "../../../game/fire/rules.ts";
import { ROUND_TICKS } from "../../../game/fire/weather.ts";
import { toSeconds } from "../../../game/game.ts";
import { trace } from "../../../game/replay.ts";
import { forestVoice, timeLeft, WARNING } from "../forest/sounds.ts";
import { ON_FOOT } from "../forest/view.ts";
import { inParts } from "../story.ts";
import type { Stat, View } from "../view.ts";
import { FireDebrief } from "./Debrief.tsx";
import { FireLegend } from "./Legend.tsx";
import { FireScene } from "./Scene.tsx";

/** Bots of any skill seldom put out a fire of this size. */
const OUT_OF_HAND_CELLS = 30;

const THUNDER: Tone[] = [
  { hertz: 7000, toHertz: 400, seconds: 0.25, volume: 0.7 },
  { hertz: 320, toHertz: 40, seconds: 1.8, volume: 2 },
];

const ALL_OUT: Tone = { wave: "sine", hertz: 784, toHertz: 1568, seconds: 0.35, volume: 0.3 };

export const fireView: View<FireState> = {
  game: fire,
  aim: "Lightning sets the wood alight. Walk onto the flames to stamp them out.",
  classic: "30 seconds in a new forest, where lightning can strike anywhere.",
  ...ON_FOOT,
  opensClose: true,
  Legend: FireLegend,
  scoring: {
    "no-fire": "no-fire seconds: the time with nothing burning",
    "burnt": "burnt count: the flames that you stamp out. More is better",
  },
  Scene: FireScene,
  urgent: (state) =>
    `${state.hero.facing} ${state.struck} ${state.burning} ${state.stamps.length} ${
      flashing(state).length
    } ${marked(state).map(({ cell }) => cell === state.hero.cell)}`,
  Debrief: FireDebrief,
  voice,

  stats(state) {
    const { tick, noFireTicks, stamps, burning, storm } = state;
    const goal = storm && !isOutOfHand(state) ? "no-fire" : "burnt";
    const stats: Stat[] = [
      timeLeft(ROUND_TICKS - tick),
      { id: "no-fire", label: "No fire", value: toSeconds(noFireTicks).toFixed(2), unit: "s" },
      { id: "burnt", label: "Stamped out", value: `${stamps.length}` },
      { id: "burning", label: "On fire", value: `${burning}` },
    ];
    for (const stat of stats) {
      if (stat.id === goal) stat.tone = "goal";
      if (stat.id === "burning" && burning > 0) stat.tone = "alarm";
    }
    return stats;
  },

  coach(state) {
    if (state.burning > 0) return "Fire! Walk onto every flame.";
    if (marked(state).length > 0) return "Lightning is coming. Stand on the mark.";
    return "Stay under the cloud. Each second without fire scores.";
  },

  briefing: () => `A round lasts ${toSeconds(ROUND_TICKS)} seconds.`,
  alert: (state) => isOutOfHand(state) ? "Out of hand! Stamp out all you can." : undefined,
  isLost: isOutOfHand,

  lead(state, ghost, { field, unit, gloss = unit }) {
    const amount = Math.round((scoreSoFar(state)[field] - scoreSoFar(ghost)[field]) * 100) / 100;
    return { amount, unit: gloss };
  },

  headline: ({ burning }) => burning === 0 ? "All out" : "Time is up",

  story(game, round, inputs) {
    const burning = trace(game, round, inputs, ({ burning }) => burning);
    const symbols = inParts(burning, 10).map((part) => {
      const share = part.filter((count) => count > 0).length / part.length;
      if (share < 0.15) return "🌲";
      return share < 0.7 ? "💨" : "🔥";
    });
    return symbols.join("");
  },
};

/** Whether the fire under a storm has grown past putting out, which freezes no-fire seconds. */
export function isOutOfHand({ storm, burning, tick }: FireState): boolean {
  const isOver = tick >= ROUND_TICKS;
  return !!storm && !isOver && burning >= OUT_OF_HAND_CELLS;
}

function voice(state: FireState, speaker: Speaker): void {
  const { tick, strikes, struck, storm } = state;
  const warning = storm && strikes.some((strike) => strike.tick === tick + storm.warningTicks);
  if (strikes[struck - 1]?.tick === tick) speaker.play(...THUNDER);
  if (state.burning === 0 && state.stamps.at(-1)?.tick === tick) speaker.play(ALL_OUT);
  if (warning) speaker.play(WARNING);
  forestVoice(state, ROUND_TICKS - tick, speaker);
}

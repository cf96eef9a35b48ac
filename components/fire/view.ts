import type { Speaker, Tone } from "../../client/speaker.ts";
import { fire } from "../../game/fire/mod.ts";
import { type FireState, marked, scoreSoFar } from "../../game/fire/rules.ts";
import { ROUND_TICKS } from "../../game/fire/weather.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../game/game.ts";
import { trace } from "../../game/replay.ts";
import { BEEP } from "../sounds.ts";
import { inParts } from "../story.ts";
import type { Stat, View } from "../view.ts";
import { FireDebrief } from "./Debrief.tsx";
import { FireLegend } from "./Legend.tsx";
import { FireScene } from "./Scene.tsx";

const LAST_TICKS = toTicks(5);

/** Bots of any skill seldom put out a fire of this size. */
const OUT_OF_HAND_CELLS = 30;

const THUNDER: Tone[] = [
  { hertz: 7000, toHertz: 400, seconds: 0.25, volume: 0.7 },
  { hertz: 320, toHertz: 40, seconds: 1.8, volume: 2 },
];
const WARNING: Tone = { wave: "sine", hertz: 500, toHertz: 1000, seconds: 0.25, volume: 0.12 };
const STAMP: Tone[] = [
  { wave: "sine", hertz: 170, toHertz: 50, seconds: 0.1, volume: 0.7 },
  { hertz: 9000, toHertz: 2500, seconds: 0.25, volume: 0.18 },
];
const CRACKLE: Tone = { hertz: 1500, toHertz: 900, seconds: 0.03, volume: 0.25 };
const TIME_UP: Tone[] = [
  { wave: "triangle", hertz: 660, seconds: 0.3, volume: 0.4 },
  { wave: "triangle", hertz: 990, seconds: 0.8, volume: 0.4, delaySeconds: 0.15 },
];

export const fireView: View<FireState> = {
  game: fire,
  aim: "Lightning sets the wood alight. Walk onto the flames to stamp them out, for 30 seconds.",
  verb: "Walk",
  gamepadAction: 0,
  zooms: true,
  looks: "forest",
  opensClose: ({ storm }) => !!storm,
  Legend: FireLegend,
  scoring: {
    "no-fire": "no-fire seconds: the time with nothing burning",
    "burnt": "burnt count: the flames that you stamp out. More is better",
  },
  Scene: FireScene,
  Debrief: FireDebrief,
  voice,

  stats(state) {
    const { tick, noFireTicks, stamps, burning, storm } = state;
    const left = ROUND_TICKS - tick;
    const time = (Math.ceil(left * 10 / TICKS_PER_SECOND) / 10).toFixed(1);
    const goal = storm && !isOutOfHand(state) ? "no-fire" : "burnt";
    const stats: Stat[] = [
      { id: "time", label: "Time left", value: time, unit: "s" },
      { id: "no-fire", label: "No fire", value: toSeconds(noFireTicks).toFixed(2), unit: "s" },
      { id: "burnt", label: "Stamped out", value: `${stamps.length}` },
      { id: "burning", label: "On fire", value: `${burning}` },
    ];
    const alarms = [left <= LAST_TICKS && "time", burning > 0 && "burning"];
    for (const stat of stats) {
      if (stat.id === goal) stat.tone = "goal";
      if (alarms.includes(stat.id)) stat.tone = "alarm";
    }
    return stats;
  },

  coach(state) {
    if (state.burning > 0) return "Fire! Walk onto every flame.";
    if (marked(state).length > 0) return "Lightning is coming. Stand on the mark.";
    return "Stay under the cloud. Each second without fire scores.";
  },

  briefing: () => undefined,
  alert: (state) => isOutOfHand(state) ? "Out of hand! Stamp out all you can." : undefined,
  isLost: isOutOfHand,

  lead(state, ghost, { field, unit, gloss = unit }) {
    const amount = Math.round((scoreSoFar(state)[field] - scoreSoFar(ghost)[field]) * 10) / 10;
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

function voice(
  { tick, strikes, struck, stamps, storm, burning }: FireState,
  speaker: Speaker,
): void {
  const left = ROUND_TICKS - tick;
  const thunder = strikes[struck - 1]?.tick === tick;
  const warning = storm && strikes.some((strike) => strike.tick === tick + storm.warningTicks);
  const stamp = stamps.at(-1)?.tick === tick;
  const crackle = burning > 0 && Math.random() < Math.min(0.06 + burning / 200, 0.3);
  const lastSeconds = left > 0 && left <= LAST_TICKS && left % TICKS_PER_SECOND === 0;
  if (thunder) speaker.play(...THUNDER);
  if (warning) speaker.play(WARNING);
  if (stamp) speaker.play(...STAMP);
  if (crackle) speaker.play({ ...CRACKLE, hertz: CRACKLE.hertz + Math.random() * 5000 });
  if (lastSeconds) speaker.play(BEEP);
  if (left === 0) speaker.play(...TIME_UP);
}

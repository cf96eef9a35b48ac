import type { Speaker } from "../../client/speaker.ts";
import { fire } from "../../game/fire/mod.ts";
import { type FireState, marked, scoreSoFar } from "../../game/fire/rules.ts";
import { ROUND_TICKS } from "../../game/fire/weather.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../game/game.ts";
import type { View } from "../view.ts";
import { FireDebrief } from "./Debrief.tsx";
import { FireScene } from "./Scene.tsx";

const LAST_TICKS = toTicks(5);

export const fireView: View<FireState> = {
  game: fire,
  aim: "Lightning sets the wood alight. Walk onto the flames to stamp them out, for 30 seconds.",
  verb: "Walk",
  gamepadAction: 0,
  zooms: true,
  Scene: FireScene,
  Debrief: FireDebrief,
  voice,

  stats({ tick, noFireTicks, stamps, burning }) {
    const left = ROUND_TICKS - tick;
    const time = (Math.ceil(left * 10 / TICKS_PER_SECOND) / 10).toFixed(1);
    return [
      { id: "time", label: "Time left", value: time, unit: "s", alarm: left <= LAST_TICKS },
      { id: "no-fire", label: "No fire", value: toSeconds(noFireTicks).toFixed(2), unit: "s" },
      { id: "burnt", label: "Burnt", value: `${stamps.length}` },
      { id: "burning", label: "Burning", value: `${burning}`, alarm: burning > 0 },
    ];
  },

  coach(state) {
    if (state.burning > 0) return "Fire! Walk onto every flame.";
    if (marked(state).length > 0) return "Lightning is coming. Stand on the mark.";
    return "Stay under the cloud. Each second without fire scores.";
  },

  lead(state, ghost, mode) {
    const { field, unit, id } = fire.mainRanking(mode);
    return [
      Math.round((scoreSoFar(state)[field] - scoreSoFar(ghost)[field]) * 10) / 10,
      unit || id,
    ];
  },

  headline: ({ burning }) => burning === 0 ? "All out" : "Time is up",
  freeSide: () => "right",
};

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
  if (thunder) speaker.play([7000, 400, 0.25, 0.7], [320, 40, 1.8, 2]);
  if (warning) speaker.play([500, 1000, 0.25, 0.12, "sine"]);
  if (stamp) speaker.play([170, 50, 0.1, 0.7, "sine"], [9000, 2500, 0.25, 0.18]);
  if (crackle) speaker.play([1500 + Math.random() * 5000, 900, 0.03, 0.25]);
  if (lastSeconds) speaker.play([880, 880, 0.12, 0.3, "triangle"]);
  if (left === 0) {
    speaker.play([660, 660, 0.3, 0.4, "triangle"], [990, 990, 0.8, 0.4, "triangle", 0.15]);
  }
}

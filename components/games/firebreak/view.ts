import { isLean } from "../../../client/play/lean.ts";
import { firebreak } from "../../../game/firebreak/mod.ts";
import { isOver, scoreSoFar } from "../../../game/firebreak/rules.ts";
import { type FirebreakState, isMarked, ROUND_TICKS } from "../../../game/firebreak/state.ts";
import { strengthOf, windAt } from "../../../game/firebreak/weather.ts";
import { distanceSquared, FIRE, nearest, pointOf } from "../../../game/forest/board.ts";
import { toSeconds } from "../../../game/game.ts";
import { replay } from "../../../game/replay.ts";
import { agreeing, countText } from "../../ui/format.ts";
import { timeLeft } from "../forest/sounds.ts";
import { ON_FOOT } from "../forest/view.ts";
import { LAST_TICKS } from "../sounds.ts";
import type { View } from "../view.ts";
import { FirebreakDebrief } from "./Debrief.tsx";
import { FirebreakLegend } from "./Legend.tsx";
import { isCheering } from "./Lines.tsx";
import { FirebreakScene } from "./Scene.tsx";
import { voice } from "./voice.ts";
import { comingWind } from "./Warnings.tsx";
import { watch } from "./watch.ts";

/** This near a fire, the coach says to walk round it and no longer towards it. */
const NEAR_CELLS = 7;
const STAMPING_TICKS = 45;

export const firebreakView: View<FirebreakState> = {
  game: firebreak,
  aim: "Fire cannot cross your trail. Walk a ring around each fire to save the wood.",
  classic: "one wildfire in a new forest each round.",
  ...ON_FOOT,
  Legend: FirebreakLegend,
  scoring: {
    woodland: "woodland saved: the trees left standing. Your trail fells some, so keep it tight",
    homes: "homes saved, and then the trees left standing",
  },
  Scene: FirebreakScene,
  urgent: (state) => `${state.hero.facing} ${isCheering(state) && (isLean.value || state.tick)}`,
  Debrief: FirebreakDebrief,
  voice,

  stats(state) {
    const { woodlandSaved, homesSaved } = scoreSoFar(state);
    const loose = watch(state).loose.filter(({ outbreak }) => !isMarked(outbreak, state.tick));
    return [
      timeLeft(ROUND_TICKS - state.tick),
      { id: "woodland", label: "Trees", value: `${woodlandSaved}`, tone: "goal" },
      { id: "homes", label: "Homes", value: `${homesSaved}`, unit: `/${state.homes.length}` },
      {
        id: "loose",
        label: "Loose fires",
        value: `${loose.length}`,
        tone: loose.length > 0 ? "alarm" : undefined,
      },
    ];
  },

  coach(state) {
    const { hero, stamps, tick, burning } = state;
    const { loose, gaps } = watch(state);
    if (loose.length === 0) {
      if (isBurntOut(state)) return "Most of the wood has burnt. Next time, ring each fire early.";
      return burning > 0
        ? "Contained! It can only burn the pale wood. A tighter ring saves more."
        : "Nothing is burning. Watch for the next mark.";
    }
    const here = pointOf(hero.cell);
    const closest = nearest(loose.flatMap(({ sources }) => sources), here);
    if (distanceSquared(closest, here) > NEAR_CELLS ** 2 && gaps.length === 0) {
      return state.board[closest] === FIRE
        ? "Run to the fire."
        : "A fire will start at the mark. Run there.";
    }
    if (tick - (stamps.at(-1)?.tick ?? -Infinity) < STAMPING_TICKS) {
      return "Stamping on flames is slow. A ring is quicker.";
    }
    return gaps.length > 0
      ? "Close the gap: walk over the dots."
      : "Walk all the way round it, outside the stripes. Fire cannot cross your trail.";
  },

  briefing({ outbreaks, weather }) {
    const hasWind = strengthOf(windAt(weather, 0)) > 0;
    const wind = hasWind ? " The arrow in the corner is the wind." : "";
    const embers = weather.emberTicks ? " Embers fly." : "";
    return `${countText(outbreaks.length, "fire")} in ${
      toSeconds(ROUND_TICKS)
    } seconds.${wind}${embers}`;
  },

  alert: (state) => comingWind(state) && "The wind is about to turn.",

  lead(state, ghost, { field, gloss, id }) {
    // Digging costs trees at once and saves them later, so until the last seconds the lead goes by
    // rings closed.
    const isOpen = ![state, ghost].some(isOver) && state.tick < ROUND_TICKS - LAST_TICKS;
    const rings = isOpen ? watch(ghost).loose.length - watch(state).loose.length : 0;
    const amount = rings || scoreSoFar(state)[field] - scoreSoFar(ghost)[field];
    return { amount, unit: agreeing(amount, rings ? "rings" : gloss ?? id) };
  },

  headline(state) {
    if (watch(state).loose.length > 0) return "Time is up";
    return isBurntOut(state) ? "Burnt out" : "All contained";
  },

  story(game, round, inputs) {
    const { state } = replay(game, round, inputs);
    const { loose } = watch(state);
    const fires = state.outbreaks.filter(({ radius }) => radius > 0)
      .map((fire) =>
        isBurntOut(state) || loose.some(({ outbreak }) => outbreak === fire) ? "🔥" : "⭕"
      );
    const homes = state.homes.map(({ lostAt }) => lostAt ? "⬛" : "🏠").sort().reverse();
    return `${fires.join("")} ${homes.join("")}`.trim();
  },
};

/** Whether most of the wood has burnt. Such a fire is not loose, though nobody has contained it. */
function isBurntOut({ caught, woodland }: FirebreakState): boolean {
  return caught > woodland;
}

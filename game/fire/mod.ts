import { DOWN, type Game, LEFT, RIGHT, TICKS_PER_SECOND, UP } from "../game.ts";
import type { Ranking } from "../ranking.ts";
import { FIRE_LEVELS } from "./levels.ts";
import { conditionsFor, dailyConditions, DIALS } from "./modes.ts";
import { type FireState, scoreSoFar, startRound, step } from "./rules.ts";
import { TWISTS } from "./twists.ts";
import { ROUND_TICKS } from "./weather.ts";

const NO_FIRE: Ranking = {
  id: "no-fire",
  field: "noFireSeconds",
  label: "No-fire seconds",
  unit: "s",
  labelHasUnit: true,
  decimals: 2,
  better: "more",
  stepsPerUnit: TICKS_PER_SECOND,
  max: 30,
};

const BURNT: Ranking = {
  id: "burnt",
  field: "burntCount",
  label: "Burnt count",
  gloss: "stamped out",
  unit: "",
  decimals: 0,
  better: "more",
  stepsPerUnit: 1,
  // No cell can be stamped out twice, and a round has time for 450 steps.
  max: 499,
};

const first: Game<FireState> = {
  id: "fire",
  title: "Fire",
  rulesVersion: 1,
  buttons: UP | RIGHT | DOWN | LEFT,
  maxTicks: ROUND_TICKS,
  levels: FIRE_LEVELS,
  dials: DIALS,
  rankings: [NO_FIRE, BURNT],
  // Classic's first strike is nearly always out of reach, which leaves no-fire seconds to luck.
  mainRanking: (mode) => mode === "classic" ? BURNT : NO_FIRE,
  start(mode, seed, settings, level) {
    const random = { seed };
    return startRound(conditionsFor(mode, random, settings, level), random);
  },
  step,
  outcome: (state) => state.tick < ROUND_TICKS ? undefined : { score: scoreSoFar(state) },
};

/** Version 2 gives each daily challenge a twist. */
export const fire: Game<FireState> = {
  ...first,
  rulesVersion: 2,
  revises: { earlier: first, modes: ["daily"] },
  twists: TWISTS,
  start(mode, seed, settings, level) {
    if (level || mode !== "daily") return first.start(mode, seed, settings, level);
    const random = { seed };
    return startRound(dailyConditions(seed, random), random);
  },
};

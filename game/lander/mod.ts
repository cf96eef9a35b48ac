import { type Game, LEFT, RIGHT, TICKS_PER_SECOND, UP } from "../game.ts";
import type { Ranking } from "../ranking.ts";
import { LEVELS } from "./levels.ts";
import { conditionsFor, dailyConditions, DIALS } from "./modes.ts";
import { type LanderState, MAX_FLIGHT_TICKS, outcome, startFlight, step } from "./rules.ts";
import { TWISTS } from "./twists.ts";

const SPEED: Ranking = {
  id: "speed",
  field: "landingSpeed",
  label: "Landing speed",
  unit: "m/s",
  decimals: 3,
  better: "less",
  stepsPerUnit: 1000,
  max: 10,
};

const TIME: Ranking = {
  id: "time",
  field: "flightSeconds",
  label: "Flight seconds",
  unit: "s",
  labelHasUnit: true,
  decimals: 2,
  better: "less",
  stepsPerUnit: TICKS_PER_SECOND,
  max: 120,
};

const first: Game<LanderState> = {
  id: "lander",
  title: "Lander",
  rulesVersion: 1,
  buttons: UP | RIGHT | LEFT,
  maxTicks: MAX_FLIGHT_TICKS,
  levels: LEVELS,
  dials: DIALS,
  rankings: [SPEED, TIME],
  // Times compare only on the same ground, and Classic's is new each round.
  mainRanking: (mode) => mode === "classic" ? SPEED : TIME,
  start(mode, seed, settings, level) {
    const random = { seed };
    return startFlight(conditionsFor(mode, random, settings, level), random);
  },
  step,
  outcome,
};

/** Version 2 gives each daily challenge a twist. */
export const lander: Game<LanderState> = {
  ...first,
  rulesVersion: 2,
  revises: { earlier: first, modes: ["daily"] },
  twists: TWISTS,
  start(mode, seed, settings, level) {
    if (level || mode !== "daily") return first.start(mode, seed, settings, level);
    const random = { seed };
    return startFlight(dailyConditions(seed, random), random);
  },
};

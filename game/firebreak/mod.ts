import { CELL_COUNT } from "../forest/board.ts";
import { DOWN, type Game, LEFT, RIGHT, UP } from "../game.ts";
import type { Ranking } from "../ranking.ts";
import { FIREBREAK_LEVELS } from "./levels.ts";
import { conditionsFor, DIALS, stillAir } from "./modes.ts";
import { isOver, scoreSoFar, startRound, step } from "./rules.ts";
import { type FirebreakState, MAX_HOMES, ROUND_TICKS } from "./state.ts";
import { TWISTS } from "./twists.ts";

const COUNT = { unit: "", decimals: 0, better: "more", stepsPerUnit: 1 } as const;

const WOODLAND: Ranking = {
  ...COUNT,
  id: "woodland",
  field: "woodlandSaved",
  label: "Woodland saved",
  gloss: "trees",
  max: CELL_COUNT - 1,
};

const HOMES: Ranking = {
  ...COUNT,
  id: "homes",
  field: "homesSaved",
  label: "Homes saved",
  max: MAX_HOMES,
};

const first: Game<FirebreakState> = {
  id: "firebreak",
  title: "Firebreak",
  rulesVersion: 1,
  buttons: UP | RIGHT | DOWN | LEFT,
  maxTicks: ROUND_TICKS,
  levels: FIREBREAK_LEVELS,
  twists: TWISTS,
  dials: DIALS,
  rankings: [WOODLAND, HOMES],
  mainRanking: () => WOODLAND,
  start: (mode, seed, settings, level) =>
    startRound(conditionsFor(mode, { seed }, settings, level), seed),
  step,
  outcome: (state) => isOver(state) ? { score: scoreSoFar(state) } : undefined,
};

/** In version 1, a custom round with embers had some wind even at a strength of 0. */
export const firebreak: Game<FirebreakState> = {
  ...first,
  rulesVersion: 2,
  revises: { earlier: first, modes: ["custom"] },
  start: (mode, seed, settings, level) => first.start(mode, seed, stillAir(settings), level),
};

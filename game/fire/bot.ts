// A firefighter that knows only what the screen shows. It heads for the nearest flame, else for
// the next mark, else for where the middle of the cloud is about to be.

import { DIRECTIONS } from "../game.ts";
import { fraction, pick } from "../random.ts";
import type { Pilot } from "../replay.ts";
import type { Skill } from "../skill.ts";
import { distanceSquared, FIRE } from "../forest/board.ts";
import { firstStep, type Goal } from "../forest/route.ts";
import { STEP_TICKS } from "../forest/hero.ts";
import { type FireState, marked } from "./rules.ts";
import { cloudAt } from "./weather.ts";

const CLOUD_CENTRE_CELLS = 3;

export function fireBot(
  { reactionTicks, paceTicks, error }: Skill,
  luck: number,
): Pilot<FireState> {
  const random = { seed: luck };
  let nextPress = 0;
  let fireSince = Infinity;
  return (state) => {
    fireSince = state.burning === 0 ? Infinity : Math.min(fireSince, state.tick);
    if (state.tick < nextPress) return 0;
    const isGoal = chooseGoal(state, state.tick - fireSince >= reactionTicks, reactionTicks);
    const direction = isGoal ? firstStep(state.board, state.hero.cell, isGoal) : 0;
    if (direction === 0 && state.burning === 0) return 0;
    nextPress = state.tick + Math.max(paceTicks, STEP_TICKS);
    return fraction(random) < error ? pick(random, DIRECTIONS) : direction;
  };
}

function chooseGoal(state: FireState, seesFire: boolean, reactionTicks: number): Goal | undefined {
  const { board, storm, tick } = state;
  if (seesFire) return (cell) => board[cell] === FIRE;
  if (!storm || state.burning > 0) return undefined;
  const marks = marked(state)
    .filter((mark) => mark.tick - tick <= storm.warningTicks - reactionTicks);
  if (marks.length > 0) return (cell) => marks.some((mark) => mark.cell === cell);
  const centre = cloudAt(storm, tick + storm.warningTicks);
  return (cell) => distanceSquared(cell, centre) <= CLOUD_CENTRE_CELLS * CLOUD_CENTRE_CELLS;
}

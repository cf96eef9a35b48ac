// A firefighter that knows only what the screen shows. It picks the fire that is most worth its
// time, and clears the tightest line that it expects to finish before the flames get there. With no
// fire loose, it stamps out what burns inside the lines.

import { beside, EARTH, FIRE, pointOf, SIZE, WOOD } from "../forest/board.ts";
import { STEP_TICKS } from "../forest/hero.ts";
import { firstStep } from "../forest/route.ts";
import { DIRECTIONS, toTicks } from "../game.ts";
import { fraction, pick } from "../random.ts";
import type { Pilot } from "../replay.ts";
import type { Skill } from "../skill.ts";
import { type Forecast, forecast, type Threat, threatsOf } from "./outlook.ts";
import { canStep } from "./rules.ts";
import { type FirebreakState, ROUND_TICKS } from "./state.ts";

/** A ragged fire outruns its mean pace by about this much. */
const HASTE = 1.25;
const PLAN_STEP_TICKS = toTicks(0.5);
/** If a fire cannot be ringed in time, the bot digs this far ahead of the flames. */
const DELAYING_TICKS = toTicks(7);
const LOOK_TICKS = toTicks(0.5);

interface Plan {
  threat: Threat;
  /** The cells still to be cleared, in order. */
  line: number[];
  /** How many cells the plan should save for each tick of work. */
  worth: number;
}

export function firebreakBot(
  { reactionTicks, paceTicks, error }: Skill,
  luck: number,
): Pilot<FirebreakState> {
  const random = { seed: luck };
  // A player holds the keys down here, so a slow hand costs less than it does in Fire.
  const stepTicks = STEP_TICKS + Math.round((paceTicks - 1) / 5);
  const strayShare = error / 2;
  let [nextPress, nextLook] = [0, 0];
  let plan: Plan | undefined;
  return (state) => {
    const { board, hero, tick } = state;
    if (tick < nextPress || !canStep(state)) return 0;
    if (tick >= nextLook) {
      nextLook = tick + LOOK_TICKS;
      const loose = threatsOf(state).filter(({ pen }) => !pen);
      if (!plan || !holds(plan, state, loose)) {
        plan = bestPlan(state, loose, stepTicks / (1 - 2 * strayShare));
        if (plan) nextPress = tick + reactionTicks;
        if (tick < nextPress) return 0;
      }
    }
    if (plan) plan.line = plan.line.filter((cell) => board[cell] !== EARTH);
    const next = plan?.line[0];
    if (plan && next === undefined) nextLook = tick;
    const direction = next === undefined
      ? state.burning && firstStep(board, hero.cell, (cell) => board[cell] === FIRE)
      : firstStep(board, hero.cell, (cell) => cell === next);
    nextPress = tick + stepTicks;
    return direction && fraction(random) < strayShare ? pick(random, DIRECTIONS) : direction;
  };
}

/** A plan stays valid while its fire is loose and has not reached the rest of its line. */
function holds({ threat, line }: Plan, { board }: FirebreakState, loose: Threat[]): boolean {
  return line.length > 0 && loose.some(({ outbreak }) => outbreak === threat.outbreak) &&
    line.every((cell) => board[cell] === WOOD || board[cell] === EARTH);
}

function bestPlan(state: FirebreakState, loose: Threat[], stepTicks: number): Plan | undefined {
  return loose.map((threat) => planFor(state, threat, stepTicks))
    .sort((a, b) => b.worth - a.worth)[0];
}

function planFor(state: FirebreakState, threat: Threat, stepTicks: number): Plan {
  const { outbreak, sources } = threat;
  // A flame is on average half way to its next cell.
  const wait = Math.max(outbreak.startsAt - state.tick, -state.weather.spreadTicks / 2);
  const horizon = (ROUND_TICKS - state.tick - wait) * HASTE;
  const outlook = forecast(state, sources, horizon + DELAYING_TICKS);
  const { cells, ticks } = outlook;
  const atStake = cells.findLastIndex((cell) => ticks[cell] <= horizon) + 1;
  for (let burnt = 0; burnt < atStake;) {
    const line = tourOf(edgeOf(outlook, burnt), state.hero.cell);
    const work = stepsAlong(line, state.hero.cell) * stepTicks;
    const reachedAt = ticks[cells[burnt]];
    const lateBy = work - (wait + reachedAt / HASTE);
    if (lateBy <= 0) return { threat, line, worth: (atStake - burnt) / work };
    const nextTry = reachedAt + Math.max(PLAN_STEP_TICKS, lateBy / 2);
    while (burnt < atStake && ticks[cells[burnt]] < nextTry) burnt++;
  }
  const burnt = Math.max(cells.findIndex((cell) => ticks[cell] > DELAYING_TICKS), 0);
  const line = tourOf(edgeOf(outlook, burnt), state.hero.cell);
  return { threat, line, worth: atStake / ROUND_TICKS / 4 };
}

/** The wood that will be next to the fire once `burnt` more cells have burnt. */
function edgeOf({ cells, ticks }: Forecast, burnt: number): number[] {
  const reachedAt = ticks[cells[burnt]];
  const edge: number[] = [];
  for (let i = burnt; i < cells.length && ticks[cells[i]] <= reachedAt + DELAYING_TICKS; i++) {
    if (DIRECTIONS.some((_, side) => ticks[beside(cells[i], side)] < reachedAt)) {
      edge.push(cells[i]);
    }
  }
  return edge;
}

/** Orders cells in a ring around their middle, with the start and direction that are quickest. */
function tourOf(cells: number[], from: number): number[] {
  const [x, y] = [0, 1].map((axis) =>
    cells.reduce((sum, cell) => sum + pointOf(cell)[axis], 0) / cells.length
  );
  const ring = cells.map((cell) => ({
    cell,
    turn: turnOf(pointOf(cell)[0] - x, pointOf(cell)[1] - y),
  }))
    .sort((a, b) => a.turn - b.turn).map(({ cell }) => cell);
  // Starting at a cell saves the leg that leads to it, and costs the walk there.
  const tours = [ring, ring.toReversed()].map((way) => {
    const costs = way.map((cell, i) =>
      stepsBetween(from, cell) - stepsBetween(way.at(i - 1)!, cell)
    );
    const first = costs.indexOf(Math.min(...costs));
    return [...way.slice(first), ...way.slice(0, first)];
  });
  return stepsAlong(tours[0], from) <= stepsAlong(tours[1], from) ? tours[0] : tours[1];
}

/** A number that rises with the angle, which is all that a sort needs. */
function turnOf(x: number, y: number): number {
  const slant = y / (Math.abs(x) + Math.abs(y) || 1);
  return x < 0 ? 2 - slant : slant;
}

function stepsAlong(line: number[], from: number): number {
  return line.reduce((sum, cell, i) => sum + stepsBetween(line[i - 1] ?? from, cell), 0);
}

function stepsBetween(from: number, to: number): number {
  const down = Math.floor(to / SIZE) - Math.floor(from / SIZE);
  return Math.abs(to % SIZE - from % SIZE) + Math.abs(down);
}

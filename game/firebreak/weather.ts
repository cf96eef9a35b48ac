import { type Buttons, DOWN, LEFT, RIGHT } from "../game.ts";

/** At a strength of 1, fire runs twice as fast with the wind, and half as fast against it. */
export interface Wind {
  /** The tick on which this wind starts. */
  from: number;
  /** Its strength to the right. */
  x: number;
  /** Its strength down the board. */
  y: number;
}

export interface Weather {
  /** The average ticks that fire takes to cross a cell with no wind. */
  spreadTicks: number;
  /** The winds, in order of time. The fair view has no future winds. */
  winds: Wind[];
  /** The ticks from one ember to the next. Absent if the round has no embers. */
  emberTicks?: number;
}

const CALM: Wind = { from: 0, x: 0, y: 0 };

/** Firebreak's wind, as in `windAt(state.weather, state.tick)`. */
export function windAt({ winds }: Weather, tick: number): Wind {
  return winds.findLast(({ from }) => from <= tick) ?? CALM;
}

export function strengthOf({ x, y }: Wind): number {
  return Math.sqrt(x * x + y * y);
}

/** The mean time that fire takes to move one cell in a direction. */
export function crossingTicks({ spreadTicks }: Weather, wind: Wind, direction: Buttons): number {
  const along = direction & (LEFT | RIGHT) ? wind.x : wind.y;
  const push = direction & (RIGHT | DOWN) ? along : -along;
  return push >= 0 ? spreadTicks / (1 + push) : spreadTicks * (1 - push);
}

// All of a round's lightning is generated from the seed before it starts. The player cannot change
// it, so everyone on one seed, and every ghost, meets the same strikes.

import { toTicks } from "../game.ts";
import { between, integer, pick, type Random } from "../random.ts";
import { clamp, mix } from "../range.ts";
import {
  CELL_COUNT,
  type Cells,
  distanceSquared,
  nearest,
  type Point,
  pointOf,
  SIZE,
} from "../forest/board.ts";

export const ROUND_TICKS = toTicks(30);

/** A gap between strikes differs from the mean by up to this share of it. */
const GAP_SPREAD = 0.3;
const FORK_CELLS = { min: 3, max: 5 };

export interface Storm {
  /** Strikes fall within this many cells of the cloud's centre. */
  radius: number;
  /** How long a strike is marked before it lands. */
  warningTicks: number;
  /** One strike in this many hits two cells. Nobody can stand on both, so few tie at 30.00 s. */
  forkEvery: number;
  /** The points that the cloud passes, at equal times apart. The fair view has only where it is. */
  route: readonly Point[];
}

export interface Strike {
  /** The tick on which the lightning hits. */
  tick: number;
  /** The cell that the lightning hits. */
  cell: number;
}

/** The middle of the cloud, as in `cloudAt(state.storm, state.tick)`. */
export function cloudAt({ route }: Storm, tick: number): Point {
  const along = Math.min(tick / ROUND_TICKS, 1) * (route.length - 1);
  const leg = clamp(Math.floor(along), 0, route.length - 2);
  const [from, to] = [route[leg], route[leg + 1] ?? route[leg]];
  return [mix(from[0], to[0], along - leg), mix(from[1], to[1], along - leg)];
}

export function wanderingRoute(random: Random): Point[] {
  const route: Point[] = [[integer(random, 35, 65), integer(random, 35, 65)]];
  const drift = (from: number) => {
    return clamp(from + pick(random, [-1, 1]) * integer(random, 7, 14), 15, SIZE - 15);
  };
  while (route.length < 4) {
    const [x, y] = route[route.length - 1];
    route.push([drift(x), drift(y)]);
  }
  return route;
}

function strikeTicks(random: Random, meanGapTicks: number): number[] {
  const ticks: number[] = [];
  const gap = () => Math.round(meanGapTicks * between(random, 1 - GAP_SPREAD, 1 + GAP_SPREAD));
  for (let tick = gap(); tick <= ROUND_TICKS; tick += gap()) ticks.push(tick);
  return ticks;
}

/** Classic's rule 8: lightning strikes any cell at all. */
export function openSkyStrikes(random: Random, meanGapTicks: number): Strike[] {
  return strikeTicks(random, meanGapTicks)
    .map((tick) => ({ tick, cell: integer(random, 0, CELL_COUNT - 1) }));
}

/** A storm strikes only `reachable` cells, so every fire that it starts can be put out. */
export function stormStrikes(
  random: Random,
  meanGapTicks: number,
  storm: Storm,
  reachable: Cells,
): Strike[] {
  const within = searcher(reachable);
  return strikeTicks(random, meanGapTicks).flatMap((tick, index) => {
    const centre = cloudAt(storm, tick);
    const under = within(centre, 0, storm.radius);
    const cell = under.length > 0 ? pick(random, under) : nearest(reachable, centre);
    const forks = (index + 1) % storm.forkEvery === 0
      ? within(pointOf(cell), FORK_CELLS.min, FORK_CELLS.max)
        .filter((fork) => distanceSquared(fork, centre) <= storm.radius * storm.radius)
      : [];
    return (forks.length > 0 ? [cell, pick(random, forks)] : [cell])
      .map((cell) => ({ tick, cell }));
  });
}

/**
 * Returns a search for the `cells` in a ring around a point. It keeps their order, and does not
 * read them all.
 */
function searcher(cells: Cells): (centre: Point, min: number, max: number) => number[] {
  const places = new Int16Array(CELL_COUNT).fill(-1);
  for (let i = 0; i < cells.length; i++) places[cells[i]] = i;
  return ([x, y], min, max) => {
    const found: number[] = [];
    for (let row = Math.max(Math.ceil(y - max), 0); row <= y + max && row < SIZE; row++) {
      for (
        let column = Math.max(Math.ceil(x - max), 0);
        column <= x + max && column < SIZE;
        column++
      ) {
        const distance = (column - x) * (column - x) + (row - y) * (row - y);
        const place = places[row * SIZE + column];
        if (place >= 0 && distance >= min * min && distance <= max * max) found.push(place);
      }
    }
    const ordered = new Int16Array(found).sort();
    return found.map((_, i) => cells[ordered[i]]);
  };
}

// Works out from the board which fires are contained, where a line is still open, and where the
// flames are heading. The scene and the bots use this. No result depends on it, so checking a run
// skips it.

import {
  beside,
  type Board,
  CELL_COUNT,
  cellsOf,
  EARTH,
  FIRE,
  SIDES,
  touches,
  WOOD,
} from "../forest/board.ts";
import { DIRECTIONS } from "../game.ts";
import { BEAT_TICKS, type FirebreakState, isMarked, kindling, type Outbreak } from "./state.ts";
import { crossingTicks, windAt } from "./weather.ts";

/** A fire that can reach more wood than this, or a third of all that stands, is loose. */
const MAX_PEN_CELLS = 1500;
/** An opening wider than this counts as a line still to be dug, and not as a gap. */
const MAX_GAP_CELLS = 12;

const NEVER = 0xffff;

/** An outbreak that is burning, or marked. */
export interface Threat {
  outbreak: Outbreak;
  /** The fire's burning cells, or before it starts, the wood that it will set on fire. */
  sources: number[];
  /** The wood that a contained fire can still reach. Absent while the fire is not contained. */
  pen?: number[];
  /** The wood one step from `sources`, then two steps, and so on, as far as the search went. */
  rings: number[][];
}

/** The fires that are burning or marked. A fire that is not contained has no `pen`. */
export function threatsOf(state: FirebreakState): Threat[] {
  const { board, outbreaks, origins, tick } = state;
  const flames = cellsOf(board, FIRE);
  const limit = Math.min(MAX_PEN_CELLS, state.woodland / 3);
  return outbreaks.flatMap((outbreak, origin) => {
    const sources = isMarked(outbreak, tick)
      ? kindling(board, outbreak)
      : flames.filter((cell) => origins[cell] === origin);
    if (sources.length === 0) return [];
    const rings = ringsAround(board, sources, limit);
    const isPenned = rings.at(-1)!.length === 0;
    return [{ outbreak, sources, rings, pen: isPenned ? rings.flat() : undefined }];
  });
}

/** The wood around `sources`, in rings. The last is empty if the wood ends within `limit` cells. */
function ringsAround(board: Board, sources: number[], limit: number): number[][] {
  const seen = new Uint8Array(CELL_COUNT);
  for (const cell of sources) seen[cell] = 1;
  const rings: number[][] = [];
  for (let inner = sources, count = 0; inner.length > 0 && count <= limit; count += inner.length) {
    const ring: number[] = [];
    for (const cell of inner) {
      for (let side = 0; side < SIDES; side++) {
        const next = beside(cell, side);
        if (board[next] !== WOOD || seen[next]) continue;
        seen[next] = 1;
        ring.push(next);
      }
    }
    rings.push(ring);
    inner = ring;
  }
  return rings;
}

/**
 * The cells that would close the line round a loose fire, if they are few. It walks the rings
 * inwards, keeping only the cells that lead out, and finds where those are fewest.
 */
export function gapAround(board: Board, { rings }: Threat): number[] {
  const leadsOut = new Uint8Array(CELL_COUNT);
  let gap: number[] = [];
  for (const [i, ring] of rings.toReversed().entries()) {
    const way = i === 0 ? ring : ring.filter((cell) => touches(leadsOut, cell, 1));
    for (const cell of way) leadsOut[cell] = 1;
    const isNarrower = way.length < (gap.length || MAX_GAP_CELLS + 1);
    if (isNarrower && way.some((cell) => touches(board, cell, EARTH))) gap = way;
  }
  return gap;
}

export interface Forecast {
  /** The wood that fire will reach, the soonest first. */
  cells: number[];
  /** For each cell, the ticks until fire reaches it, or `NEVER`. */
  ticks: Uint16Array;
}

/** Where fire on `sources` would get in `horizon` ticks, at its mean pace in the present wind. */
export function forecast(state: FirebreakState, sources: number[], horizon: number): Forecast {
  const { board, weather, tick } = state;
  const beats = DIRECTIONS.map((direction) =>
    Math.max(1, Math.round(crossingTicks(weather, windAt(weather, tick), direction) / BEAT_TICKS))
  );
  const ticks = new Uint16Array(CELL_COUNT).fill(NEVER);
  const cells: number[] = [];
  const arriving: number[][] = [[...sources]];
  for (let beat = 0; beat < arriving.length && beat * BEAT_TICKS <= horizon; beat++) {
    for (const cell of arriving[beat] ?? []) {
      if (ticks[cell] !== NEVER) continue;
      ticks[cell] = beat * BEAT_TICKS;
      if (beat > 0) cells.push(cell);
      for (let side = 0; side < SIDES; side++) {
        const next = beside(cell, side);
        if (board[next] === WOOD && ticks[next] === NEVER) {
          (arriving[beat + beats[side]] ??= []).push(next);
        }
      }
    }
  }
  return { cells, ticks };
}

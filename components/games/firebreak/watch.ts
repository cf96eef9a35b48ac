// Caches the board's outlook, which is worked out once for each change and shared by the scene, the
// stats and the sound. Also detects the moment at which a ring closes, which the rules do not
// record.

import { gapAround, type Threat, threatsOf } from "../../../game/firebreak/outlook.ts";
import { BEAT_TICKS, type FirebreakState } from "../../../game/firebreak/state.ts";

/** After a longer jump in time, as when seeking in a replay, a closed ring is not celebrated. */
const MAX_UNSEEN_TICKS = 30;
/** Rings that close within this time share a flash, so no level flashes four times a second. */
const FLASH_GAP_TICKS = 21;
/** A crew digs on nearly every tick, which is too often to look. */
const CREW_REST_TICKS = 20;

export interface Closing {
  tick: number;
  /** The cell at which the hero closed the ring. */
  cell: number;
  /** The flames and the wood inside the ring. */
  inside: number[];
}

export interface Watch {
  threats: Threat[];
  loose: Threat[];
  /** The cells that would close a line. */
  gaps: number[];
  /** The rings that the hero has closed, in order. */
  closings: Closing[];
}

interface Kept extends Watch {
  tick: number;
  cleared: number;
}

const kept = new WeakMap<FirebreakState, Kept>();

export function watch(state: FirebreakState): Watch {
  const { tick, cleared, board, hero } = state;
  const last = kept.get(state);
  const beatOf = (tick: number) => Math.floor(tick / BEAT_TICKS);
  if (last && "hands" in state && Math.abs(tick - last.tick) < CREW_REST_TICKS) return last;
  if (last?.cleared === cleared && beatOf(last.tick) === beatOf(tick)) return last;

  const threats = threatsOf(state);
  const loose = threats.filter(({ pen }) => !pen);
  const hasDug = last && last.cleared < cleared && tick - last.tick <= MAX_UNSEEN_TICKS;
  const closed = threats.filter(({ pen, outbreak }) =>
    hasDug && pen && last.loose.some((threat) => threat.outbreak === outbreak)
  );
  const inside = closed.flatMap(({ sources, pen }) => [...sources, ...pen!]);
  const closings = last?.closings ?? [];
  const latest = closings.at(-1);
  if (latest && tick - latest.tick < FLASH_GAP_TICKS) latest.inside.push(...inside);
  else if (closed.length > 0) closings.push({ tick, cell: hero.cell, inside });
  const gaps = loose.flatMap((threat) => gapAround(board, threat));
  const now = { tick, cleared, threats, loose, gaps, closings };
  kept.set(state, now);
  return now;
}

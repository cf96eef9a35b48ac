// The clock that all the players of a live heat share.

import { TICKS_PER_SECOND, toTicks } from "../game/game.ts";
import { type HeatTimes, timeOf } from "./heats.ts";

/** From a heat's opening to its tick 0, which is time for every page to hear of it and count down. */
export const COUNTDOWN_MS = 4500;
/** A move may be this late, which outlasts a drop of five seconds and the reconnecting after it. */
export const LATE_TICKS = toTicks(10);
/** A move may be this far ahead, as an entry is during the countdown. */
export const AHEAD_TICKS = toTicks(5);
/** Someone who comes this far into a race watches it, so that the others need not wait for them. */
export const LATEST_ENTRY_TICKS = toTicks(15);
/** A round counts if it ends this soon after the close, since a page's clock may be a little ahead. */
export const CLOCK_SLACK_TICKS = toTicks(1);
/** A live heat is one round, and closes sooner if everyone has finished. */
export const MAX_LIVE_SECONDS = 300;

/** The shared clock's reading, with a fraction. It is negative during the countdown. */
export function tickAt({ opensAt }: HeatTimes, now: number): number {
  return (now - timeOf(opensAt) - COUNTDOWN_MS) * TICKS_PER_SECOND / 1000;
}

// A game is a deterministic function of a seed and a list of inputs. Live play, replays, ghosts,
// bots and the server's check of a score all drive the same `step`.
//
// Nothing under game/ may use the clock, the DOM, or any maths beyond + - * /, square roots and
// integer operations: the last digits of the rest differ between JavaScript engines.

import type { Dial, Settings } from "./dials.ts";
import type { Design, Level, Mode, Twist } from "./modes.ts";
import type { Ranking, Score } from "./ranking.ts";

/** How many times a second a pilot is called. */
export const TICKS_PER_SECOND = 60;

/** The buttons held during a tick, as bits. Join them with `|`, and use 0 for none. */
export type Buttons = number;
/** The button that walks up, or fires the main engine. */
export const UP = 1;
/** The button that walks right, or pushes the ship right. */
export const RIGHT = 2;
/** The button that walks down. Lander does not use it. */
export const DOWN = 4;
/** The button that walks left, or pushes the ship left. */
export const LEFT = 8;
/** The four buttons, clockwise from `UP`. */
export const DIRECTIONS: readonly Buttons[] = [UP, RIGHT, DOWN, LEFT];

/** A round's state. It is plain data, so that `structuredClone` copies it. */
export interface GameState {
  /** The steps taken so far, at 60 a second. */
  tick: number;
}

/** A round ends with a score, or with a sentence that says why it has none. */
export type Outcome = { score: Score; failure?: never } | { score?: never; failure: string };

/** All that decides a round, apart from the player. */
export interface Round {
  mode: Mode;
  seed: number;
  /** The dials' values. Only the `custom` mode reads them. */
  settings?: Settings;
  /** The level to play, in any mode. A built-in level may be left out, since its mode names it. */
  level?: Design;
}

/** One version of a game's rules. */
export interface Game<State extends GameState = GameState> {
  id: string;
  title: string;
  /** Rises whenever the same seed and inputs could give another result. */
  rulesVersion: number;
  /** The version before this one, and the modes whose results this one changes. */
  revises?: { earlier: Game<State>; modes: readonly Mode[] };
  /** The buttons that this game uses. */
  buttons: Buttons;
  /** No round lasts longer. */
  maxTicks: number;
  levels: readonly Level[];
  /** The daily challenge takes these twists in turn. Without twists, every day is alike. */
  twists?: readonly Twist[];
  dials: readonly Dial[];
  /** A ranking for each part of the score. Each breaks the other's ties. */
  rankings: readonly [Ranking, Ranking];
  /** The ranking that a mode's board opens on, and that its medals and ghosts go by. */
  mainRanking(mode: Mode): Ranking;
  /** The state at the start of a round, as in `start("classic", 7)`. */
  start(mode: Mode, seed: number, settings?: Settings, level?: Design): State;
  /** Changes an unfinished round's `state` by one tick. To look ahead, step a `structuredClone`. */
  step(state: State, buttons: Buttons): void;
  /** Returns how the round ended, or `undefined` if it has not ended. */
  outcome(state: State): Outcome | undefined;
}

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toMs(ticks: number): number {
  return ticks * 1000 / TICKS_PER_SECOND;
}

/** Converts to seconds with two decimals, which is enough to tell any two ticks apart. */
export function toSeconds(ticks: number): number {
  return Math.round(ticks * 100 / TICKS_PER_SECOND) / 100;
}

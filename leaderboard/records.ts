// What the database holds, and under which keys. A change here is a new FORMAT_VERSION.
//
// Players, runs and secrets are the facts. Everything else is derived from them, and changes in the
// same commit as they do.

import type { RankedMode } from "../game/modes.ts";
import type { Inputs } from "../game/replay.ts";
import type { Score } from "../game/score.ts";

export const FORMAT_VERSION = 1;

export interface Player {
  id: string;
  name: string;
  banned?: boolean;
}

/** All that ranking needs to know about a run. */
export interface RunSummary {
  id: string;
  playerId: string;
  game: string;
  mode: RankedMode;
  /** The UTC date of a daily challenge. */
  date?: string;
  score: Score;
  /** When it was accepted, in ms since 1970. */
  at: number;
}

export interface Run extends RunSummary {
  seed: number;
  rulesVersion: number;
  /** See `packInputs`. */
  inputs: string;
}

export const keys = {
  format: ["format"],
  /** The first signs; any of them verifies. */
  secrets: ["secrets"],
  /** Written by every commit that changes what a board shows. */
  revision: ["revision"],
  players: ["player"],
  /** Checked and rewritten by every commit about that player, which puts those in a line. */
  player: (id: string) => ["player", id],
  runs: ["run"],
  run: (id: string) => ["run", id],
  /** A player's `RunSummary`s; narrowed by game, mode and run id in turn. */
  played: (playerId: string, ...path: string[]) => ["played", playerId, ...path],
  /** A player's `RunSummary` on each board; narrowed by board. */
  best: (playerId: string, ...board: string[]) => ["best", playerId, ...board],
  /** The `RunSummary`s on a board, best first; narrowed by board and place. */
  entry: (...path: string[]) => ["entry", ...path],
  /** See tally.ts. */
  count: (...path: string[]) => ["count", ...path],
  /** The id of the player who first sent a run. */
  fingerprint: (hash: string) => ["fingerprint", hash],
};

const LETTERS = "abcdefghijklmnop";

/**
 * For each change, the ticks since the last and a letter for the buttons: "12b3a".
 * As an array, the longest flight would not fit into one value.
 */
export function packInputs(inputs: Inputs): string {
  let [packed, last] = ["", 0];
  for (const [tick, buttons] of inputs) {
    packed += tick - last + LETTERS[buttons];
    last = tick;
  }
  return packed;
}

export function unpackInputs(packed: string): Inputs {
  let tick = 0;
  return Array.from(
    packed.matchAll(/(\d+)([a-p])/g),
    ([, wait, letter]) => [tick += Number(wait), LETTERS.indexOf(letter)],
  );
}

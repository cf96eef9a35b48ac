// Which boards there are, and where on one a run belongs.

import type { Game } from "../game/game.ts";
import type { RankedMode } from "../game/modes.ts";
import { findGame } from "../game/registry.ts";
import { ordinal, type Ranking, type Score, stepCount } from "../game/score.ts";
import { weekOf } from "../protocol/calendar.ts";
import { Problem } from "../protocol/problem.ts";
import type { RunSummary } from "./records.ts";

export interface Board {
  /** As "fire/classic/burnt/all". */
  id: string;
  game: Game;
  ranking: Ranking;
  /** "all", a week or a date. */
  span: string;
}

export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  throw new Problem("not-found", "There is no such game. Check the address.");
}

export function boardOf(game: Game, mode: RankedMode, ranking: Ranking, span: string): Board {
  return { id: `${game.id}/${mode}/${ranking.id}/${span}`, game, ranking, span };
}

/** Every board that a run competes on. */
export function boardsFor(run: RunSummary): Board[] {
  const game = gameNamed(run.game);
  const spans = run.date ? [run.date] : ["all", weekOf(run.at)];
  return game.rankings.flatMap((ranking) =>
    spans.map((span) => boardOf(game, run.mode, ranking, span))
  );
}

/** A score as a fixed number of decimal digits that sort best first. */
export function gradeOf({ game, ranking }: Board, score: Score): string {
  const digits = String(stepCount(game.rankings[0]) * stepCount(game.rankings[1]) - 1).length;
  return String(ordinal(game, ranking, score)).padStart(digits, "0");
}

/** Sorts a board: by grade, then the earlier run. It is also the paging cursor. */
export function placeOf(board: Board, run: RunSummary): string {
  return `${gradeOf(board, run.score)}-${String(run.at).padStart(14, "0")}-${run.id}`;
}

export const PLACE_PATTERN = /^\d{1,8}-\d{14}-[0-9a-f]{20}$/;

export function beats(board: Board, run: RunSummary, other?: RunSummary | null): boolean {
  return !other || placeOf(board, run) < placeOf(board, other);
}

/** The one of a player's runs that belongs on the board, if any competes there. */
export function bestOn(board: Board, runs: readonly RunSummary[]): RunSummary | undefined {
  let best: RunSummary | undefined;
  for (const run of runs) {
    if (boardsFor(run).some(({ id }) => id === board.id) && beats(board, run, best)) best = run;
  }
  return best;
}

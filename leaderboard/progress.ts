// A player's bests, medals and streak. All of it is read off their entries; none is stored apart.

import type { Game } from "../game/game.ts";
import { RANKED_MODES, type RankedMode } from "../game/modes.ts";
import type { Arcade } from "./arcade.ts";
import { type Board, boardOf } from "./boards.ts";
import { dateOf, streakOf } from "../protocol/calendar.ts";
import { keys, type RunSummary } from "./records.ts";

export type Bests = Partial<Record<RankedMode, RunSummary>>;

/** The board that a mode opens on: of all time, or today's for the daily challenge. */
export function mainBoard(arcade: Arcade, game: Game, mode: RankedMode): Board {
  const span = mode === "daily" ? dateOf(arcade.now()) : "all";
  return boardOf(game, mode, game.mainRanking(mode), span);
}

export async function readBests(arcade: Arcade, playerId: string, game: Game): Promise<Bests> {
  const bests = await arcade.store.getMany<RunSummary>(
    RANKED_MODES.map((mode) => keys.best(playerId, mainBoard(arcade, game, mode).id)),
  );
  return Object.fromEntries(bests.flatMap(({ value }) => value ? [[value.mode, value]] : []));
}

export async function readStreak(arcade: Arcade, playerId: string, game: Game): Promise<number> {
  const runs = await arcade.store.values<RunSummary>(keys.played(playerId, game.id, "daily"));
  return streakOf(new Set(runs.map((run) => run.date!)), dateOf(arcade.now()));
}

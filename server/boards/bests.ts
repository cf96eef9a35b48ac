// Puts runs on the boards and takes them off. A best, its entry and the board's counters always
// change in one commit, so no crash can leave a rank wrong.
//
// All of a player's keys are read under the player's own record, so whoever writes them must write
// that record too.

import { type Player, playerKeys } from "../identity/records.ts";
import { lastPartOf, type Stored } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { beats, bestsOf, type Board, boardsFor, gradeOf, placeOf } from "./boards.ts";
import { withDates } from "./days.ts";
import {
  type Best,
  boardKeys,
  latestOf,
  playedKey,
  type Run,
  type RunSummary,
  summarise,
} from "./records.ts";
import { applyTally, count, type CounterChanges } from "./tally.ts";

/** Stores runs that are new to a player, and ranks them. */
export async function addRuns(tx: Transaction, player: Player, runs: Run[]): Promise<Best[]> {
  for (const run of runs) writeRun(tx, run);
  return await rankRuns(tx, player, runs.map(summarise));
}

export function writeRun(tx: Transaction, run: Run): void {
  tx.set(boardKeys.run(run.id), run);
  tx.set(playedKey(run), summarise(run));
}

/**
 * Lets each run replace a worse best, and adds it to the player's streak and latest runs. Doing so
 * twice changes nothing. Returns the player's bests on the runs' boards.
 */
export async function rankRuns(
  tx: Transaction,
  player: Player,
  runs: RunSummary[],
): Promise<Best[]> {
  const candidates = [...bestsOf(runs, player).values()];
  const dailies = [...Map.groupBy(runs.filter(countsForStreak), (run) => run.game)];
  const guard = playerKeys.player(player.id);
  const [[recent], bests, streaks] = await Promise.all([
    tx.getUnder(guard, [boardKeys.recent(player.id)]),
    tx.getUnder(guard, candidates.map(({ board }) => boardKeys.best(player.id, board.id))),
    tx.getUnder(guard, dailies.map(([game]) => boardKeys.days(player.id, game))),
  ]);
  tx.set(boardKeys.recent(player.id), latestOf([...recent ?? [], ...runs]));
  for (const [i, [game, played]] of dailies.entries()) {
    tx.set(boardKeys.days(player.id, game), withDates(streaks[i], played.map((run) => run.date!)));
  }
  return candidates.map(({ board, run }, i) => {
    if (!beats(board, run, bests[i])) return bests[i]!;
    const best = asBest(run, player);
    replaceBest(tx, board, bests[i], best);
    return best;
  });
}

export function countsForStreak({ date, bot, hidden, unranked }: RunSummary): boolean {
  return !!date && !bot && !hidden && !unranked;
}

export function asBest(run: RunSummary, player: Player): Best {
  const best = summarise({ ...run, bot: run.bot ?? player.bot });
  return player.name ? best : { ...best, unlisted: true };
}

export function boardHolding(stored: Stored<Best>): Board {
  return boardsFor(stored.value).find(({ id }) => id === lastPartOf(stored))!;
}

/** Swaps a player's best on a board, together with its public entry and the board's counters. */
export function replaceBest(tx: Transaction, board: Board, old: Best | null, next?: Best): void {
  const tally: CounterChanges = new Map();
  if (old && !old.unlisted) {
    tx.delete(boardKeys.entry(board.id, placeOf(board, old)));
    count(tally, gradeOf(board, old.score), -1);
  }
  if (next && !next.unlisted) {
    tx.set(boardKeys.entry(board.id, placeOf(board, next)), next);
    count(tally, gradeOf(board, next.score), 1);
  }
  if (next) tx.set(boardKeys.best(next.playerId, board.id), next);
  else if (old) tx.delete(boardKeys.best(old.playerId, board.id));
  applyTally(tx, board.id, tally);
}

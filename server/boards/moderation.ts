// Takes runs off the boards: one by the admin's decision, or all of a player's.

import * as v from "valibot";
import { GAME_IDS } from "../../game/registry.ts";
import { TICKET_LIFE_MS } from "../../protocol/ticket.ts";
import { playerAfterJobs, playerSubject, writePlayer } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { fingerprintKey, REMOVED } from "../runs/fingerprints.ts";
import { runKeys } from "../runs/records.ts";
import { type Job, type Pass, startJob } from "../store/jobs.ts";
import { HashField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";
import { boardHolding, replaceBest, writeRun } from "./bests.ts";
import { LIST_RUNS, playerPass } from "./listing.ts";
import { boardKeys, playedKey, type Run } from "./records.ts";

/** Deletes a run for good. The player's next best run takes its place on each board. */
export async function removeRun(tx: Transaction, run: Run): Promise<void> {
  await relist(tx, run);
  tx.delete(boardKeys.run(run.id));
  tx.delete(playedKey(run));
  tx.setUntil(runKeys.removed(run.id), { playerId: run.playerId }, tx.now + 2 * TICKET_LIFE_MS);
  const fingerprint = fingerprintKey(run);
  if (fingerprint) tx.set(fingerprint, REMOVED);
}

/** Takes a run off the boards without deleting it, or puts it back. */
export async function setHidden(tx: Transaction, run: Run, isHidden: boolean): Promise<void> {
  const { hidden = false, ...shown } = run;
  if (hidden === isHidden) return;
  await relist(tx, run);
  writeRun(tx, isHidden ? { ...shown, hidden: true } : shown);
}

/** Relists a run's player. Their streak and latest runs are cleared, since listing only adds. */
async function relist(tx: Transaction, { playerId, game, date }: Run): Promise<void> {
  await writePlayer(tx, playerId, await playerAfterJobs(tx, playerId));
  tx.delete(boardKeys.recent(playerId));
  if (date) tx.delete(boardKeys.days(playerId, game));
  startJob(tx, LIST_RUNS, { playerId });
}

/** Deletes all of a player's runs, for a ban that keeps none. */
export const REMOVE_RUNS: Job<{ playerId: string }> = {
  name: "remove-runs",
  subjectOf: ({ playerId }) => playerSubject(playerId),
  passes: ({ playerId }) => removingRuns(playerId),
  finish: (tx, { playerId }) => forgetHistory(tx, playerId),
  exported: v.object({ playerId: HashField }),
};

export function removingRuns(playerId: string): Pass[] {
  return takingRuns(playerId, (tx, runs) => {
    for (const run of runs) {
      tx.delete(boardKeys.run(run.id));
      // A bot's fingerprint names no player, and may stand for other bots' runs too, so it stays.
      const fingerprint = !run.bot && fingerprintKey(run);
      if (fingerprint) tx.delete(fingerprint);
    }
  });
}

/**
 * The passes that take a player's runs away and give them to `take`. The bests go first, so that
 * the boards are clean at once and no next best has to be found.
 */
export function takingRuns(
  playerId: string,
  take: (tx: Transaction, runs: Run[]) => Promise<void> | void,
): Pass[] {
  return [
    playerPass(playerId, boardKeys.best(playerId), (tx, bests) => {
      for (const best of bests) replaceBest(tx, boardHolding(best), best.value);
    }),
    playerPass(playerId, boardKeys.played(playerId), async (tx, played) => {
      for (const { key } of played) tx.delete(key);
      const keys = played.map(({ value }) => boardKeys.run(value.id));
      const runs = await tx.getUnder(playerKeys.player(playerId), keys);
      await take(tx, runs.filter((run) => run !== null));
    }),
  ];
}

/** Deletes the streaks and latest runs of a player who has no runs left. */
export function forgetHistory(tx: Transaction, playerId: string): void {
  tx.delete(boardKeys.recent(playerId));
  for (const game of GAME_IDS) tx.delete(boardKeys.days(playerId, game));
}

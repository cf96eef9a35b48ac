// The commits that put a run on the boards and take it off. Each changes the run, its entries and
// their counters together, so no crash can leave a rank wrong.

import { Problem } from "../protocol/problem.ts";
import { beats, bestOn, boardsFor } from "./boards.ts";
import {
  asBest,
  commitForPlayer,
  fingerprintKey,
  playedKey,
  refuseIfBanned,
  replaceBest,
  untilCommitted,
} from "./commits.ts";
import { rangesOf, withDate } from "./days.ts";
import { finishTask, getsFirstName } from "./player-tasks.ts";
import { keys, type Player, type Run, summarise } from "./records.ts";
import type { Store } from "./store.ts";

/**
 * Stores a verified run and answers with it, or with the one that already has its id.
 * `naming` gives the player's name from now on, and may refuse the run by throwing.
 */
export async function addRun(
  store: Store,
  run: Run,
  naming: (player: Player | null) => string,
): Promise<{ stored: Run; created: boolean }> {
  const { playerId } = run;
  const boards = boardsFor(run);
  const fingerprint = await fingerprintKey(run);
  return await untilCommitted(async () => {
    const [player, task, existing, firstSender, days, ...bests] = await store.getMany([
      keys.player(playerId),
      keys.unfinished(playerId),
      keys.run(run.id),
      fingerprint ?? keys.fingerprint(""),
      keys.days(playerId, run.game),
      ...boards.map((board) => keys.best(playerId, board.id)),
    ]);
    refuseIfBanned(player.value);
    if (task.value) {
      await finishTask(store, playerId);
      return undefined;
    }
    if (existing.value) return { stored: existing.value, created: false };
    if (firstSender.value && firstSender.value !== playerId) {
      throw new Problem("copied-run", "Another player sent exactly this run first. Play your own.");
    }
    const named = { id: playerId, name: naming(player.value) };
    const mustList = getsFirstName(player.value, named);
    const committed = await commitForPlayer(store, player, named, (commit) => {
      commit.check(existing).set(existing.key, run).set(playedKey(run), summarise(run));
      if (fingerprint) commit.check(firstSender).set(fingerprint, playerId);
      if (run.date) commit.set(days.key, withDate(days.value, run.date));
      if (mustList) commit.set(task.key, "list");
      for (const [i, board] of boards.entries()) {
        const old = bests[i].value;
        if (beats(board, run, old)) replaceBest(commit, board, old, asBest(run, named));
      }
    });
    if (!committed) return undefined;
    if (mustList) await finishTask(store, playerId);
    return { stored: run, created: true };
  });
}

/** The player's next best run takes its place on each board. False if there is no such run. */
export async function removeRun(store: Store, runId: string): Promise<boolean> {
  return await untilCommitted(async () => {
    const { value: run } = await store.get(keys.run(runId));
    if (!run) return false;
    const { playerId, game, mode } = run;
    const boards = boardsFor(run);
    const [player, ...bests] = await store.getMany([
      keys.player(playerId),
      ...boards.map((board) => keys.best(playerId, board.id)),
    ]);
    const played = await store.values(keys.played(playerId, game, mode));
    const others = played.filter(({ id }) => id !== runId);
    const fingerprint = await fingerprintKey(run);
    const committed = await commitForPlayer(store, player, player.value, (commit) => {
      commit.delete(keys.run(runId)).delete(playedKey(run));
      if (fingerprint) commit.delete(fingerprint);
      if (run.date) {
        const days = rangesOf(others.map(({ date }) => date!));
        if (days.length > 0) commit.set(keys.days(playerId, game), days);
        else commit.delete(keys.days(playerId, game));
      }
      for (const [i, board] of boards.entries()) {
        if (bests[i].value?.id !== runId) continue;
        const next = bestOn(board, others);
        replaceBest(commit, board, bests[i].value, next && asBest(next, player.value));
      }
    });
    return committed || undefined;
  });
}

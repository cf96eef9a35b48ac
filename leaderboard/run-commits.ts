// The commits that put a run on the boards and take it off. Each changes the run, its entries and
// their counters together, so no crash can leave a rank wrong.

import { Problem } from "../protocol/problem.ts";
import { TICKET_LIFE_MS } from "../protocol/ticket.ts";
import { beats, bestOn, boardsFor } from "./boards.ts";
import { bytesOf, type PayForStorage, PLAYER_BYTES } from "./capacity.ts";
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
import { copied } from "./judge.ts";
import { finishTask, getsFirstName } from "./player-tasks.ts";
import { keys, latestOf, type Player, type Run, summarise } from "./records.ts";
import type { Store } from "./store.ts";
import { addTo } from "./tally.ts";

interface AddOptions {
  /** A backup's runs were accepted once, and are not asked again whether they are copies. */
  restoring?: boolean;
  pay?: PayForStorage;
}

/** It stands in a fingerprint's record for the player, so that nobody can send that run again. */
const REMOVED = "removed";

/**
 * Stores a verified run and answers with it, or with the one that already has its id.
 * `naming` gives the player's name from now on, and may refuse the run by throwing.
 */
export async function addRun(
  store: Store,
  run: Run,
  naming: (player: Player | null) => string,
  { restoring = false, pay }: AddOptions = {},
): Promise<{ stored: Run; created: boolean }> {
  const { playerId } = run;
  const boards = boardsFor(run);
  const fingerprint = await fingerprintKey(run);
  let paid: Promise<void> | undefined;
  return await untilCommitted(async () => {
    const [player, task, existing, removed, firstSender, recent, ...bests] = await store.getMany([
      keys.player(playerId),
      keys.unfinished(playerId),
      keys.run(run.id),
      keys.removed(run.id),
      fingerprint ?? keys.fingerprint(""),
      keys.recent(playerId),
      ...boards.map((board) => keys.best(playerId, board.id)),
    ]);
    const days = run.date ? await store.get(keys.days(playerId, run.game)) : undefined;
    refuseIfBanned(player.value);
    if (task.value) {
      await finishTask(store, playerId);
      return undefined;
    }
    if (existing.value) return { stored: existing.value, created: false };
    if (!restoring) refuseIfNotTheirs(playerId, removed.value ? REMOVED : firstSender.value);
    const named = { id: playerId, name: naming(player.value) };
    paid ??= pay?.(bytesOf(run) + (player.value ? 0 : PLAYER_BYTES));
    await paid;
    const mustList = getsFirstName(player.value, named);
    const committed = await commitForPlayer(store, player, named, (commit) => {
      commit.check(existing).set(existing.key, run).set(playedKey(run), summarise(run));
      addTo(commit, keys.bytes(), bytesOf(run));
      if (removed.value) commit.delete(removed.key);
      if (fingerprint) commit.check(firstSender).set(fingerprint, playerId);
      commit.set(recent.key, latestOf([summarise(run), ...recent.value ?? []]));
      if (days) commit.set(days.key, withDate(days.value, run.date!));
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

function refuseIfNotTheirs(playerId: string, firstSender: string | null): void {
  if (firstSender === REMOVED) {
    throw new Problem("removed", "Whoever runs the site has removed this run. Play a new one.");
  }
  if (firstSender && firstSender !== playerId) throw copied();
}

/** The player's next best run takes its place on each board. False if there is no such run. */
export async function removeRun(store: Store, runId: string): Promise<boolean> {
  return await untilCommitted(async () => {
    const { value: run } = await store.get(keys.run(runId));
    if (!run) return false;
    const { playerId, game, mode } = run;
    const boards = boardsFor(run);
    const [player, recent, ...bests] = await store.getMany([
      keys.player(playerId),
      keys.recent(playerId),
      ...boards.map((board) => keys.best(playerId, board.id)),
    ]);
    const played = await store.values(keys.played(playerId, game, mode));
    const others = played.filter(({ id }) => id !== runId);
    const fingerprint = await fingerprintKey(run);
    const committed = await commitForPlayer(store, player, player.value, (commit) => {
      commit.delete(keys.run(runId)).delete(playedKey(run));
      commit.set(recent.key, (recent.value ?? []).filter(({ id }) => id !== runId));
      commit.set(keys.removed(runId), true, { expireIn: 2 * TICKET_LIFE_MS });
      addTo(commit, keys.bytes(), -bytesOf(run));
      if (fingerprint) commit.set(fingerprint, REMOVED);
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

// The commits that put a run on the boards and take it off. Each changes the run, its entries and
// their counters together, so no crash can leave a rank wrong.

import { Problem } from "../protocol/problem.ts";
import { TICKET_LIFE_MS } from "../protocol/ticket.ts";
import { countPlay, firstsOf } from "./activity.ts";
import { beats, bestsOf, boardsFor } from "./boards.ts";
import { bytesOf, type PayForStorage, PLAYER_BYTES } from "./capacity.ts";
import {
  asBest,
  commitForPlayer,
  countsForStreak,
  fingerprintKey,
  playedKey,
  refuseIfBanned,
  replaceBest,
  untilCommitted,
  withName,
  writeDays,
} from "./commits.ts";
import { type DayRanges, withDate } from "./days.ts";
import { copied } from "./judge.ts";
import { finishTask, getsFirstName } from "./player-tasks.ts";
import {
  type Best,
  keys,
  latestOf,
  type Player,
  type Run,
  type RunSummary,
  summarise,
} from "./records.ts";
import type { Entry, Store } from "./store.ts";
import { addTo } from "./tally.ts";

interface AddOptions {
  /** A backup's runs were accepted once, and are not counted as play, or refused as copies. */
  restoring?: boolean;
  pay?: PayForStorage;
  /** It may refuse the run by rejecting, and is waited for while the first read is out. */
  allowed?: Promise<unknown>;
}

/** These stand in a fingerprint's record for a player. Nobody can send a removed run again. */
const REMOVED = "removed";
/** A class may well write the same pilot, so any bot can send a bot's run, and no person can. */
const ANY_BOT = "bot";

export interface Added {
  stored: Run;
  created: boolean;
  player: Player | null;
  /** Their bests on the run's boards, where adding it has shown what those are. */
  bests?: Best[];
}

/**
 * Stores a verified run and answers with it, or with the one that already has its id.
 * `naming` gives the player's name from now on, and may refuse the run by throwing.
 */
export async function addRun(
  store: Store,
  run: Run,
  naming: (player: Player | null) => string,
  { restoring = false, pay, allowed }: AddOptions = {},
): Promise<Added> {
  const { playerId } = run;
  const fingerprint = await fingerprintKey(run);
  // These are the run's boards unless the host has stepped in, and one snapshot holds it all.
  let boards = boardsFor(run);
  return await untilCommitted<Added>(async () => {
    const reading = store.getMany([
      keys.player(playerId),
      keys.unfinished(playerId),
      keys.run(run.id),
      keys.removed(run.id),
      fingerprint ?? keys.fingerprint(""),
      keys.recent(playerId),
      ...boards.map((board) => keys.best(playerId, board.id)),
      ...countsForStreak(run) ? [keys.days(playerId, run.game)] : [],
    ]);
    const [[player, task, existing, removed, firstSender, recent, ...rest]] = await Promise.all([
      reading,
      allowed,
    ]);
    const bests = rest.slice(0, boards.length) as Entry<Best>[];
    const days = rest[boards.length] as Entry<DayRanges> | undefined;
    if (!restoring) refuseIfBanned(player.value);
    if (task.value) {
      await finishTask(store, playerId);
      return undefined;
    }
    if (existing.value) return { stored: existing.value, created: false, player: player.value };
    if (!restoring) refuseIfNotTheirs(run, removed.value ? REMOVED : firstSender.value);
    const named = withName(
      player.value ?? { id: playerId, name: "" },
      naming(player.value),
      run.at,
    );
    if (boardsFor(run, named)[0]?.id !== boards[0]?.id) {
      boards = boardsFor(run, named);
      return undefined;
    }
    const firsts = restoring ? undefined : await firstsOf(store, run, recent.value ?? []);
    const nextBests = bests.map(({ value: old }, i) =>
      beats(boards[i], run, old) ? asBest(run, named) : old!
    );
    await pay?.(bytesOf(run) + (player.value ? 0 : PLAYER_BYTES));
    const mustList = getsFirstName(player.value, named);
    const committed = await commitForPlayer(store, player, named, (commit) => {
      commit.check(existing).set(existing.key, run).set(playedKey(run), summarise(run));
      addTo(commit, keys.bytes(), bytesOf(run));
      if (firsts) countPlay(commit, run, run.bot || named.bot ? "bots" : firsts);
      if (removed.value) commit.delete(removed.key);
      if (fingerprint) commit.check(firstSender).set(fingerprint, run.bot ? ANY_BOT : playerId);
      commit.set(recent.key, latestOf([summarise(run), ...recent.value ?? []]));
      if (days) commit.set(days.key, withDate(days.value, run.date!));
      if (mustList) commit.set(task.key, "list");
      for (const [i, board] of boards.entries()) {
        const old = bests[i].value;
        if (nextBests[i] !== old) replaceBest(commit, board, old, nextBests[i]);
      }
    });
    if (!committed) return undefined;
    if (mustList) await finishTask(store, playerId);
    return { stored: run, created: true, player: named, bests: mustList ? undefined : nextBests };
  });
}

function refuseIfNotTheirs({ playerId, bot }: Run, firstSender: string | null): void {
  if (firstSender === REMOVED) {
    throw new Problem("removed", "Whoever runs the site has removed this run. Play a new one.");
  }
  if (firstSender && firstSender !== playerId && !(bot && firstSender === ANY_BOT)) throw copied();
}

/** The player's next best run takes its place on each board. False if there is no such run. */
export function removeRun(store: Store, runId: string): Promise<boolean> {
  return replaceRun(store, runId, () => undefined);
}

/** Like removing, but it can be undone. False if there is no such run. */
export function setHidden(store: Store, runId: string, isHidden: boolean): Promise<boolean> {
  return replaceRun(
    store,
    runId,
    ({ hidden: _, ...run }) => isHidden ? { ...run, hidden: true } : run,
  );
}

function replaceRun(
  store: Store,
  runId: string,
  change: (run: Run) => Run | undefined,
): Promise<boolean> {
  return untilCommitted(async () => {
    const seen = await store.get(keys.run(runId));
    const run = seen.value;
    if (!run) return false;
    const { playerId, game, mode } = run;
    const [player, task, recent] = await store
      .getMany([keys.player(playerId), keys.unfinished(playerId), keys.recent(playerId)]);
    if (task.value) return finishTask(store, playerId).then(() => undefined);
    const boards = boardsFor({ ...run, hidden: undefined }, player.value);
    const bests = await store.getMany(boards.map((board) => keys.best(playerId, board.id)));
    const next = change(run);
    const swapped = (runs: RunSummary[]) =>
      runs.flatMap((each) => each.id !== runId ? each : next ? summarise(next) : []);
    const runs = swapped(await store.values(keys.played(playerId, game, mode)));
    const due = bestsOf(runs, player.value);
    const fingerprint = await fingerprintKey(run);
    const committed = await commitForPlayer(store, player, player.value, (commit) => {
      commit.check(seen).set(recent.key, swapped(recent.value ?? []));
      if (next) {
        commit.set(seen.key, next).set(playedKey(run), summarise(next));
      } else {
        commit.delete(seen.key).delete(playedKey(run));
        commit.set(keys.removed(runId), true, { expireIn: 2 * TICKET_LIFE_MS });
        addTo(commit, keys.bytes(), -bytesOf(run));
        if (fingerprint) commit.set(fingerprint, REMOVED);
      }
      if (run.date) writeDays(commit, playerId, game, runs);
      for (const [i, board] of boards.entries()) {
        const [old, best] = [bests[i].value, due.get(board.id)?.run];
        if (old?.id !== best?.id) {
          replaceBest(commit, board, old, best && asBest(best, player.value));
        }
      }
    });
    return committed || undefined;
  });
}

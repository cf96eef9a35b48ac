// Naming, moving, banning, merging and erasing a player can touch more keys than one commit holds.
// The commit that begins such a task marks it as unfinished, and the last one clears the mark.
// Anyone may carry on from what is in the database, so a task that was cut short is finished by the
// next start.

import { GAME_IDS } from "../game/registry.ts";
import { bestsOf, type Board, boardsFor } from "./boards.ts";
import { bytesOf } from "./capacity.ts";
import {
  asBest,
  commitForPlayer,
  fingerprintKey,
  playedKey,
  replaceBest,
  untilCommitted,
  writeDays,
  writePlayer,
} from "./commits.ts";
import { causeOf } from "./failures.ts";
import {
  type Best,
  keys,
  latestOf,
  type Player,
  type RunSummary,
  summarise,
  type Task,
} from "./records.ts";
import type { Commit, Entry, Store, Stored } from "./store.ts";
import { addTo } from "./tally.ts";

/** A best takes up to 76 of a commit's 1,000 mutations, and a run 15 KB of its 800. */
const BESTS_PER_COMMIT = 12;
const RUNS_PER_COMMIT = 100;
const RUN_BYTES_PER_COMMIT = 600_000;

/** Whether a player's earlier runs are now due to be listed. */
export function getsFirstName(before: Player | null, after: Player): boolean {
  return before?.name === "" && after.name !== "";
}

export async function finishAllTasks(store: Store): Promise<void> {
  for await (const { key } of store.scan(keys.unfinished())) {
    // One player's task must not keep the server from starting.
    await finishTask(store, String(key.at(-1))).catch((error) =>
      console.error(`The task of player ${String(key.at(-1))} is unfinished: ${causeOf(error)}`)
    );
  }
}

type Write = (commit: Commit) => void;

/** The next commit of a task. The last one also says what is left of the player. */
interface Step {
  write: Write;
  leaves?: Player | null;
}

export async function finishTask(store: Store, playerId: string): Promise<void> {
  // No run is added while a task is marked, so one reading serves for all its commits.
  let read: { under: string | null; runs: RunSummary[] } | undefined;
  let heir: string | undefined;
  const stepOf = async (task: Entry<Task>, player: Player | null): Promise<Step> => {
    if (task.value === "list") {
      if (read?.under !== task.versionstamp) {
        read = { under: task.versionstamp, runs: await store.values(keys.played(playerId)) };
      }
      return await nextListing(store, playerId, player, read.runs);
    }
    heir = player?.mergingInto;
    const write = await nextUnranking(store, playerId) ?? await nextRunsAway(store, playerId, heir);
    if (write) return { write };
    const leaves = task.value === "ban" ? player : whatErasingLeaves(player);
    return { write: (commit) => writeRecord(commit, playerId, []), leaves };
  };

  let finished = false;
  while (!finished) {
    finished = await untilCommitted(async () => {
      const [player, task] = await store
        .getMany([keys.player(playerId), keys.unfinished(playerId)]);
      if (!task.value) return true;
      const { write, leaves } = await stepOf(task, player.value);
      const isLast = leaves !== undefined;
      const next = isLast ? leaves : player.value;
      const committed = await commitForPlayer(store, player, next, (commit) => {
        write(commit);
        if (isLast) commit.delete(task.key);
      });
      return committed ? isLast : undefined;
    });
  }
  if (heir) await finishTask(store, heir);
}

/** Brings a player's bests into line with their runs, their name and what the host has decided. */
async function nextListing(
  store: Store,
  playerId: string,
  player: Player | null,
  runs: RunSummary[],
): Promise<Step> {
  const due = bestsOf(runs, player);
  const writes: Write[] = [];
  for await (const stored of store.scan(keys.best(playerId))) {
    const board = boardHolding(stored);
    const run = due.get(board.id)?.run;
    const best = run && asBest(run, player);
    due.delete(board.id);
    if (best?.id === stored.value.id && best.unlisted === stored.value.unlisted) continue;
    writes.push((commit) => replaceBest(commit, board, stored.value, best));
  }
  for (const { board, run } of due.values()) {
    writes.push((commit) => replaceBest(commit, board, null, asBest(run, player)));
  }
  const isLast = writes.length <= BESTS_PER_COMMIT;
  const write: Write = (commit) => {
    for (const write of writes.slice(0, BESTS_PER_COMMIT)) write(commit);
    if (isLast) writeRecord(commit, playerId, runs);
  };
  return isLast ? { write, leaves: player } : { write };
}

function writeRecord(commit: Commit, playerId: string, runs: RunSummary[]): void {
  if (runs.length > 0) commit.set(keys.recent(playerId), latestOf(runs));
  else commit.delete(keys.recent(playerId));
  for (const game of GAME_IDS) writeDays(commit, playerId, game, runs);
}

/** The bests go first, so that the boards are clean at once and no successor has to be found. */
async function nextUnranking(store: Store, playerId: string): Promise<Write | undefined> {
  const bests = await store.list(keys.best(playerId), { limit: BESTS_PER_COMMIT });
  if (bests.length === 0) return undefined;
  return (commit) => {
    for (const best of bests) replaceBest(commit, boardHolding(best), best.value, undefined);
  };
}

/** Hands some runs to an heir. With none, or one who is being erased, they are deleted. */
async function nextRunsAway(
  store: Store,
  playerId: string,
  heirId = "",
): Promise<Write | undefined> {
  const played = await store.list(keys.played(playerId), { limit: RUNS_PER_COMMIT });
  if (played.length === 0) return undefined;
  const [heir, heirsTask, ...found] = await store.getMany([
    keys.player(heirId),
    keys.unfinished(heirId),
    ...played.map(({ value }) => keys.run(value.id)),
  ]);
  let bytes = 0;
  const fitting = found.filter(({ value }) =>
    (bytes += value ? bytesOf(value) : 0) <= RUN_BYTES_PER_COMMIT
  );
  const runs = fitting.flatMap(({ value }) => value ?? []);
  // A bot's fingerprint names no player, and may stand for other bots' runs too, so it stays.
  const fingerprints = await Promise.all(runs.map((run) => !run.bot && fingerprintKey(run)));
  const inherits = heir.value && heirsTask.value !== "erase" && heirsTask.value !== "ban";
  return (commit) => {
    for (const { key } of played.slice(0, fitting.length)) commit.delete(key);
    if (inherits) {
      writePlayer(commit, heir, heir.value);
      commit.set(heirsTask.key, heirsTask.value ?? "list");
    }
    for (const [i, run] of runs.entries()) {
      const fingerprint = fingerprints[i];
      if (inherits) {
        const moved = { ...run, playerId: heirId };
        commit.set(keys.run(run.id), moved).set(playedKey(moved), summarise(moved));
        if (fingerprint) commit.set(fingerprint, heirId);
      } else {
        addTo(commit.delete(keys.run(run.id)), keys.bytes(), -bytesOf(run));
        if (fingerprint) commit.delete(fingerprint);
      }
    }
  };
}

function boardHolding({ key, value }: Stored<Best>): Board {
  return boardsFor(value).find(({ id }) => id === key.at(-1))!;
}

/** Of a banned player, the id and the ban stay. */
function whatErasingLeaves(player: Player | null): Player | null {
  return player?.banned ? { id: player.id, name: "", banned: true } : null;
}

// Naming, banning and erasing a player can touch more keys than one commit holds. The commit that
// begins such a task marks it as unfinished, and the last one clears the mark. Anyone may carry on
// from what is in the database, so a task that was cut short is finished by the next start.

import { GAME_IDS } from "../game/registry.ts";
import { Problem } from "../protocol/problem.ts";
import { type Board, boardsFor } from "./boards.ts";
import { bytesOf } from "./capacity.ts";
import {
  asBest,
  commitForPlayer,
  fingerprintKey,
  playedKey,
  replaceBest,
  untilCommitted,
} from "./commits.ts";
import { type Best, keys, type Player } from "./records.ts";
import type { Commit, Entry, Store, Stored } from "./store.ts";
import { addTo } from "./tally.ts";

/** A best takes up to 76 mutations and a run takes 3, of the 1,000 that a commit may have. */
const BESTS_PER_COMMIT = 12;
const RUNS_PER_COMMIT = 100;

/** Whether a player's earlier runs are now due to be listed. */
export function getsFirstName(before: Player | null, after: Player): boolean {
  return before?.name === "" && after.name !== "";
}

export async function finishAllTasks(store: Store): Promise<void> {
  for await (const { key } of store.scan(keys.unfinished())) {
    // A task on runs from a later release must wait for that release, and not stop this one.
    await finishTask(store, String(key.at(-1))).catch((error) => {
      if (!(error instanceof Problem) || error.code !== "old-rules") throw error;
    });
  }
}

export async function finishTask(store: Store, playerId: string): Promise<void> {
  let finished = false;
  while (!finished) {
    finished = await untilCommitted(async () => {
      const [player, task] = await store
        .getMany([keys.player(playerId), keys.unfinished(playerId)]);
      if (!task.value) return true;
      const batch = task.value === "list"
        ? await nextListing(store, playerId, player.value)
        : await nextRemoval(store, playerId);
      if (batch) {
        return await commitForPlayer(store, player, player.value, batch) ? false : undefined;
      }
      const committed = await commitForPlayer(
        store,
        player,
        task.value === "erase" ? whatErasingLeaves(player) : player.value,
        (commit) => {
          commit.delete(task.key);
          if (task.value === "list") return;
          commit.delete(keys.recent(playerId));
          for (const game of GAME_IDS) commit.delete(keys.days(playerId, game));
        },
      );
      return committed || undefined;
    });
  }
}

type Batch = (commit: Commit) => void;

async function nextListing(
  store: Store,
  playerId: string,
  player: Player | null,
): Promise<Batch | undefined> {
  const unlisted: Stored<Best>[] = [];
  for await (const best of store.scan(keys.best(playerId))) {
    if (best.value.unlisted) unlisted.push(best);
    if (unlisted.length === BESTS_PER_COMMIT) break;
  }
  if (unlisted.length === 0 || !player?.name) return undefined;
  return (commit) => {
    for (const best of unlisted) {
      replaceBest(commit, boardHolding(best), best.value, asBest(best.value, player));
    }
  };
}

/** The bests go first, so that the boards are clean at once and no successor has to be found. */
async function nextRemoval(store: Store, playerId: string): Promise<Batch | undefined> {
  const bests = await store.list(keys.best(playerId), { limit: BESTS_PER_COMMIT });
  if (bests.length > 0) {
    return (commit) => {
      for (const best of bests) replaceBest(commit, boardHolding(best), best.value, undefined);
    };
  }
  const played = await store.list(keys.played(playerId), { limit: RUNS_PER_COMMIT });
  if (played.length === 0) return undefined;
  const runs = await store.getMany(played.map(({ value }) => keys.run(value.id)));
  const fingerprints = await Promise.all(runs.map(({ value }) => value && fingerprintKey(value)));
  return (commit) => {
    for (const { value } of played) commit.delete(keys.run(value.id)).delete(playedKey(value));
    const bytes = runs.reduce((sum, { value }) => sum + (value ? bytesOf(value) : 0), 0);
    addTo(commit, keys.bytes(), -bytes);
    for (const key of fingerprints) if (key) commit.delete(key);
  };
}

function boardHolding({ key, value }: Stored<Best>): Board {
  return boardsFor(value).find(({ id }) => id === key.at(-1))!;
}

/** Of a banned player, the id and the ban stay. */
function whatErasingLeaves({ value: player }: Entry<Player>): Player | null {
  return player?.banned ? { id: player.id, name: "", banned: true } : null;
}

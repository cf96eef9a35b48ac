// A player is whoever holds a cookie. The database knows only its hash, so neither a backup nor a
// ticket lets anyone act as them.

import { digest, randomHex } from "./digest.ts";
import { commitForPlayer, refuseIfBanned, removeRun, untilCommitted } from "./run-commits.ts";
import { cleanName, tagOf } from "./names.ts";
import { keys, type Player, type Run, type RunSummary } from "./records.ts";
import { type PublicRun, publish } from "./runs.ts";
import type { Store } from "./store.ts";

export const PLAYER_ID_PATTERN = /^[0-9a-f]{32}$/;

export function newToken(): string {
  return randomHex(24);
}

export function playerIdOf(token: string): Promise<string> {
  return digest(`player ${token}`);
}

export async function findPlayer(store: Store, id: string): Promise<Player | null> {
  return (await store.get<Player>(keys.player(id))).value;
}

export async function* runsOf(store: Store, playerId: string): AsyncGenerator<Run> {
  for await (const { value: summary } of store.scan<RunSummary>(keys.played(playerId))) {
    const { value: run } = await store.get<Run>(keys.run(summary.id));
    if (run) yield run;
  }
}

export interface PlayerData {
  playerId: string | null;
  name: string | null;
  tag: string | null;
  banned: boolean;
  runs: PublicRun[];
}

/** Everything stored about a player. Their entries on the boards are their best runs. */
export async function playerData(store: Store, id: string | undefined): Promise<PlayerData> {
  const player = id && await findPlayer(store, id);
  if (!player) return { playerId: null, name: null, tag: null, banned: false, runs: [] };
  const runs = await Array.fromAsync(runsOf(store, id), (run) => publish(run, player.name));
  runs.sort((a, b) => a.at.localeCompare(b.at));
  return { playerId: id, name: player.name, tag: tagOf(id), banned: !!player.banned, runs };
}

export async function updatePlayer(
  store: Store,
  id: string,
  change: (player: Player | null) => Player | null,
): Promise<void> {
  await untilCommitted(async () => {
    const seen = await store.get<Player>(keys.player(id));
    return await commitForPlayer(store, seen, change(seen.value)) || undefined;
  });
}

export async function renamePlayer(store: Store, id: string, typed: string): Promise<string> {
  const name = cleanName(typed);
  await updatePlayer(store, id, (player) => {
    refuseIfBanned(player);
    return { id, name };
  });
  return name;
}

/** Of a banned player, the id and the ban stay. */
export async function erasePlayer(store: Store, id: string): Promise<void> {
  await untilCommitted(async () => {
    await removeRunsOf(store, id);
    const seen = await store.get<Player>(keys.player(id));
    // A run may have arrived meanwhile.
    if ((await store.list({ prefix: keys.played(id) }, 1)).length > 0) return undefined;
    const rest = seen.value?.banned ? { id, name: "", banned: true } : null;
    return await commitForPlayer(store, seen, rest) || undefined;
  });
}

/** Refuses the player's writes from now on, and removes their runs. Answers with how many. */
export async function banPlayer(store: Store, id: string): Promise<number> {
  await updatePlayer(store, id, (player) => ({ id, name: player?.name ?? "", banned: true }));
  return await removeRunsOf(store, id);
}

async function removeRunsOf(store: Store, id: string): Promise<number> {
  const runs = await store.values<RunSummary>(keys.played(id));
  const onBoards = new Set((await store.values<RunSummary>(keys.best(id))).map((run) => run.id));
  // The best go last, or each removal would search for a successor.
  runs.sort((a, b) => Number(onBoards.has(a.id)) - Number(onBoards.has(b.id)));
  for (const run of runs) await removeRun(store, run.id);
  return runs.length;
}

// A player is whoever holds one of their cookies. The database knows only its hash, so neither a
// backup nor a ticket lets anyone act as them.

import { Problem } from "../protocol/problem.ts";
import { type PayForStorage, PLAYER_BYTES } from "./capacity.ts";
import { commitForPlayer, refuseIfBanned, untilCommitted, withName } from "./commits.ts";
import { digest, randomHex } from "./digest.ts";
import { cleanName, plainName } from "./names.ts";
import { finishTask, getsFirstName } from "./player-tasks.ts";
import { keys, type Player, type Task } from "./records.ts";
import type { Store } from "./store.ts";

export const PLAYER_ID_PATTERN = /^[0-9a-f]{32}$/;

export function newToken(): string {
  return randomHex(24);
}

/** The id of the device, which is also that of its player until it is linked or cut off. */
export function playerIdOf(token: string): Promise<string> {
  return digest(`player ${token}`);
}

export async function findPlayer(store: Store, id: string): Promise<Player | null> {
  return (await store.get(keys.player(id))).value;
}

/** Changes a player's record, sees through whatever task that calls for, and answers with it. */
export async function updatePlayer(
  store: Store,
  id: string,
  change: (player: Player | null) => Player | null,
  task?: Task,
): Promise<Player | null> {
  return await untilCommitted(async () => {
    const [seen, unfinished] = await store.getMany([keys.player(id), keys.unfinished(id)]);
    if (unfinished.value) {
      await finishTask(store, id);
      return undefined;
    }
    const next = change(seen.value);
    if (!seen.value && !next) return null;
    const due = task ?? (next && getsFirstName(seen.value, next) ? "list" : undefined);
    const committed = await commitForPlayer(store, seen, next, (commit) => {
      if (due) commit.set(unfinished.key, due);
    });
    if (!committed) return undefined;
    if (due) await finishTask(store, id);
    return next;
  });
}

/** With `onlyFirst`, a name that the player already has is kept. Answers with the one they have. */
export async function renamePlayer(
  store: Store,
  id: string,
  typed: string,
  { onlyFirst, pay, at = Date.now() }: { onlyFirst?: boolean; pay?: PayForStorage; at?: number } =
    {},
): Promise<string> {
  const name = cleanName(typed);
  if (pay && !await findPlayer(store, id)) await pay(PLAYER_BYTES);
  const renamed = await updatePlayer(store, id, (player) => {
    refuseIfBanned(player);
    if (onlyFirst && player?.name) return player;
    if (wasTakenAway(player, name)) {
      throw new Problem(
        "bad-name",
        "Whoever runs the site has taken that name away. Choose another.",
      );
    }
    return withName(player ?? { id, name: "" }, name, at);
  });
  return renamed!.name;
}

export function wasTakenAway(player: Player | null, name: string): boolean {
  const gist = (name: string) => plainName(name).replace(/\p{P}/gu, "");
  return !!player?.resetNames?.some((taken) => gist(taken) === gist(name));
}

export async function erasePlayer(store: Store, id: string): Promise<void> {
  await updatePlayer(store, id, (player) => player, "erase");
}

/** Refuses the player's writes from now on, and removes their runs. Answers with how many. */
export async function banPlayer(store: Store, id: string): Promise<number> {
  const runs = await store.values(keys.played(id));
  await updatePlayer(
    store,
    id,
    (player) => ({ id, name: "", ...player, banned: true }),
    "ban",
  );
  return runs.length;
}

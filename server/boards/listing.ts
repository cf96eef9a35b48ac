// Keeps a player's places on the boards in line with their name and with what the admin has decided.

import { playerSubject, writePlayer } from "../identity/player.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { type Job, type Pass, pass, startJob } from "../store/jobs.ts";
import type { Key, Stored } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { asBest, boardHolding, rankRuns, replaceBest } from "./bests.ts";
import { boardsFor } from "./boards.ts";
import { type Best, boardKeys, playedKey } from "./records.ts";

/** Writes a player's record, and relists their runs if those belong on other boards. */
export async function changePlayer(tx: Transaction, next: Player): Promise<void> {
  const old = await tx.get(playerKeys.player(next.id));
  await writePlayer(tx, next.id, next);
  const statusOf = ({ name, banned, bot }: Player) => [!name, !banned, !bot].join();
  if (old && statusOf(old) !== statusOf(next)) startJob(tx, LIST_RUNS, { playerId: next.id });
}

/** Reads a player and writes them back, as every commit that changes their runs or bests must. */
export async function holdPlayer(tx: Transaction, id: string): Promise<Player> {
  const player = await tx.get(playerKeys.player(id));
  if (!player) throw new Error(`Player ${id} is missing.`);
  tx.set(playerKeys.player(id), player);
  return player;
}

/** A pass over some of a player's runs or bests. */
export function playerPass<Value>(
  playerId: string,
  prefix: Key<Value>,
  apply: (tx: Transaction, batch: Stored<Value>[], player: Player) => Promise<unknown> | void,
): Pass {
  return pass(prefix, async (tx, batch) => {
    await apply(tx, batch, await holdPlayer(tx, playerId));
  });
}

/** Relists a player: corrects their stored bests, and then ranks every run again. */
export const LIST_RUNS: Job<{ playerId: string }> = {
  name: "list",
  subjectOf: ({ playerId }) => playerSubject(playerId),
  passes: ({ playerId }) => [
    playerPass(playerId, boardKeys.best(playerId), correctBests),
    playerPass(
      playerId,
      boardKeys.played(playerId),
      (tx, batch, player) => rankRuns(tx, player, batch.map(({ value }) => value)),
    ),
  ],
};

async function correctBests(tx: Transaction, batch: Stored<Best>[], player: Player): Promise<void> {
  const runs = await tx
    .getUnder(playerKeys.player(player.id), batch.map(({ value }) => playedKey(value)));
  for (const [i, stored] of batch.entries()) {
    const [board, run] = [boardHolding(stored), runs[i]];
    const belongs = run && boardsFor(run, player).some(({ id }) => id === board.id);
    const best = belongs ? asBest(run, player) : undefined;
    if (!best || best.unlisted !== stored.value.unlisted) {
      replaceBest(tx, board, stored.value, best);
    }
  }
}

import type { Database } from "../store/database.ts";
import { digest } from "../store/digest.ts";
import { waitForJobs } from "../store/jobs.ts";
import type { Key } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { plainName, tagOf } from "./names.ts";
import { type Player, playerKeys } from "./records.ts";

export const PLAYER_ID_PATTERN = /^[0-9a-f]{32}$/;

/** A device's id is also that of its player, until it is linked or cut off. */
export function deviceIdOf(token: string): string {
  return digest(`player ${token}`);
}

export async function playerOfDevice(store: Database, deviceId: string): Promise<string> {
  return (await store.get(playerKeys.device(deviceId))).value ?? deviceId;
}

export function setPlayerOfDevice(tx: Transaction, deviceId: string, playerId: string): void {
  tx.set(playerKeys.device(deviceId), playerId);
  tx.set(playerKeys.relinked(), true);
}

export function erasureKey(playerId: string): Key<number> {
  return playerKeys.erased(digest(`erased ${playerId}`));
}

/** Whether a player has erased their data since some time. By default, whether they ever have. */
export async function hasErasedSince(store: Database, playerId: string, at = 0): Promise<boolean> {
  return at <= ((await store.get(erasureKey(playerId))).value ?? -1);
}

export async function findPlayer(store: Database, id: string): Promise<Player | null> {
  return (await store.get(playerKeys.player(id))).value;
}

/** A player's current id: their own, or that of the player they were merged into. */
export async function currentIdOf(store: Database, id: string): Promise<string> {
  return (await store.get(playerKeys.heir(id))).value ?? id;
}

export function recordHeir(tx: Transaction, id: string, heirId: string): void {
  tx.set(playerKeys.heir(id), heirId);
  tx.set(playerKeys.merged(heirId, id), true);
}

export function playerSubject(id: string): string {
  return `player ${id}`;
}

/** Reads a player in order to change them, and makes `tx` wait for their unfinished jobs. */
export async function playerAfterJobs(tx: Transaction, id: string): Promise<Player | null> {
  const [player] = await Promise.all([
    tx.get(playerKeys.player(id)),
    waitForJobs(tx, playerSubject(id)),
  ]);
  if (player?.mergingInto) await waitForJobs(tx, playerSubject(player.mergingInto));
  return player;
}

/** Writes a player's record and its indexes. `changePlayer` also keeps the boards in line with it. */
export async function writePlayer(tx: Transaction, id: string, next: Player | null): Promise<void> {
  const key = playerKeys.player(id);
  const old = await tx.get(key);
  if (old?.name && old.name !== next?.name) tx.set(playerKeys.renamed(), true);
  if (old?.namedAt !== next?.namedAt) {
    if (old?.namedAt) tx.delete(playerKeys.named(old.namedAt, id));
    if (next?.namedAt) tx.set(playerKeys.named(next.namedAt, id), true);
  }
  if (next) tx.set(key, next);
  else tx.delete(key);
}

export function newPlayer(id: string): Player {
  return { id, name: "" };
}

export function withName(player: Player, name: string, at: number): Player {
  return name === player.name ? player : { ...player, name, namedAt: at };
}

export function wasTakenAway(player: Player | null, name: string): boolean {
  const gist = (name: string) => plainName(name).replace(/\p{P}/gu, "");
  return !!player?.resetNames?.some((taken) => gist(taken) === gist(name));
}

/** What a player is called once the admin has taken their name away. */
export function standInName({ id }: Player): string {
  return `Player ${tagOf(id)}`;
}

// What the database holds of players' work. See protocol/work-items.ts.

import * as v from "valibot";
import { partsOf, taskOfItem } from "../../protocol/work-items.ts";
import { ItemIdField } from "../../protocol/work.ts";
import { digest, randomHex } from "../store/digest.ts";
import { DERIVED, FACT, keyKind, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import { nextSerial } from "../store/news.ts";
import { MomentField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";

/** A deleted item has the value null, so that a device which still has it does not send it again. */
export const StoredItem = v.object({ id: ItemIdField, value: v.unknown(), at: MomentField });
export type StoredItem = v.InferOutput<typeof StoredItem>;

/** Items can be large, so a walk reads only this many at a time. */
export const ITEMS_AT_ONCE = 100;

export interface WorkHead {
  stamp: string;
  bytes: number;
}

function weightOf(item: StoredItem | null): number {
  return item ? 200 + JSON.stringify(item.value).length : 0;
}

export const workKeys = {
  item: keyKind<StoredItem, [playerId: string, id: string]>("work", weightOf, FACT),
  /** Every commit that changes a player's items writes this too. See `getUnder`. */
  head: keyKind<WorkHead, [playerId: string]>("work-head", UNCHARGED, DERIVED),
  /** What has changed in the progress of a room's pupils, and how many such lines there have been. */
  news: keyKind<ProgressNews, [code: string, at: number, serial: number]>(
    "class-news",
    UNCHARGED,
    TRANSIENT,
  ),
  count: keyKind<Deno.KvU64, [code: string]>("class-pulse", UNCHARGED, TRANSIENT),
};

/** It has a hash in place of the player's id, which must not outlast an erasure. */
export interface ProgressNews {
  pupil: string;
  task: string;
}

export function pupilHash(playerId: string): string {
  return digest(`pupil ${playerId}`).slice(0, 16);
}

/** Tells whoever is watching a class. It is apart from the room's news, which wakes every member's page. */
export function announceProgress(
  tx: Transaction,
  code: string,
  playerId: string,
  task: string,
): void {
  tx.add(workKeys.count(code), 1);
  tx.set(workKeys.news(code, tx.now, nextSerial()), { pupil: pupilHash(playerId), task });
}

export function readItems(
  tx: Transaction,
  playerId: string,
  ids: string[],
): Promise<(StoredItem | null)[]> {
  return tx.getUnder(workKeys.head(playerId), ids.map((id) => workKeys.item(playerId, id)));
}

/** The one way to write items. Returns the player's new head, and by how much their work has grown. */
export async function writeItems(
  tx: Transaction,
  playerId: string,
  written: StoredItem[],
): Promise<WorkHead & { growth: number }> {
  const items = [...new Map(written.map((item) => [item.id, item])).values()];
  const [head, old] = await Promise.all([
    tx.get(workKeys.head(playerId)),
    readItems(tx, playerId, items.map(({ id }) => id)),
  ]);
  let growth = 0;
  for (const [i, item] of items.entries()) {
    // Every device thins versions out in the same way, so a deleted one needs no record.
    const isGone = item.value === null && partsOf(item.id).kind === "version";
    if (isGone) tx.delete(workKeys.item(playerId, item.id));
    else tx.set(workKeys.item(playerId, item.id), item);
    const set = partsOf(item.id).kind === "progress" && taskOfItem(item.id);
    if (set) announceProgress(tx, set.code, playerId, set.task);
    growth += weightOf(isGone ? null : item) - weightOf(old[i]);
  }
  const next = { stamp: randomHex(8), bytes: (head?.bytes ?? 0) + growth };
  tx.set(workKeys.head(playerId), next);
  return { ...next, growth };
}

// What becomes of a player's work in a merge, an erasure and a restore.

import { blend, isSame, spareOf } from "../../protocol/work-items.ts";
import { runKeys } from "../runs/records.ts";
import { deleting, type Pass, pass } from "../store/jobs.ts";
import type { Transaction } from "../store/transaction.ts";
import { readItems, type StoredItem, workKeys, writeItems } from "./records.ts";

/** Gives a player these items. Where they have another value of one, the later stands and the earlier is kept beside it. */
export async function addItems(
  tx: Transaction,
  playerId: string,
  items: StoredItem[],
  { keepsEarlier = true } = {},
): Promise<void> {
  const own = await readItems(tx, playerId, items.map(({ id }) => id));
  const added = items.flatMap((item, i) => {
    const old = own[i];
    if (!old) return item;
    if (isSame(old.value, item.value) || (item.at <= old.at && !keepsEarlier)) return [];
    const [earlier, later] = item.at > old.at ? [old, item] : [item, old];
    const spare = spareOf(earlier.id, earlier.value, earlier.at);
    const standing = { ...later, value: blend(later.id, later.value, earlier.value) };
    return spare ? [standing, { id: spare[0], value: spare[1], at: earlier.at }] : standing;
  });
  if (added.length > 0) await writeItems(tx, playerId, added);
}

/** The limit on a player's work is not applied, since a merge must lose nothing. */
export function mergingWork(from: string, to: string): Pass[] {
  return [
    pass(workKeys.item(from), async (tx, items) => {
      for (const { key } of items) tx.delete(key);
      await addItems(tx, to, items.map(({ value }) => value));
      tx.set(runKeys.moved(), true);
    }),
  ];
}

export function erasingWork(playerId: string): Pass[] {
  return [deleting(workKeys.item(playerId))];
}

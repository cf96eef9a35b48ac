// Takes a browser's changes to its player's work, and tells it of everyone else's. A change names the
// revision that it replaces. One that names another is left unmade, and the browser keeps both.

import { malformed, Problem } from "../../protocol/problem.ts";
import { isSame, WORK_LIMITS } from "../../protocol/work-items.ts";
import {
  isValueOf,
  type WorkAnswer,
  type WorkItem,
  type WorkRequest,
} from "../../protocol/work.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { newPlayer, writePlayer } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import type { Database } from "../store/database.ts";
import { digest } from "../store/digest.ts";
import { compressedBytes } from "../store/packing.ts";
import type { Store } from "../store/store.ts";
import { ITEMS_AT_ONCE, readItems, type StoredItem, workKeys, writeItems } from "./records.ts";

/** What one value of the database holds, with room for the item's other fields. */
const MAX_PACKED_BYTES = 63_000;

/** A revision follows from the value alone, so it means the same after a merge or a restore. */
function shown({ id, value, at }: StoredItem): WorkItem {
  return { id, value, at, revision: digest(JSON.stringify(value)).slice(0, 16) };
}

export function allItemsOf(store: Database, playerId: string): Promise<WorkItem[]> {
  return Array.fromAsync(
    store.scan(workKeys.item(playerId), undefined, ITEMS_AT_ONCE),
    ({ value }) => shown(value),
  );
}

/** `payForAll` is told how many items were read, when the browser has to be sent them all. */
export async function syncWork(
  store: Store,
  caller: Caller,
  asked: WorkRequest,
  payForAll: (items: number) => void,
): Promise<WorkAnswer> {
  const { playerId } = caller;
  const { changes } = asked;
  if (asked.playerId !== playerId) {
    throw new Problem("other-player", "That work is another player's. Reload the page.");
  }
  for (const [i, { id, value }] of changes.entries()) {
    if (isValueOf(id, value) && compressedBytes(value) <= MAX_PACKED_BYTES) continue;
    throw malformed(`changes.${i}.value`, {
      expected:
        `a value of its kind, of at most ${WORK_LIMITS.itemLength} characters and ${MAX_PACKED_BYTES} bytes when compressed`,
    });
  }
  // Work is private, so a ban does not stop it.
  const answer = await store.transact(asPlayer(caller, { evenIfBanned: true }), async (tx) => {
    const [[head, player], stored] = await Promise.all([
      tx.getMany([workKeys.head(playerId), playerKeys.player(playerId)]),
      readItems(tx, playerId, changes.map(({ id }) => id)),
    ]);
    const items = changes.map(({ id, value, replaces }, i): StoredItem => {
      const old = stored[i];
      const stands = old &&
        (isSame(old.value, value) || (old.value !== null && shown(old).revision !== replaces));
      return stands ? old : { id, value, at: Math.max(tx.now, (old?.at ?? 0) + 1) };
    });
    const made = items.filter((item, i) => item !== stored[i]);
    const before = head?.stamp ?? "";
    const answer = { stamp: before, isWhole: asked.stamp !== before, items: items.map(shown) };
    if (made.length === 0) return answer;
    const { stamp, bytes, growth } = await writeItems(tx, playerId, made);
    if (growth > 0 && bytes > WORK_LIMITS.playerBytes) {
      const detail = `The server keeps ${
        WORK_LIMITS.playerBytes / 1e6
      } MB of your work, and that is full. Delete some drafts or versions.`;
      throw new Problem("work-limit", detail);
    }
    if (!player) await writePlayer(tx, playerId, newPlayer(playerId));
    return { ...answer, stamp };
  });
  if (!answer.isWhole) return answer;
  const items = await allItemsOf(store, playerId);
  payForAll(items.length);
  return { ...answer, items };
}

import { tendRounds } from "../rooms/live/settling.ts";
import { roomKeys } from "../rooms/records.ts";
import { settle } from "../rooms/results/finals.ts";
import { causeOf } from "../store/failures.ts";
import type { Stored } from "../store/keys.ts";
import { deleteOldNews } from "../store/news.ts";
import { storeKeys } from "../store/records.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import { workKeys } from "../work/records.ts";

/** Does the clean-up that is due. A part that fails is logged, and holds up no other. */
export async function sweep(store: Store, report = console.error): Promise<void> {
  for (const part of [() => store.finishAllJobs(report), deleteExpired, tendRounds, tendRooms]) {
    await part(store).catch((error) => report(`The sweep was cut short: ${causeOf(error)}`));
  }
}

/** Old news shows which rooms have been in use, and so may have results to store. */
async function tendRooms(store: Store): Promise<void> {
  for (const code of await deleteOldNews(store, roomKeys.news())) await settle(store, code);
  // Anyone can name a room in their work, so a count goes with its last line.
  for (const code of await deleteOldNews(store, workKeys.news())) {
    const [left] = await store.list(workKeys.news(code), { limit: 1 });
    if (!left) await store.transact(AS_SERVER, (tx) => tx.delete(workKeys.count(code)));
  }
}

async function deleteExpired(store: Store): Promise<void> {
  const due: Stored<Deno.KvKey>[] = [];
  for await (const entry of store.scan(storeKeys.expiry())) {
    if (Number(entry.key[1]) > store.now()) break;
    due.push(entry);
  }
  await store.transactInBatches(AS_SERVER, due, (tx, batch) => {
    for (const { key, value: expired } of batch) {
      tx.delete(key);
      tx.delete(expired);
    }
  });
}

import { storeKeys } from "./records.ts";
import { AS_SERVER, type Store } from "./store.ts";

const REPROBE_MS = 2000;
/** A smaller write could fit into room that the file already has. */
const PROBE_BYTES = 60_000;

/** Makes a check that throws unless the database can be read and written. */
export function healthCheck(store: Store): () => Promise<void> {
  let probed = { at: -Infinity, outcome: Promise.resolve() };
  const probe = async () => {
    await store.transact(AS_SERVER, (tx) => tx.set(storeKeys.probe(), new Uint8Array(PROBE_BYTES)));
    await store.transact(AS_SERVER, (tx) => tx.delete(storeKeys.probe()));
  };
  return async () => {
    await store.get(storeKeys.format());
    await store.refuseIfFull();
    // No test write to a remote database: it charges for writes, and has no disk of ours to fill.
    if (store.isRemote) return;
    const now = store.now();
    if (Math.abs(now - probed.at) >= REPROBE_MS) probed = { at: now, outcome: probe() };
    await probed.outcome;
  };
}

import { Keyring } from "../runs/keyring.ts";
import type { Store } from "../store/store.ts";
import { DailyRules } from "./dailies.ts";
import { PageCache } from "./page-cache.ts";

/** The store, and a process's caches of it. There is one for each process. */
export interface Arcade {
  store: Store;
  /** The time, in ms since 1970. */
  now(): number;
  keyring: Keyring;
  cache: PageCache;
  dailyRules: DailyRules;
}

export function createArcade(store: Store): Arcade {
  return {
    store,
    now: store.now,
    keyring: new Keyring(store),
    cache: new PageCache(store),
    dailyRules: new DailyRules(store),
  };
}

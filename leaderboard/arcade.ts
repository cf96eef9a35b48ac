import { Capacity } from "./capacity.ts";
import { connect, isFile, isRemote, openLater } from "./connection.ts";
import { DailyRules } from "./dailies.ts";
import { causeOf } from "./failures.ts";
import { Keyring } from "./keyring.ts";
import { PageCache } from "./page-cache.ts";
import { steadyClock } from "./steady-clock.ts";
import { Store, type StoreKind } from "./store.ts";

/** What the leaderboard's functions need from the world. One for each process. */
export interface Arcade {
  store: Store;
  /** The time, in ms since 1970. */
  now(): number;
  keyring: Keyring;
  cache: PageCache;
  capacity: Capacity;
  dailyRules: DailyRules;
}

export interface ArcadeOptions {
  /** The host's ceiling for the database. */
  maxBytes?: number;
  /** Whether to check all of a file for corruption first. */
  thorough?: boolean;
  /** With this, a remote database that is down is reported here and tried again, and is no error. */
  onOutage?(cause: string): void;
}

export function createArcade(store: Store, now = steadyClock(), maxBytes?: number): Arcade {
  const keyring = new Keyring(store, now);
  const capacity = new Capacity(store, now, maxBytes);
  return {
    store,
    now,
    keyring,
    capacity,
    dailyRules: new DailyRules(store, now),
    cache: new PageCache(store, now),
  };
}

/** `path` is undefined for the database that Deno Deploy assigns. Throws one line with the cause. */
export async function openArcade(
  path: string | undefined,
  { maxBytes, thorough, onOutage }: ArcadeOptions = {},
): Promise<Arcade> {
  const kind: StoreKind = isRemote(path) ? "remote" : isFile(path) ? "file" : "memory";
  try {
    const kv = onOutage && kind === "remote"
      ? await openLater(path, onOutage)
      : await connect(path, { kind, thorough });
    return createArcade(new Store(kv, { kind }), steadyClock(), maxBytes);
  } catch (error) {
    const cause = causeOf(error).split("\n")[0];
    throw new Error(`Cannot use KV_PATH ${path ?? "(the app's database)"}: ${cause}`);
  }
}

import { Cache } from "./cache.ts";
import { Keyring } from "./keyring.ts";
import { NewerFormat, prepareDatabase } from "./migrations.ts";
import { finishAllTasks } from "./player-tasks.ts";
import { messageOf, Problem } from "../protocol/problem.ts";
import { Store } from "./store.ts";

/** What the leaderboard's functions need from the world. One for each process. */
export interface Arcade {
  store: Store;
  /** The time, in ms since 1970. */
  now(): number;
  keyring: Keyring;
  cache: Cache;
}

export function createArcade(store: Store, now: () => number = Date.now): Arcade {
  return { store, now, keyring: new Keyring(store, now), cache: new Cache(store) };
}

/** `path` is undefined for the database that Deno Deploy assigns. */
export function isFile(path: string | undefined): path is string {
  return path !== undefined && path !== ":memory:" && !/^https?:\/\//.test(path);
}

/** Throws one line that names the cause. A remote database may be down now and come up later. */
export async function openArcade(path: string | undefined): Promise<Arcade> {
  try {
    const folder = isFile(path) && path.match(/^(.+)[\\/]/)?.[1];
    if (folder) await Deno.mkdir(folder, { recursive: true });
    const store = new Store(await Deno.openKv(path), isFile(path));
    await prepareDatabase(store).then(() => finishAllTasks(store)).catch((error) => {
      if (error instanceof NewerFormat || isFile(path)) throw error;
    });
    // A read-only file opens happily, and would fail only at the first score.
    if (isFile(path)) await store.commit((commit) => commit.delete(["probe"]));
    return createArcade(store);
  } catch (error) {
    const cause = messageOf(error instanceof Problem ? error.cause : error).split("\n")[0];
    throw new Error(`Cannot use KV_PATH ${path ?? "(the app's database)"}: ${cause}`);
  }
}

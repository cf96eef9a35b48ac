// Brings a database to this release's format, on start and by itself.
//
// The format is raised first, so that no earlier release opens a half-changed database. A mark then
// says how far the work has got, and every batch checks and moves it in the commit that it writes.
// So each batch is applied exactly once, whether a process is killed or several are at work.

import { randomHex } from "./digest.ts";
import { type DayRanges, withDate } from "./days.ts";
import { keys, type Migration } from "./records.ts";
import { after, type Commit, type Entry, type Store } from "./store.ts";

export const DATABASE_FORMAT = 2;

const BATCH = 500;

interface Batch {
  write(commit: Commit): void;
  /** The last key read, if there may be more to do. */
  last?: Deno.KvKey;
}

/** Each step, under the format that it leads to, prepares the batch that follows a key. */
const STEPS: Record<number, (store: Store, last?: Deno.KvKey) => Promise<Batch>> = {
  2: recordDailyDates,
};

export class NewerFormat extends Error {
  constructor(found: unknown) {
    super(
      `the database has format ${found}, and this release reads up to ${DATABASE_FORMAT}. ` +
        "It was left untouched; run a newer release.",
    );
  }
}

/** Sets up an empty database or migrates an older one, and answers with its secrets. */
export async function prepareDatabase(store: Store): Promise<string[]> {
  while (true) {
    const [format, migration, secrets] = await store
      .getMany([keys.format(), keys.migration(), keys.secrets()]);
    const found = format.value;
    if (found === null) {
      await store.commit((commit) =>
        commit.check(format).set(format.key, DATABASE_FORMAT).set(secrets.key, [randomHex(32)])
      );
    } else if (found !== DATABASE_FORMAT) {
      if (!STEPS[found + 1]) throw new NewerFormat(found);
      await store.commit((commit) =>
        commit.check(format, migration).set(format.key, DATABASE_FORMAT)
          .set(migration.key, migration.value ?? { to: found + 1 })
      );
    } else if (migration.value) {
      await migrateBatch(store, migration, migration.value);
    } else if (secrets.value) {
      return secrets.value;
    } else {
      throw new Error("the database has lost its signing secret. Restore a backup into a new one.");
    }
  }
}

async function migrateBatch(store: Store, mark: Entry<Migration>, at: Migration): Promise<void> {
  const { write, last } = await STEPS[at.to](store, at.after);
  await store.commit((commit) => {
    write(commit.check(mark));
    if (last) commit.set(mark.key, { to: at.to, after: last });
    else if (at.to < DATABASE_FORMAT) commit.set(mark.key, { to: at.to + 1 });
    else commit.delete(mark.key);
  });
}

/** Format 2 keeps the dates of each player's dailies, which format 1 worked out from their runs. */
async function recordDailyDates(store: Store, last?: Deno.KvKey): Promise<Batch> {
  const runs = await store.list(keys.played(), { limit: BATCH, start: last && after(last) });
  const dailies = runs.map(({ value }) => value).filter((run) => run.date);
  const groups = [...Map.groupBy(dailies, (run) => `${run.playerId} ${run.game}`).values()];
  const known = await store.getMany(groups.map(([run]) => keys.days(run.playerId, run.game)));
  return {
    last: runs.length === BATCH ? runs[BATCH - 1].key : undefined,
    write(commit) {
      for (const [i, { key, value }] of known.entries()) {
        const dates = groups[i].map((run) => run.date!);
        commit.set(key, dates.reduce<DayRanges>(withDate, value ?? []));
      }
    },
  };
}

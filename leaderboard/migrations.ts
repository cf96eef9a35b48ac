// Brings a database to this release's format, on start and by itself.
//
// The format is raised first, so that no earlier release opens a half-changed database. A mark then
// says how far the work has got, and every batch checks and moves it in the commit that it writes.
// So each batch is applied exactly once, whether a process is killed or several are at work.

import { bytesOf, PLAYER_BYTES } from "./capacity.ts";
import { randomHex } from "./digest.ts";
import { type DayRanges, withDate } from "./days.ts";
import {
  keys,
  latestOf,
  type Migration,
  type Player,
  type Run,
  type RunSummary,
} from "./records.ts";
import { after, type Commit, type Entry, type Key, type Store } from "./store.ts";
import { addTo } from "./tally.ts";

const DATABASE_FORMAT = 2;

const BATCH = 500;

/** One walk over the keys under a prefix. Given a batch of them, it says what to write. */
interface Pass<Value = unknown> {
  prefix: Key<Value>;
  prepare(values: Value[], store: Store): Promise<Write> | Write;
}

type Write = (commit: Commit) => void;

/** The passes of each step, under the format that it leads to. */
const STEPS: Record<number, Pass[]> = {
  2: [
    { prefix: keys.played(), prepare: recordDailyDates },
    { prefix: keys.played(), prepare: recordRecentRuns },
    { prefix: keys.player(), prepare: countPlayers },
    { prefix: keys.run(), prepare: countRuns },
  ],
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
          .set(migration.key, migration.value ?? { to: found + 1, pass: 0 })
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
  const { to, pass } = at;
  const { prefix, prepare } = STEPS[to][pass];
  const batch = await store.list(prefix, { limit: BATCH, start: at.after && after(at.after) });
  const write = await prepare(batch.map(({ value }) => value), store);
  await store.commit((commit) => {
    write(commit.check(mark));
    if (batch.length === BATCH) commit.set(mark.key, { to, pass, after: batch[BATCH - 1].key });
    else if (pass + 1 < STEPS[to].length) commit.set(mark.key, { to, pass: pass + 1 });
    else if (to < DATABASE_FORMAT) commit.set(mark.key, { to: to + 1, pass: 0 });
    else commit.delete(mark.key);
  });
}

/** Format 2 keeps the dates of each player's dailies, which format 1 worked out from their runs. */
async function recordDailyDates(runs: RunSummary[], store: Store): Promise<Write> {
  const dailies = runs.filter((run) => run.date);
  const groups = [...Map.groupBy(dailies, (run) => `${run.playerId} ${run.game}`).values()];
  const known = await store.getMany(groups.map(([run]) => keys.days(run.playerId, run.game)));
  return (commit) => {
    for (const [i, { key, value }] of known.entries()) {
      const dates = groups[i].map((run) => run.date!);
      commit.set(key, dates.reduce<DayRanges>(withDate, value ?? []));
    }
  };
}

async function recordRecentRuns(runs: RunSummary[], store: Store): Promise<Write> {
  const groups = [...Map.groupBy(runs, (run) => run.playerId).values()];
  const known = await store.getMany(groups.map(([run]) => keys.recent(run.playerId)));
  return (commit) => {
    for (const [i, { key, value }] of known.entries()) {
      commit.set(key, latestOf([...groups[i], ...value ?? []]));
    }
  };
}

/** Format 2 also counts how much is stored. */
function countPlayers(players: Player[]): Write {
  return (commit) => addTo(commit, keys.bytes(), players.length * PLAYER_BYTES);
}

function countRuns(runs: Run[]): Write {
  return (commit) => addTo(commit, keys.bytes(), runs.reduce((sum, run) => sum + bytesOf(run), 0));
}

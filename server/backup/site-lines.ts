// The lines that are neither a player's runs nor a room.

import * as v from "valibot";
import { DateField, oneOf } from "../../protocol/fields.ts";
import { Problem } from "../../protocol/problem.ts";
import { adminKeys, LogEntry, Report } from "../admin/records.ts";
import { mergeReport } from "../admin/reports.ts";
import { boardKeys } from "../boards/records.ts";
import { currentIdOf, hasErasedSince } from "../identity/player.ts";
import { LevelIdField, levelKeys, SharedLevel } from "../levels/records.ts";
import { orphaned, storeLevel } from "../levels/sharing.ts";
import { playersIn, playsIn, readActivity } from "../runs/activity.ts";
import { runKeys } from "../runs/records.ts";
import { chunksOf } from "../store/database.ts";
import { startJob } from "../store/jobs.ts";
import { type Key, lastPartOf, numberIn } from "../store/keys.ts";
import { CountField, MomentField, storeKeys, WordsField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";
import { jobNamed, JOBS } from "../upkeep/jobs.ts";
import { DEVICE, DEVICES, ERASURE, HEIR } from "./identity-lines.ts";
import { lineKind, listing } from "./line-kind.ts";
import { RIVALS } from "./rival-lines.ts";
import { WORK } from "./work-lines.ts";

/** A commit can check this many keys, with two to spare. */
const COUNTERS_AT_ONCE = 8;

/** A level that is already stored is left as it is, even if withdrawn, hidden or authorless. */
export const LEVEL = lineKind("level", SharedLevel.entries, {
  list: listing(levelKeys.level(), ({ value }) => value),
  async restore(tx, level) {
    if (await tx.get(levelKeys.level(level.id))) return;
    if (level.authorId && await hasErasedSince(tx.unchecked, level.authorId, level.at)) {
      return await storeLevel(tx, null, orphaned(level));
    }
    const authorId = level.authorId && await currentIdOf(tx.unchecked, level.authorId);
    await storeLevel(tx, null, { ...level, authorId });
  },
  counted: "level",
  async faults(store, { id, at, authorId, featuredAt, hidden }) {
    const indexes = await store.getMany([
      ...authorId ? [levelKeys.made(authorId, at, id)] : [],
      ...featuredAt === undefined ? [] : [levelKeys.featured(id)],
      ...hidden ? [levelKeys.hidden(id)] : [],
    ]);
    return indexes.every(({ value }) => value) ? [] : ["it is missing from a list."];
  },
});

const REPORT = lineKind("report", Report.entries, {
  list: listing(adminKeys.report(), ({ value }) => value),
  restore: mergeReport,
  async faults(store, { runId }) {
    return (await store.get(adminKeys.report(runId))).value?.runId === runId
      ? []
      : ["it is misfiled."];
  },
});

const LOG_ENTRY = lineKind("deed", LogEntry.entries, {
  list: listing(adminKeys.log(), ({ value }) => value),
  restore: (tx, entry) => tx.set(adminKeys.log(entry.at, entry.id), entry),
});

const PLAYS = lineKind("plays", { id: LevelIdField, count: CountField }, {
  list: listing(
    runKeys.plays(),
    (counter) => ({ id: lastPartOf(counter), count: numberIn(counter) }),
  ),
  restore: (tx, { id, count }) => raiseTo(tx, runKeys.plays(id), count),
});

const ACTIVITY = lineKind(
  "activity",
  { date: DateField, counts: v.record(WordsField, CountField) },
  {
    async *list(store) {
      for (const [date, counts] of await readActivity(store)) {
        yield {
          date,
          counts: Object.fromEntries(counts),
        };
      }
    },
    split: ({ date, counts }) =>
      chunksOf(Object.entries(counts), COUNTERS_AT_ONCE).map((some) => ({
        date,
        counts: Object.fromEntries(some),
      })),
    async restore(tx, { date, counts }) {
      for (const [name, count] of Object.entries(counts)) {
        await raiseTo(
          tx,
          runKeys.activity(date, name),
          count,
        );
      }
    },
    faults(_, { counts }) {
      const day = new Map(Object.entries(counts));
      return playersIn(day) > playsIn(day) ? ["it has more players than plays."] : [];
    },
  },
);

/** A job is restored even for a player who has been erased, since none adds to their data. */
const JOB = lineKind("job", {
  job: oneOf(JOBS.filter(({ exported }) => exported).map(({ name }) => name)),
  input: v.record(v.string(), v.string()),
  at: MomentField,
}, {
  async *list(store) {
    for (const { job, input } of (await store.values(storeKeys.jobs())).flat()) {
      if (jobNamed(job)?.exported) yield { job, input, at: store.now() };
    }
  },
  async restore(tx, { job, input, at }) {
    // A player's job removes their runs, and must not reach any that were played later.
    const runs = input.playerId ? await tx.unchecked.values(boardKeys.played(input.playerId)) : [];
    if (runs.some((run) => run.at > at)) {
      throw new Problem("wrong-stage", `"${job}" was left undone, as its player has played since.`);
    }
    startJob(tx, jobNamed(job)!, input);
  },
});

/** The kinds after the players and rooms, in file order. Jobs come last: they work on the rest. */
export const SITE_KINDS = [
  WORK,
  DEVICE,
  DEVICES,
  ERASURE,
  HEIR,
  RIVALS,
  REPORT,
  LOG_ENTRY,
  PLAYS,
  ACTIVITY,
  JOB,
];

async function raiseTo(tx: Transaction, counter: Key<Deno.KvU64>, count: number): Promise<void> {
  const lacking = count - Number((await tx.get(counter))?.value ?? 0);
  if (lacking > 0) tx.add(counter, lacking);
}

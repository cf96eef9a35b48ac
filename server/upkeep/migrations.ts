// Brings a database to this release's format, on start and by itself. The format is raised in the
// commit that marks the jobs, so no earlier release opens a half-changed database.

import { runKeys } from "../runs/records.ts";
import { randomHex } from "../store/digest.ts";
import { type Job, startJob, waitForJobs } from "../store/jobs.ts";
import { keyKind, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import { type JobMark, storeKeys } from "../store/records.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import { TO_FORMAT_2 } from "./format-2.ts";
import { TO_FORMAT_3 } from "./format-3.ts";
import { TO_FORMAT_4 } from "./format-4.ts";

const SUBJECT = "the database";

/** The first migration leads from format 1 to 2, and so on. */
export const MIGRATIONS: Job[] = [TO_FORMAT_2, TO_FORMAT_3, TO_FORMAT_4]
  .map((passes, i) => ({
    name: `format-${i + 2}`,
    subjectOf: () => SUBJECT,
    passes: () => passes,
  }));

const DATABASE_FORMAT = MIGRATIONS.length + 1;

/** How far the release of format 2 had got with its own migration, if it was stopped. */
const formerMark = keyKind<Pick<JobMark, "pass" | "after">>("migration", UNCHARGED, TRANSIENT);

export class NewerFormat extends Error {
  constructor(found: unknown) {
    super(
      `the database has format ${found}, and this release reads up to ${DATABASE_FORMAT}. ` +
        "It was left untouched; run a newer release.",
    );
  }
}

/** Sets up an empty database, or migrates an older one. */
export function prepareDatabase(store: Store): Promise<void> {
  return store.transact(AS_SERVER, async (tx) => {
    const [format, cutShort] = await tx.getMany([storeKeys.format(), formerMark()]);
    if (format === DATABASE_FORMAT) return await waitForJobs(tx, SUBJECT);
    tx.set(storeKeys.format(), DATABASE_FORMAT);
    if (format === null) return tx.set(runKeys.secrets(), [randomHex(32)]);
    if (!MIGRATIONS[format - 1]) throw new NewerFormat(format);
    // Formats 2 and 3 noted here when they had last erased idle rooms.
    tx.delete(["swept"]);
    if (cutShort) {
      const { pass, after } = cutShort;
      tx.delete(formerMark());
      tx.started.push({
        subject: SUBJECT,
        mark: { job: MIGRATIONS[0].name, input: {}, pass, after },
      });
    }
    for (const job of MIGRATIONS.slice(format - 1)) startJob(tx, job, {});
  });
}

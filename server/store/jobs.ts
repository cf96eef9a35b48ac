// A job is work that takes many commits. The transaction that starts one stores a mark, and each
// step moves that mark in the same commit as its own writes. So every step is applied exactly once,
// whoever resumes the job: the request, a retry of it, another process, a start or the sweep.

import type { GenericSchema } from "valibot";
import { after, type Key, type Stored } from "./keys.ts";
import { type JobMark, storeKeys } from "./records.ts";
import { TooLarge, type Transaction } from "./transaction.ts";

type JobInput = Record<string, string>;

/** One walk over the keys under a prefix, in batches of whatever size fits a commit. */
export interface Pass<Value = unknown> {
  prefix: Key<Value>;
  apply(tx: Transaction, batch: Stored<Value>[]): Promise<void> | void;
}

export interface Job<Input extends JobInput = JobInput> {
  /** Stored in marks, so it must never change. */
  name: string;
  /** What the job works on, such as "room 7KX4TW". One subject's jobs run one after another. */
  subjectOf(input: Input): string;
  /** A mark holds a position in this list, so a later release may only add to its end. */
  passes(input: Input): Pass[];
  /** The last step, which also clears the mark. */
  finish?(tx: Transaction, input: Input): Promise<void> | void;
  /** The schema of the job's input. Set it if an export taken halfway must include the job. */
  exported?: GenericSchema<Input>;
}

const FIRST_BATCH = 200;

/** Gives `apply` the type of what is under `prefix`. */
export function pass<Value>(prefix: Key<Value>, apply: Pass<Value>["apply"]): Pass {
  return { prefix, apply };
}

export function deleting(prefix: Key<unknown>): Pass {
  return pass(prefix, (tx, batch) => batch.forEach(({ key }) => tx.delete(key)));
}

/** The job runs as soon as `tx` has been committed, and `transact` waits for it. */
export function startJob<Input extends JobInput>(
  tx: Transaction,
  job: Job<Input>,
  input: Input,
): void {
  tx.started.push({ subject: job.subjectOf(input), mark: { job: job.name, input, pass: 0 } });
}

/** If the subject has unfinished jobs, they are finished and then `tx` is tried again. */
export async function waitForJobs(tx: Transaction, subject: string): Promise<void> {
  if (await tx.get(storeKeys.jobs(subject))) tx.waitsFor.add(subject);
}

/** Writes the marks of the jobs that `tx` has started, and returns their subjects. */
export async function markJobs(tx: Transaction): Promise<string[]> {
  const bySubject = Map.groupBy(tx.started.splice(0), ({ subject }) => subject);
  for (const [subject, started] of bySubject) {
    const earlier = await tx.get(storeKeys.jobs(subject)) ?? [];
    tx.set(storeKeys.jobs(subject), [...started.map(({ mark }) => mark), ...earlier]);
  }
  return [...bySubject.keys()];
}

/** Finds out how many items fit one commit, by halving a batch that does not. */
export class BatchSizes {
  private sizes = new Map<string, number>();
  private last = { kind: "", count: 0 };

  /** Reads one batch, passing `read` the current batch size for this kind of item. */
  async take<Item>(kind: string, read: (limit: number) => Promise<Item[]> | Item[]) {
    const limit = this.sizes.get(kind) ?? FIRST_BATCH;
    const batch = await read(limit);
    this.last = { kind, count: batch.length };
    return { batch, isFull: batch.length === limit };
  }

  /** Repeats `attempt`, which calls `take`, until its batch is small enough. */
  async fit<Result>(attempt: () => Promise<Result>): Promise<Result> {
    while (true) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof TooLarge) || this.last.count <= 1) throw error;
        this.sizes.set(this.last.kind, Math.floor(this.last.count / 2));
        this.last.count = 0;
      }
    }
  }
}

/** Takes the next step of a subject's first job, and returns the marks that are then left. */
export async function stepJobs(
  tx: Transaction,
  subject: string,
  jobs: readonly Job[],
  sizes: BatchSizes,
): Promise<JobMark[]> {
  const key = storeKeys.jobs(subject);
  const [mark, ...later] = await tx.get(key) ?? [];
  if (!mark) return [];
  const job = jobs.find(({ name }) => name === mark.job);
  if (!job) throw new Error(`This release has no job "${mark.job}".`);
  const moved = await applyBatch(tx, job, mark, sizes);
  if (!moved) await job.finish?.(tx, mark.input);
  // A job that a step starts is a part of this one, so it is done next and under the same subject.
  const parts = tx.started.splice(0).map(({ mark }) => mark);
  const left = [...parts, ...moved ? [moved] : [], ...later];
  if (left.length > 0) tx.set(key, left);
  else tx.delete(key);
  return left;
}

/** Applies a job's next batch. Returns the new mark, or undefined if only `finish` is left. */
async function applyBatch(
  tx: Transaction,
  job: Job,
  { pass: from, after: last, ...mark }: JobMark,
  sizes: BatchSizes,
): Promise<JobMark | undefined> {
  const passes = job.passes(mark.input);
  for (const [pass, { prefix, apply }] of passes.entries().drop(from)) {
    const start = pass === from && last ? after(last) : undefined;
    const { batch, isFull } = await sizes
      .take(`${job.name} ${pass}`, (limit) => tx.unchecked.list(prefix, { limit, start }));
    if (batch.length === 0) continue;
    tx.remember(batch);
    await apply(tx, batch);
    if (isFull) return { ...mark, pass, after: [...batch.at(-1)!.key] };
    if (job.finish || pass + 1 < passes.length) return { ...mark, pass: pass + 1 };
  }
}

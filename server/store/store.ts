// The one way to write: a transaction, on behalf of someone.

import { backOff, type Connection, Database, type DatabaseOptions } from "./database.ts";
import { causeOf, databaseFull, unavailable } from "./failures.ts";
import { BatchSizes, type Job, markJobs, stepJobs } from "./jobs.ts";
import { numberIn } from "./keys.ts";
import { Locks } from "./locks.ts";
import { type JobMark, storeKeys } from "./records.ts";
import { steadyClock } from "./steady-clock.ts";
import { Transaction } from "./transaction.ts";

/** Who a transaction is for. */
export interface Actor {
  /** Throws unless the actor may act. What it reads through `tx` is checked again by the commit. */
  authorize(tx: Transaction): Promise<void> | void;
  /** Charges the actor for new bytes, or throws. If undefined, `maxBytes` does not apply either. */
  pay: ((bytes: number) => void) | undefined;
}

/** The actor for the server's own work, and for commands with direct access to the database. */
export const AS_SERVER: Actor = { authorize() {}, pay: undefined };

export interface StoreOptions extends DatabaseOptions {
  /** Every job that a mark may name. */
  jobs?: readonly Job[];
  /** The time, in ms since 1970. */
  now?: () => number;
  /** The admin's ceiling for the database. */
  maxBytes?: number;
}

const MAX_ATTEMPTS = 200;
const REMEASURE_MS = 2000;

export class Store extends Database {
  readonly now: () => number;
  /** How many transactions this process has finished for players, hosts and admins. */
  writes = 0;
  private used = { bytes: 0, at: -Infinity };
  private locks = new Locks();

  constructor(kv: Connection, private options: StoreOptions = {}) {
    super(kv, options);
    this.now = options.now ?? steadyClock();
  }

  /**
   * Commits what `work` writes, and then finishes the jobs that it started. `work` runs while the
   * actor is being checked, and again after a conflict, so it must have no effect but on `tx`.
   */
  async transact<Result>(
    actor: Actor,
    work: (tx: Transaction) => Promise<Result> | Result,
  ): Promise<Result> {
    let hasPaid = false;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const tx = new Transaction(this, this.now());
      const [right, done] = await Promise
        .allSettled([Promise.try(() => actor.authorize(tx)), Promise.try(() => work(tx))]);
      for (const subject of tx.waitsFor) await this.finishJobs(subject);
      if (tx.waitsFor.size > 0 || tx.isStale) continue;
      if (right.status === "rejected") throw right.reason;
      if (done.status === "rejected") throw done.reason;

      const subjects = await markJobs(tx);
      const growth = await tx.growth();
      if (growth !== 0) tx.add(storeKeys.bytes(), growth);
      if (growth > 0 && actor.pay && !hasPaid) {
        await this.refuseIfFull();
        actor.pay(growth);
        hasPaid = true;
      }
      if (tx.commit.mutations.size === 0 || await this.commit(tx.commit)) {
        for (const subject of subjects) await this.finishJobs(subject);
        if (actor !== AS_SERVER) this.writes++;
        return done.value;
      }
      await backOff();
    }
    throw unavailable("too many writes to one record at once");
  }

  /** Does `work` for all `items`, in as many transactions as it takes. Returns their results. */
  async transactInBatches<Item, Result>(
    actor: Actor,
    items: Item[],
    work: (tx: Transaction, batch: Item[]) => Promise<Result> | Result,
  ): Promise<Result[]> {
    const sizes = new BatchSizes();
    const results: Result[] = [];
    for (let from = 0; from < items.length;) {
      from += await sizes.fit(async () => {
        const { batch } = await sizes.take("item", (limit) => items.slice(from, from + limit));
        results.push(await this.transact(actor, (tx) => work(tx, batch)));
        return batch.length;
      });
    }
    return results;
  }

  /** Runs a subject's jobs under a lock, since two callers at once would each work every step. */
  finishJobs(subject: string): Promise<void> {
    return this.locks.take(subject, () => this.runJobs(subject));
  }

  /** Runs all unfinished jobs. A subject whose job fails is retried later, and blocks no other. */
  async finishAllJobs(report: (line: string) => void = console.error): Promise<void> {
    for (const subject of await this.lastParts(storeKeys.jobs())) {
      await this.finishJobs(subject).catch((error) =>
        report(`A job on ${subject} failed, and will be tried again: ${causeOf(error)}`)
      );
    }
  }

  /** Throws if the admin's ceiling has been reached. */
  async refuseIfFull(): Promise<void> {
    const { maxBytes } = this.options;
    if (maxBytes === undefined) return;
    if (Math.abs(this.now() - this.used.at) >= REMEASURE_MS) {
      this.used = { bytes: numberIn(await this.get(storeKeys.bytes())), at: this.now() };
    }
    if (this.used.bytes >= maxBytes) throw databaseFull("it has reached MAX_DATABASE_MB");
  }

  private async runJobs(subject: string): Promise<void> {
    const sizes = new BatchSizes();
    const step = (tx: Transaction) => stepJobs(tx, subject, this.options.jobs ?? [], sizes);
    let left: JobMark[];
    do {
      left = await sizes.fit(() => this.transact(AS_SERVER, step));
    } while (left.length > 0);
  }
}

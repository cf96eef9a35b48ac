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
  /** Throws unless they may act. What it reads through `tx` is checked again by the commit. */
  authorize(tx: Transaction): Promise<void> | void;
  /** Charges them for new bytes, or throws. Without it, the database's ceiling does not apply. */
  pay: ((bytes: number) => void) | undefined;
}

/** The server's own work, and that of someone who has the database in their hands. */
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
   * Commits what `work` writes, and then finishes the jobs that it started. `work` is called again
   * after a conflict, and beside the check of the actor, so it must have no effect but on `tx`.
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

  /** As many transactions as it takes to do `work` for all of `items`. Returns their results. */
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

  /** Those who ask for one subject take turns, since two at once would do each step twice over. */
  finishJobs(subject: string): Promise<void> {
    return this.locks.take(subject, () => this.runJobs(subject));
  }

  /** A subject whose job fails is left for next time, and holds up no other. */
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

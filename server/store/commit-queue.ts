// Batches commits to a file, where each mutation takes time and many add to the same counters.
// Waiting commits are sent as one, with their sums added up, as long as none could affect another.

import { Commit } from "./commit.ts";
import { unavailable } from "./failures.ts";

/** A larger group would keep reads waiting, and fail more often for one member's conflict. */
const MAX_GROUP = 16;

interface Waiting {
  commit: Commit;
  outcome: PromiseWithResolvers<boolean>;
  giveUpAt: number;
}

/** Sends commits one group at a time, so that reads can go between them. */
export class CommitQueue {
  private waiting: Waiting[] = [];
  private busy = false;

  constructor(private send: (commit: Commit) => Promise<boolean>, private patienceMs: number) {}

  add(commit: Commit): Promise<boolean> {
    const outcome = Promise.withResolvers<boolean>();
    this.waiting.push({ commit, outcome, giveUpAt: performance.now() + this.patienceMs });
    if (!this.busy) this.work();
    return outcome.promise;
  }

  private async work(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      if (performance.now() > this.waiting[0].giveUpAt) {
        this.waiting.shift()!.outcome.reject(unavailable("a commit waited too long for its turn"));
        continue;
      }
      const group = new Commit();
      const size = this.waiting.findIndex(({ commit }, i) =>
        i === MAX_GROUP || !group.absorb(commit)
      );
      const members = this.waiting.splice(0, size < 0 ? Infinity : Math.max(size, 1));
      await this.sendTogether(group, members);
    }
    this.busy = false;
  }

  private async sendTogether(group: Commit, members: Waiting[]): Promise<void> {
    try {
      const together = members.length > 1 && await this.send(group);
      // If the group's check failed, each commit is sent alone to find out which conflicted.
      for (const { commit, outcome } of members) {
        if (together) outcome.resolve(true);
        else await this.send(commit).then(outcome.resolve, outcome.reject);
      }
    } catch (error) {
      // The group may have been stored all the same, so it must not be sent again.
      for (const { outcome } of members) outcome.reject(error);
    }
  }
}

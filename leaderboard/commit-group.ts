// A file takes time for each mutation, and a crowd's commits add to the same few counters. So commits
// that are waiting go as one, with their sums added up, as long as none could affect another.

import { serialize } from "node:v8";
import { unavailable } from "./failures.ts";
import type { Commit } from "./typed-keys.ts";

/** These are KV's limits on one commit. Of its 819,200 bytes, keys may take a tenth. */
const MAX_VALUE_BYTES = 730_000;
const MAX_MUTATIONS = 1000;
const MAX_CHECKS = 100;
const MAX_COMMITS = 16;

const nameOf = (key: Deno.KvKey) => key.join("\0");

/** A commit that has been written down, and can be sent by itself or in a group. */
export class Draft implements Commit {
  readonly checks: Deno.AtomicCheck[] = [];
  readonly writes: Deno.KvMutation[] = [];
  readonly sums: Map<string, { key: Deno.KvKey; change: bigint }> = new Map();
  /** The keys that it checks, and those that it sets or deletes. */
  readonly touched: Set<string> = new Set();
  private commits = 0;
  private bytes = 0;

  check(...entries: Deno.AtomicCheck[]): this {
    this.checks.push(...entries);
    for (const { key } of entries) this.touched.add(nameOf(key));
    return this;
  }

  set(key: Deno.KvKey, value: unknown, options?: { expireIn: number }): this {
    return this.write({ type: "set", key, value, ...options });
  }

  delete(key: Deno.KvKey): this {
    return this.write({ type: "delete", key });
  }

  sum(key: Deno.KvKey, change: bigint): this {
    const name = nameOf(key);
    const total = BigInt.asUintN(64, change + (this.sums.get(name)?.change ?? 0n));
    this.sums.set(name, { key, change: total });
    return this;
  }

  /** Takes in another commit if both fit and are independent, and answers whether it did. */
  absorb(other: Draft): boolean {
    const newSums = other.sums.keys().filter((name) => !this.sums.has(name)).toArray().length;
    const mutations = this.writes.length + this.sums.size + other.writes.length + newSums;
    const fits = mutations <= MAX_MUTATIONS && this.commits < MAX_COMMITS &&
      this.bytes + other.bytes <= MAX_VALUE_BYTES &&
      this.checks.length + other.checks.length <= MAX_CHECKS;
    if (!fits || !this.touched.isDisjointFrom(other.touched)) return false;
    this.commits++;
    this.check(...other.checks);
    for (const mutation of other.writes) this.write(mutation);
    for (const { key, change } of other.sums.values()) this.sum(key, change);
    return true;
  }

  async sendTo(kv: Deno.Kv): Promise<boolean> {
    const atomic = kv.atomic().check(...this.checks).mutate(...this.writes);
    for (const { key, change } of this.sums.values()) atomic.sum(key, change);
    return (await atomic.commit()).ok;
  }

  private write(mutation: Deno.KvMutation): this {
    this.writes.push(mutation);
    if (mutation.type === "set") this.bytes += serialize(mutation.value).length;
    this.touched.add(nameOf(mutation.key));
    return this;
  }
}

interface Waiting {
  draft: Draft;
  outcome: PromiseWithResolvers<boolean>;
  giveUpAt: number;
}

/** Sends commits one group at a time, so that reads can go between them. */
export class CommitLine {
  private waiting: Waiting[] = [];
  private busy = false;

  constructor(private send: (draft: Draft) => Promise<boolean>, private patienceMs: number) {}

  commit(draft: Draft): Promise<boolean> {
    const outcome = Promise.withResolvers<boolean>();
    this.waiting.push({ draft, outcome, giveUpAt: performance.now() + this.patienceMs });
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
      const group = new Draft();
      const size = this.waiting.findIndex(({ draft }) => !group.absorb(draft));
      const members = this.waiting.splice(0, size < 0 ? Infinity : Math.max(size, 1));
      await this.sendTogether(group, members);
    }
    this.busy = false;
  }

  private async sendTogether(group: Draft, members: Waiting[]): Promise<void> {
    try {
      const together = members.length > 1 && await this.send(group);
      // If a check failed, each goes alone and finds out whether it was its own.
      for (const { draft, outcome } of members) {
        if (together) outcome.resolve(true);
        else await this.send(draft).then(outcome.resolve, outcome.reject);
      }
    } catch (error) {
      // The group may have been stored all the same, so it must not be sent again.
      for (const { outcome } of members) outcome.reject(error);
    }
  }
}

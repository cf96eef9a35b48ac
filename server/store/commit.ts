// A commit's checks and mutations, measured against KV's limits, to send alone or in a group.

import { Buffer } from "node:buffer";
import { nameOfKey } from "./keys.ts";
import { pack } from "./packing.ts";

/** KV's limits on one commit, less some room for the key that identifies a remote commit. */
const MAX_MUTATIONS = 999;
const MAX_KEY_BYTES = 80_000;
const MAX_BYTES = 800_000;
/** A self-hosted denokv takes 10 checks, and a file 100. */
const MAX_CHECKS = { anywhere: 9, file: 100 };
/** No part of a key takes more than this beyond its text. */
const KEY_PART_BYTES = 9;

interface Size {
  checks: number;
  mutations: number;
  keyBytes: number;
  valueBytes: number;
}

/** A check or a mutation, with its share of the commit's size. */
type Part<What> = What & { size: Size; stored?: unknown };

const NOTHING: Size = { checks: 0, mutations: 0, keyBytes: 0, valueBytes: 0 };

export class Commit {
  readonly checks = new Map<string, Part<Deno.AtomicCheck>>();
  readonly mutations = new Map<string, Part<Deno.KvMutation>>();
  private size = NOTHING;

  /** Whether the commit is within the limits of every kind of database. */
  get fits(): boolean {
    return isWithinLimits(this.size, MAX_CHECKS.anywhere);
  }

  check({ key, versionstamp }: Deno.AtomicCheck): void {
    const size = { ...NOTHING, checks: 1, keyBytes: bytesOfKey(key) };
    this.addCheck(nameOfKey(key), { key, versionstamp, size });
  }

  /** Two sums to one key are added up. Otherwise the later mutation replaces the earlier. */
  mutate(mutation: Deno.KvMutation): void {
    const { stored, bytes = 8 } = mutation.type === "set" ? pack(mutation.value) : {};
    const size = { checks: 0, mutations: 1, keyBytes: bytesOfKey(mutation.key), valueBytes: bytes };
    this.addMutation(nameOfKey(mutation.key), { ...mutation, stored, size });
  }

  /** Merges in a later commit, if together they fit a file's limits and this cannot affect it. */
  absorb(later: Commit): boolean {
    let size = plus(this.size, later.size);
    for (const [name, { versionstamp }] of later.checks) {
      const own = this.checks.get(name);
      if (this.mutations.has(name) || (own && own.versionstamp !== versionstamp)) return false;
    }
    for (const [name, mutation] of later.mutations) {
      const own = this.mutations.get(name);
      if (!own) continue;
      if (own.type !== "sum" || mutation.type !== "sum") return false;
      size = plus(size, own.size, -1);
    }
    if (!isWithinLimits(size, MAX_CHECKS.file)) return false;
    for (const [name, check] of later.checks) this.addCheck(name, check);
    for (const [name, mutation] of later.mutations) this.addMutation(name, mutation);
    return true;
  }

  /** Returns false when one of its checks failed. */
  async sendTo(kv: Deno.Kv): Promise<boolean> {
    const mutations = this.mutations.values().map((mutation) =>
      mutation.type === "set" ? { ...mutation, value: mutation.stored } : mutation
    );
    const atomic = kv.atomic().check(...this.checks.values()).mutate(...mutations);
    return (await atomic.commit()).ok;
  }

  private addCheck(name: string, check: Part<Deno.AtomicCheck>): void {
    if (this.checks.has(name)) return;
    this.checks.set(name, check);
    this.size = plus(this.size, check.size);
  }

  private addMutation(name: string, mutation: Part<Deno.KvMutation>): void {
    const earlier = this.mutations.get(name);
    this.size = plus(plus(this.size, mutation.size), earlier?.size ?? NOTHING, -1);
    if (earlier?.type === "sum" && mutation.type === "sum") {
      mutation = { ...mutation, value: asCounter(earlier.value.value + mutation.value.value) };
    }
    this.mutations.set(name, mutation);
  }
}

/** A sum wraps at 64 bits, which is how it subtracts. */
export function asCounter(change: bigint): Deno.KvU64 {
  return new Deno.KvU64(BigInt.asUintN(64, change));
}

function bytesOfKey(key: Deno.KvKey): number {
  return Buffer.byteLength(key.join("")) + key.length * KEY_PART_BYTES;
}

function plus(a: Size, b: Size, sign = 1): Size {
  return {
    checks: a.checks + sign * b.checks,
    mutations: a.mutations + sign * b.mutations,
    keyBytes: a.keyBytes + sign * b.keyBytes,
    valueBytes: a.valueBytes + sign * b.valueBytes,
  };
}

function isWithinLimits({ checks, mutations, keyBytes, valueBytes }: Size, most: number): boolean {
  return checks <= most && mutations <= MAX_MUTATIONS && keyBytes <= MAX_KEY_BYTES &&
    keyBytes + valueBytes <= MAX_BYTES;
}

// One player's work on one page. A change is in memory and in the cache at once, and `tend` sends it.
// Wherever two changes to an item meet, this tab's stands and the other is kept beside it.

import { type Signal, signal } from "@preact/signals";
import { blend, isSame, spareOf, WORK_LIMITS } from "../../protocol/work-items.ts";
import type { Change, WorkAnswer, WorkItem } from "../../protocol/work.ts";
import { call } from "../net/call.ts";
import { Backoff } from "../net/retry.ts";
import type { Platform } from "../platform.ts";
import { Saved } from "../saved.ts";
import { type Cached, WorkCache } from "./cache.ts";

/** Changes go this long after the first of them, and requests are this far apart: 360 in an hour. */
const DELAY_MS = 2000;
const GAP_MS = 10_000;
/** The server takes 128 KiB in a request. */
const MAX_REQUEST_BYTES = 120_000;

/** Where the newest state of all the work is. */
export type Whereabouts = "server" | "browser" | "nowhere";

interface Item extends Cached {
  /** Set while the browser has refused to store it. */
  isOnlyHere?: boolean;
}

const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

export class Work {
  /** Counts all changes, so that a view which reads the items is drawn again. */
  readonly changes: Signal<number> = signal(0);
  /** Counts those that came from another tab or device. */
  readonly arrivals: Signal<number> = signal(0);
  /** Why the server has not taken the last changes, if it has said. */
  readonly trouble: Signal<string | undefined> = signal();
  readonly cache: WorkCache;
  private items: Map<string, Item>;
  /** The ids of items whose present value the server has refused as wrong or too large. */
  private unsendable = new Set<string>();
  private backoff: Backoff;
  private stamp?: string;
  private isStale = false;
  private changedAt?: number;
  private askedAt = -Infinity;
  private asking?: Promise<void>;

  constructor(private platform: Platform, readonly playerId: string) {
    this.cache = new WorkCache(new Saved(platform), playerId);
    this.items = new Map(this.cache.entries());
    this.stamp = this.cache.note("stamp") as string | undefined;
    this.backoff = new Backoff(platform);
  }

  get<Value>(id: string): Value | undefined {
    this.changes.value;
    return (this.items.get(id)?.value ?? undefined) as Value | undefined;
  }

  /** The items whose ids begin with `start`, by the rest of their ids. */
  list<Value>(start: string): [name: string, value: Value][] {
    this.changes.value;
    return [...this.items].filter(([id, { value }]) => id.startsWith(start) && value !== null)
      .map(([id, { value }]) => [id.slice(start.length), value as Value]);
  }

  get whereabouts(): Whereabouts {
    this.changes.value;
    const unsent = this.unsent();
    if (unsent.length === 0) return "server";
    return unsent.some(([, { isOnlyHere }]) => isOnlyHere) ? "nowhere" : "browser";
  }

  /** A null `value` deletes the item. Returns whether another tab had changed it, which is kept too. */
  put(id: string, value: unknown): boolean {
    const [known, stored] = [this.items.get(id), this.cache.read(id)];
    const isClash = !!stored && !known?.isOnlyHere && !isSame(stored.value, known?.value) &&
      !isSame(stored.value, value);
    if (!isClash && isSame(known?.value, value)) return false;
    if (isClash) this.keepSpare(id, stored.value);
    this.unsendable.delete(id);
    this.store(id, {
      value: isClash ? blend(id, value, stored.value) : value,
      base: (known?.isOnlyHere ? known : stored ?? known)?.base,
      isUnsent: true,
    });
    this.changedAt ??= this.platform.now();
    this.changes.value++;
    return isClash;
  }

  /** Adds an item from elsewhere. If there is another value under its id, this one is kept beside it. */
  add(id: string, value: unknown): void {
    const own = this.items.get(id)?.value;
    if (!own) this.put(id, value);
    else if (!isSame(own, value)) {
      this.keepSpare(id, value);
      this.put(id, blend(id, own, value));
    }
    this.arrivals.value++;
  }

  /** Takes on what other tabs have stored. */
  catchUp(): void {
    let hasNews = false;
    for (const [id, stored] of this.cache.entries()) {
      const known = this.items.get(id);
      if (known?.isOnlyHere) continue;
      hasNews ||= !isSame(known?.value, stored.value);
      this.items.set(id, stored);
    }
    this.changes.value++;
    if (hasNews) this.arrivals.value++;
  }

  /** Has the next beat ask the server, since another device may have changed something. */
  recheck(): void {
    this.catchUp();
    this.isStale = true;
    this.backoff.reset();
  }

  tend(): Promise<void> {
    const now = this.platform.now();
    const hasSettled = Math.abs(now - (this.changedAt ?? -Infinity)) >= DELAY_MS;
    const isWanted = this.isStale || (hasSettled && this.nextChanges().length > 0);
    const isDue = Math.abs(now - this.askedAt) >= GAP_MS && this.backoff.isDue;
    return isWanted && isDue ? this.sync() : Promise.resolve();
  }

  /** Sends all that is unsent now, as before a page is left. Returns whether the server has it all. */
  async flush(): Promise<boolean> {
    await this.asking;
    this.catchUp();
    if (this.nextChanges().length > 0) await this.sync();
    return this.whereabouts === "server";
  }

  private unsent(): [string, Item][] {
    return [...this.items].filter(([, { isUnsent }]) => isUnsent);
  }

  /** As many as fit one request. After a refusal, deletions go alone, since they may be what makes room. */
  private nextChanges(): Change[] {
    const all = this.unsent().filter(([id]) => !this.unsendable.has(id))
      .map(([id, { value, base }]) => ({ id, value, replaces: base?.revision }));
    const deletions = all.filter(({ value }) => value === null);
    let room = MAX_REQUEST_BYTES;
    return (this.trouble.value && deletions.length > 0 ? deletions : all)
      .slice(0, this.trouble.value ? 1 : WORK_LIMITS.changes)
      .filter((change, i) => (room -= bytesOf(change)) >= 0 || i === 0);
  }

  private sync(): Promise<void> {
    return this.asking ??= this.exchange().finally(() => this.asking = undefined);
  }

  /** It goes on at once while there is more than one request can hold, or a clash to settle. */
  private async exchange(): Promise<void> {
    const waiting = new Map(this.unsent().map(([id, { value }]) => [id, value]));
    const isWaiting = ({ id, value }: Change) => waiting.has(id) && waiting.get(id) === value;
    do {
      this.askedAt = this.platform.now();
      this.changedAt = undefined;
      const { playerId, stamp } = this;
      const changes = this.nextChanges();
      const { value, refusal, reason } = await call(this.platform, "POST /api/me/work", {
        body: { playerId, stamp, changes },
      });
      if (value) this.accept(value, changes);
      const isOfOneItem = changes.length === 1 &&
        (refusal?.code === "malformed" || refusal?.code === "too-large");
      if (isOfOneItem) this.unsendable.add(changes[0].id);
      this.trouble.value = refusal && reason;
      if (!value) return void this.backoff.fail();
      this.backoff.reset();
    } while (this.nextChanges().some(isWaiting));
  }

  private accept({ stamp, isWhole, items }: WorkAnswer, changes: Change[]): void {
    this.catchUp();
    const sent = new Map(changes.map(({ id, value }) => [id, value]));
    const hasNews = items.map((item) => this.take(item, sent)).includes(true);
    const listed = new Set(items.map(({ id }) => id));
    for (const [id, item] of isWhole ? this.items : []) {
      if (listed.has(id) || (item.isUnsent && !sent.has(id))) continue;
      // The server lacks it, as after a restore from an older backup, so it is sent again.
      if (item.value !== null) this.store(id, { value: item.value, isUnsent: true });
      else this.forget(id);
    }
    [this.stamp, this.isStale] = [stamp, false];
    // A page that opens on an incomplete cache has to be sent everything.
    const isCached = this.items.size === this.cache.ids().length &&
      ![...this.items.values()].some(({ isOnlyHere }) => isOnlyHere);
    this.cache.setNote("stamp", isCached ? stamp : undefined);
    this.changes.value++;
    if (hasNews) this.arrivals.value++;
  }

  /** Returns whether the server's item changes what this tab shows. */
  private take({ id, value, revision, at }: WorkItem, sent: Map<string, unknown>): boolean {
    const own = this.items.get(id);
    const base = { revision, at };
    if (own && isSame(own.value, value)) {
      if (value === null) this.forget(id);
      else if (own.isUnsent || own.base?.at !== at) this.store(id, { value, base });
      return false;
    }
    // A server that has gone back in time must not take newer work with it.
    const isOwnNewer = own && (own.isUnsent || at < own.base!.at);
    const isKnown = own?.base?.revision === revision ||
      (sent.has(id) && isSame(sent.get(id), value));
    // Of a deletion and a change that it did not know of, the change stands.
    if (!isOwnNewer || (own.value === null && !isKnown)) {
      if (value === null) this.forget(id);
      else this.store(id, { value, base });
      return !!own || value !== null;
    }
    if (!isKnown) this.keepSpare(id, value);
    this.store(id, {
      value: isKnown ? own.value : blend(id, own.value, value),
      base,
      isUnsent: true,
    });
    return !isKnown;
  }

  private keepSpare(id: string, value: unknown): void {
    const spare = spareOf(id, value, this.platform.now());
    if (spare) this.put(...spare);
  }

  private store(id: string, cached: Cached): void {
    const isStored = this.cache.write(id, cached);
    // An older value that stayed in storage would pass for another tab's change.
    if (!isStored && !cached.isUnsent) this.cache.remove(id);
    this.items.set(id, { ...cached, isOnlyHere: !isStored });
  }

  private forget(id: string): void {
    this.items.delete(id);
    this.cache.remove(id);
  }
}

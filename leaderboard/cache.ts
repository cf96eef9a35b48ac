// Remembers what was read from the database for as long as the database says that nothing changed.
//
// Every lookup asks for the revision, with a read that starts after the lookup does, so it sees any
// write that any process has acknowledged. Lookups that arrive together share that one read.

import { setImmediate } from "node:timers";
import { keys } from "./records.ts";
import type { Store } from "./store.ts";

const MAX_REMEMBERED = 200;

export class Cache {
  private remembered = new Map<string, Promise<unknown>>();
  private revision?: string | null;
  private nextCheck?: Promise<void>;

  constructor(private store: Store) {}

  async get<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
    await (this.nextCheck ??= this.check());
    let value = this.remembered.get(name) as Promise<Value> | undefined;
    if (!value) {
      if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
      this.remembered.set(name, value = read());
      value.catch(() => this.remembered.delete(name));
    }
    return await value;
  }

  private async check(): Promise<void> {
    // Lets the other requests that are already waiting join in.
    await new Promise((resolve) => setImmediate(resolve));
    this.nextCheck = undefined;
    const { versionstamp } = await this.store.get(keys.revision());
    if (versionstamp !== this.revision) this.remembered.clear();
    this.revision = versionstamp;
  }
}

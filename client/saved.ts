// What a browser keeps between pages. Its storage may be blocked, full or corrupt, and is then
// simply empty.

import type { Platform } from "./platform.ts";

const PREFIX = "slow-burn:";

/** Under this are each course's spare tickets, and the list of those that have been started on. */
export const SPARE_TICKETS = "tickets:";

/** Under this are the editor's drafts, and the steps that undo them. */
export const DRAFTS = "drafts:";

/** Under this are the lab's code, versions and progress, and the pilot that a tournament is on. */
export const PILOTS = "pilots:";

export class Saved {
  constructor(private platform: Pick<Platform, "storage">) {}

  read(key: string): unknown {
    return attempt(() => JSON.parse(this.platform.storage().getItem(PREFIX + key) ?? ""));
  }

  /** Returns whether it was kept. */
  write(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    attempt(() => this.platform.storage().setItem(PREFIX + key, text));
    return attempt(() => this.platform.storage().getItem(PREFIX + key)) === text;
  }

  remove(key: string): void {
    attempt(() => this.platform.storage().removeItem(PREFIX + key));
  }

  /** Any change to storage is an event in the site's other tabs, which then ask the server again. */
  nudgeOtherTabs(): void {
    this.write("nudge", true);
    this.remove("nudge");
  }

  /** The rest of each key that begins with `start`. */
  keysUnder(start: string): string[] {
    const keys = attempt(() => {
      const storage = this.platform.storage();
      return Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "");
    });
    return (keys ?? [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length + start.length));
  }
}

export function listIn<Item>(stored: unknown): Item[] {
  return Array.isArray(stored) ? stored : [];
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

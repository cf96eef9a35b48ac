// What a browser keeps between pages. Its storage may be blocked, full or corrupt, and is then
// simply empty.

import type { Platform } from "./platform.ts";

const PREFIX = "slow-burn:";

/** The key prefix of each course's spare tickets, and of the list of those already started on. */
export const SPARE_TICKETS = "tickets:";

/** The key prefix under which format 3's release kept drafts. */
export const DRAFTS = "drafts:";

/** The key prefix of the pilot that is running, and under which format 3's release kept code. */
export const PILOTS = "pilots:";

/** The key prefix of each player's work. See client/work/. */
export const WORK = "work:";

export class Saved {
  constructor(private platform: Pick<Platform, "storage">) {}

  read(key: string): unknown {
    return attempt(() => JSON.parse(this.platform.storage().getItem(PREFIX + key) ?? ""));
  }

  /** Returns whether the value was saved. */
  write(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    attempt(() => this.platform.storage().setItem(PREFIX + key, text));
    return attempt(() => this.platform.storage().getItem(PREFIX + key)) === text;
  }

  remove(key: string): void {
    attempt(() => this.platform.storage().removeItem(PREFIX + key));
  }

  /** Fires a storage event in the site's other tabs, which then ask the server again. */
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

// One player's work in this browser's storage, which all tabs share. Each item has a key of its own.

import { Saved, WORK } from "../saved.ts";

export interface Cached {
  /** Null for an item that has been deleted. */
  value: unknown;
  /** The server's revision that this was made from, and when the server stored that. */
  base?: { revision: string; at: number };
  isUnsent?: boolean;
}

/** Beside the items, a player has notes that never leave the browser, such as undo steps. */
const NOTE = "note:";

export class WorkCache {
  private stem: string;

  constructor(private saved: Saved, readonly playerId: string) {
    this.stem = `${WORK}${playerId}:`;
  }

  /** The caches of all the players who have work in this browser. */
  static all(saved: Saved): WorkCache[] {
    const ids = new Set(saved.keysUnder(WORK).map((key) => key.split(":")[0]));
    return Array.from(ids, (id) => new WorkCache(saved, id));
  }

  ids(): string[] {
    return this.saved.keysUnder(this.stem).filter((id) => !id.startsWith(NOTE));
  }

  read(id: string): Cached | undefined {
    const cached = Object(this.saved.read(this.stem + id));
    return "value" in cached ? cached : undefined;
  }

  entries(): [string, Cached][] {
    return this.ids().flatMap((id): [string, Cached][] => {
      const cached = this.read(id);
      return cached ? [[id, cached]] : [];
    });
  }

  /** Returns whether it was saved. If storage is full, the notes and what the server has make room. */
  write(id: string, cached: Cached): boolean {
    if (this.saved.write(this.stem + id, cached)) return true;
    if (!cached.isUnsent) return false;
    this.clear({ keepsUnsent: true });
    return this.saved.write(this.stem + id, cached);
  }

  remove(id: string): void {
    this.saved.remove(this.stem + id);
  }

  note(name: string): unknown {
    return this.saved.read(this.stem + NOTE + name);
  }

  setNote(name: string, value: unknown): void {
    if (value === undefined || !this.saved.write(this.stem + NOTE + name, value)) {
      this.remove(NOTE + name);
    }
  }

  clear({ keepsUnsent = false } = {}): void {
    for (const key of this.saved.keysUnder(this.stem)) {
      if (!keepsUnsent || !this.read(key)?.isUnsent) this.remove(key);
    }
  }

  /** Whether its player can sign in again, so that nobody else need be asked whose the work is. */
  get isSpokenFor(): boolean {
    return !!this.note("spoken-for");
  }

  /** For a player who has left. Only what is unsent stays, out of sight, until they come back. */
  close(): void {
    this.clear({ keepsUnsent: true });
    if (this.ids().length > 0) this.speakFor();
  }

  speakFor(): void {
    this.setNote("spoken-for", true);
  }
}

import type { Database } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { runKeys } from "./records.ts";

/** A restore may change the secrets under a running server. */
const REREAD_MS = 5000;

/** The secrets that tickets are signed with. Once known, they outlast a database outage. */
export class Keyring {
  private known?: string[];
  private readAt = 0;
  private reading?: Promise<string[]>;

  constructor(private store: Store) {}

  async current(): Promise<string[]> {
    if (!this.known) return await this.reread();
    if (Math.abs(this.store.now() - this.readAt) < REREAD_MS) return this.known;
    this.readAt = this.store.now();
    // A remote database is not waited for, so that a ticket costs no round trip.
    const reading = this.reread().catch(() => this.known!);
    return this.store.isRemote ? this.known : await reading;
  }

  /** Reads the secrets again. Concurrent callers share one read. */
  reread(): Promise<string[]> {
    this.reading ??= readSecrets(this.store).then((secrets) => {
      this.readAt = this.store.now();
      return this.known = secrets;
    }).finally(() => this.reading = undefined);
    return this.reading;
  }
}

export async function readSecrets(store: Database): Promise<string[]> {
  const { value } = await store.get(runKeys.secrets());
  if (value) return value;
  throw new Error("the database has lost its signing secret. Restore a backup into a new one.");
}

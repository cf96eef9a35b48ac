import { signingKey } from "./digest.ts";
import { unavailable } from "./failures.ts";
import { NewerFormat, prepareDatabase } from "./migrations.ts";
import type { Store } from "./store.ts";

/** A restore may change the secrets under a running server. */
const REREAD_MS = 5000;

/** The keys that tickets are signed with. Once known, they outlast a database outage. */
export class Keyring {
  private known?: CryptoKey[];
  private readAt = 0;
  private reading?: Promise<CryptoKey[]>;

  constructor(private store: Store, private now: () => number) {}

  async current(): Promise<CryptoKey[]> {
    if (!this.known) return await this.reread();
    if (Math.abs(this.now() - this.readAt) < REREAD_MS) return this.known;
    this.readAt = this.now();
    // A remote database is not waited for, so that a ticket costs no round trip.
    const reading = this.reread().catch(() => this.known!);
    return this.store.isRemote ? this.known : await reading;
  }

  /** Those who ask together share one read. */
  reread(): Promise<CryptoKey[]> {
    this.reading ??= this.read().finally(() => this.reading = undefined);
    return this.reading;
  }

  private async read(): Promise<CryptoKey[]> {
    const secrets = await prepareDatabase(this.store).catch((error) => {
      throw error instanceof NewerFormat ? unavailable(error) : error;
    });
    this.readAt = this.now();
    this.known = await Promise.all(secrets.map(signingKey));
    return this.known;
  }
}

import { signingKey } from "./digest.ts";
import { NewerFormat, prepareDatabase } from "./migrations.ts";
import { type Store, unavailable } from "./store.ts";

/** A restore may change the secrets under a running server. */
const REREAD_MS = 5000;

/** The keys that tickets are signed with. Once known, they outlast a database outage. */
export class Keyring {
  private known?: CryptoKey[];
  private readAt = 0;

  constructor(private store: Store, private now: () => number) {}

  async current(): Promise<CryptoKey[]> {
    if (!this.known) return await this.reread();
    if (Math.abs(this.now() - this.readAt) < REREAD_MS) return this.known;
    this.readAt = this.now();
    return await this.reread().catch(() => this.known!);
  }

  async reread(): Promise<CryptoKey[]> {
    const secrets = await prepareDatabase(this.store).catch((error) => {
      throw error instanceof NewerFormat ? unavailable(error) : error;
    });
    this.readAt = this.now();
    return this.known = await Promise.all(secrets.map(signingKey));
  }
}

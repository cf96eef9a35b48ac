import { randomHex, signingKey } from "./digest.ts";
import { FORMAT_VERSION, keys } from "./records.ts";
import { type Store, unavailable } from "./store.ts";

/** A restore may change the secrets under a running server. */
const REREAD_MS = 5000;

export class NewerFormat extends Error {
  constructor(found: unknown) {
    super(
      `the database has format ${found}, and this release reads up to ${FORMAT_VERSION}. ` +
        "It was left untouched; run a newer release.",
    );
  }
}

/** Reads the secrets, first setting up an empty database. Several processes may race to do so. */
export async function prepareDatabase(store: Store): Promise<string[]> {
  while (true) {
    const [format, secrets] = await store.getMany([keys.format, keys.secrets]);
    if (format.value === FORMAT_VERSION) return secrets.value as string[];
    if (format.value !== null) throw new NewerFormat(format.value);
    await store.commit((atomic) =>
      atomic.check(format).set(keys.format, FORMAT_VERSION).set(keys.secrets, [randomHex(32)])
    );
  }
}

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

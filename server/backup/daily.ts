// The backups that a server writes by itself: soon after its start, on each later date, and at its end.

import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { dateOf } from "../../protocol/calendar.ts";
import { readSecrets } from "../runs/keyring.ts";
import { digest } from "../store/digest.ts";
import { causeOf } from "../store/failures.ts";
import type { Store } from "../store/store.ts";
import { writeBackup } from "./file.ts";

export const BACKUPS_KEPT = 14;
const RETRY_MS = 60 * 60_000;
/** A backup of this size is written well within the time that a server has to stop in. */
const QUICK_BYTES = 1e6;

export interface BackupFile {
  path: string;
  at: number;
  bytes: number;
}

export class DailyBackups {
  /** Why the last try failed, if it did. */
  fault?: string;
  private doneFor?: string;
  private nextTryAt = 0;

  constructor(private store: Store, readonly folder: string) {}

  /** Writes today's if it is due. A failure is reported, and tried again in an hour. */
  async tend(report = console.error): Promise<void> {
    const now = this.store.now();
    if (this.doneFor === dateOf(now) || now < this.nextTryAt) return;
    this.nextTryAt = Infinity;
    try {
      await this.write(dateOf(now));
      [this.doneFor, this.fault, this.nextTryAt] = [dateOf(now), undefined, 0];
    } catch (error) {
      this.fault = causeOf(error).split("\n").at(-1);
      this.nextTryAt = now + RETRY_MS;
      report(`The backup to ${this.folder} failed: ${this.fault}`);
    }
  }

  /** A laptop that is stopped after a lesson may not start again for a week. */
  async writeLast(): Promise<void> {
    const isQuick = ((await this.latest())?.bytes ?? 0) < QUICK_BYTES;
    if (isQuick && this.nextTryAt === 0) {
      await this.write(dateOf(this.store.now()), { isPaced: false });
    }
  }

  async latest(): Promise<BackupFile | undefined> {
    const [path] = await this.ownFiles("").catch(() => []);
    const file = path && await stat(path).catch(() => undefined);
    return file ? { path, at: file.mtimeMs, bytes: file.size } : undefined;
  }

  private async write(date: string, pace = { isPaced: true }): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    const path = join(this.folder, `slow-burn-${date}-${await this.mark()}.jsonl`);
    const keep = async (count: number, ending: string) => {
      for (const old of (await this.ownFiles(ending)).slice(count)) {
        // Today's stays, even if the clock has been set back.
        if (!old.startsWith(path)) await rm(old, { force: true });
      }
    };
    await keep(0, "\\.\\w+\\.partial");
    await keep(0, "\\.damaged");
    await writeBackup(this.store, path, () => {}, pace);
    await keep(BACKUPS_KEPT, "");
  }

  /**
   * It is in each file's name, and tells one database from another. So a database that has been lost
   * and begun anew never pushes out the backups of the old one.
   */
  private async mark(): Promise<string> {
    return digest(`backup ${await readSecrets(this.store)}`).slice(0, 6);
  }

  /** The newest comes first. `ending` is a pattern for what follows ".jsonl". */
  private async ownFiles(ending: string): Promise<string[]> {
    const own = new RegExp(`^slow-burn-[\\d-]{10}-${await this.mark()}\\.jsonl${ending}$`);
    return (await readdir(this.folder)).filter((name) => own.test(name)).sort().reverse()
      .map((name) => join(this.folder, name));
  }
}

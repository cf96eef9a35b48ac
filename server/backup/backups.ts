// The backups that a server writes by itself: at its start, during play, as it stops, and of a room
// or a member about to be erased. Each is a new file.

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { dateOf, DAY_MS } from "../../protocol/calendar.ts";
import { roomKeys } from "../rooms/records.ts";
import { readSecrets } from "../runs/keyring.ts";
import { digest } from "../store/digest.ts";
import { causeOf } from "../store/failures.ts";
import { Locks } from "../store/locks.ts";
import type { Store } from "../store/store.ts";
import { writeChecked, type WriteOptions } from "./file.ts";
import { type BackupFile, backupsIn, nameOf, surplusOf } from "./folder.ts";

export const BACKUP_MINUTES = 5;
/** A large database is backed up less often: the wait is this many times as long as the backup took. */
const REST = 10;

export class Backups {
  /** Why the last backup failed, if it did. */
  fault?: string;
  private last = { at: 0, waitMs: 0, writes: -1 };
  private lastNamedAt = 0;
  private stopping = new AbortController();
  private locks = new Locks();

  constructor(
    private store: Store,
    readonly folder: string,
    private report: (line: string) => void,
  ) {}

  /** Writes a backup if one is due: after play, or on a new date, in case a command has written. */
  tend(): Promise<void> {
    return this.locks.take("whole", async () => {
      const { store, last, stopping: { signal } } = this;
      const [at, { writes }] = [store.now(), store];
      const isStale = this.fault || writes !== last.writes || dateOf(at) !== dateOf(last.at);
      if (Math.abs(at - last.at) < last.waitMs || !isStale || signal.aborted) return;
      await this.write({ isPaced: true, signal });
      const waitMs = Math.max(BACKUP_MINUTES * 60_000, REST * (store.now() - at));
      this.last = { at, waitMs: Math.min(waitMs, DAY_MS), writes };
    });
  }

  /** A quick backup for a stopping server, which may have only seconds. Returns true if written. */
  writeLast(): Promise<boolean> {
    this.stopping.abort();
    return this.locks.take("whole", () => this.write({ isQuick: true }));
  }

  /**
   * Backs up a room before it is erased, since no other backup may have its last heat. A failure is
   * reported and does not stop the erasure, which may be what frees a full disk.
   */
  async keepRoom(code: string): Promise<void> {
    const seats = await this.store.list(roomKeys.seat(code), { limit: 1 });
    const { value: room } = await this.store.get(roomKeys.room(code));
    if (room && seats.length + room.heats.length > 0) {
      await this.write({ isQuick: true, room: code });
    }
  }

  /** Backs up a member before a host removes them, on the same terms. */
  async keepMember(code: string, member: string): Promise<void> {
    await this.write({ isQuick: true, room: code, member });
  }

  async latest(): Promise<BackupFile | undefined> {
    return (await this.ownFiles()).find(({ room }) => !room);
  }

  private async write(options: WriteOptions): Promise<boolean> {
    try {
      await this.writeOrThrow(options);
      if (!options.isQuick) this.fault = undefined;
      return true;
    } catch (error) {
      if (options.signal?.aborted) return false;
      this.fault = causeOf(error).split("\n").at(-1);
      this.report(`The backup to ${this.folder} failed: ${this.fault}`);
      return false;
    }
  }

  private async writeOrThrow(options: WriteOptions): Promise<void> {
    const { folder } = this;
    const { room, member, isQuick } = options;
    await mkdir(folder, { recursive: true });
    await this.clearLeftovers();
    const [mark, latest] = await Promise.all([this.mark(), this.latest()]);
    const { partial } = await writeChecked(
      this.store,
      join(folder, `slow-burn-${mark}.jsonl`),
      options,
    );
    const at = this.lastNamedAt = Math.max(this.store.now(), this.lastNamedAt + 1);
    const path = join(folder, nameOf({ at, mark, room, member }));
    const isSame = !room && latest && await hashOf(latest.path) === await hashOf(partial);
    await (isSame ? rm(partial) : rename(partial, path));
    // Only a backup whose runs have been replayed is trusted enough to delete older ones.
    if (isQuick) return;
    for (const old of surplusOf(await this.ownFiles())) {
      if (old.path !== path && old.path !== latest?.path) await rm(old.path, { force: true });
    }
  }

  /** Deletes partial files left by killed processes. A recent one may be a live process's. */
  private async clearLeftovers(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      if (!/^slow-burn-.*\.partial$/.test(name)) continue;
      const path = join(this.folder, name);
      const file = await stat(path).catch(() => undefined);
      if (file && Date.now() - file.mtimeMs > BACKUP_MINUTES * 60_000) {
        await rm(path, { force: true });
      }
    }
  }

  private async mark(): Promise<string> {
    return digest(`backup ${await readSecrets(this.store)}`).slice(0, 6);
  }

  private async ownFiles(): Promise<BackupFile[]> {
    const mark = await this.mark();
    return (await backupsIn(this.folder)).filter((file) => file.mark === mark);
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

// Whether the database has room: under the host's ceiling, and on its disk.

import { databaseFull } from "./failures.ts";
import { keys, type Run } from "./records.ts";
import type { Store } from "./store.ts";
import { numberIn } from "./tally.ts";

/** These are about what each takes on disk, with its share of entries and counters. */
export const PLAYER_BYTES = 10_000;
const RUN_BYTES = 2000;

const RECHECK_MS = 2000;
/** A smaller write could fit into room that the file already has. */
const PROBE_BYTES = 60_000;

/**
 * It is told how many bytes are about to be stored, and may refuse them by throwing. Only its first
 * call counts, so a commit that is tried again is paid for once.
 */
export type PayForStorage = (bytes: number) => Promise<void>;

export function bytesOf(run: Pick<Run, "inputs">): number {
  return RUN_BYTES + run.inputs.length;
}

export class Capacity {
  private used = { bytes: 0, at: -Infinity };
  private probed = { at: -Infinity, outcome: Promise.resolve() };

  constructor(private store: Store, private now: () => number, private maxBytes = Infinity) {}

  /** Throws if the host's ceiling has been reached. */
  async refuseIfFull(): Promise<void> {
    if (this.maxBytes === Infinity) return;
    if (this.isOld(this.used.at)) {
      this.used = { bytes: numberIn(await this.store.get(keys.bytes())), at: this.now() };
    }
    if (this.used.bytes >= this.maxBytes) throw databaseFull("it has reached MAX_DATABASE_MB");
  }

  /** Throws unless the database can be read and written. */
  async checkHealth(): Promise<void> {
    await this.store.get(keys.format());
    await this.refuseIfFull();
    // A remote database charges for writes, and has no disk of ours to fill.
    if (this.store.isRemote) return;
    if (this.isOld(this.probed.at)) this.probed = { at: this.now(), outcome: this.probe() };
    await this.probed.outcome;
  }

  private async probe(): Promise<void> {
    await this.store.commit((commit) => commit.set(keys.probe(), new Uint8Array(PROBE_BYTES)));
    await this.store.commit((commit) => commit.delete(keys.probe()));
  }

  private isOld(time: number): boolean {
    return Math.abs(this.now() - time) >= RECHECK_MS;
  }
}

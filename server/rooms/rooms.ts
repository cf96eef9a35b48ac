// Reads and caches rooms. Each is read whole once, and then kept up to date while it is cached.

import { Problem } from "../../protocol/problem.ts";
import { BoundedMap } from "../store/bounded-map.ts";
import { waitForJobs } from "../store/jobs.ts";
import type { Stored } from "../store/keys.ts";
import { Locks } from "../store/locks.ts";
import { SharedReads } from "../store/shared-reads.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { caughtUp, NEWS_TRUSTED_MS } from "./news.ts";
import { type Member, roomKeys, type RoomRun, roomSubject } from "./records.ts";
import { findSeat, readRoom, type Snapshot, type Version } from "./snapshot.ts";

const MAX_ROOMS = 200;
const MAX_RUNS = 2000;
/** The cache's limit: six rooms of the largest size hold this many results, in about 150 MB. */
const MAX_RESULTS = 300_000;

interface Known {
  snapshot: Snapshot;
  version: Version;
  /** When the database last confirmed it. */
  at: number;
}

export class Rooms {
  /** A lock for each room, so that newcomers who must be dealt into teams join one at a time. */
  readonly joinLocks = new Locks();
  private known = new BoundedMap<string, Known>(MAX_ROOMS);
  private knownRuns = new BoundedMap<string, Promise<RoomRun | null>>(MAX_RUNS);
  private reads = new SharedReads((code) => this.readNow(code));

  constructor(readonly store: Store) {}

  /** A room's current snapshot. The same object is returned for as long as nothing has changed. */
  find(code: string): Promise<Snapshot | undefined> {
    return this.reads.get(code);
  }

  async read(code: string): Promise<Snapshot> {
    const snapshot = await this.find(code);
    if (!snapshot) throw noSuchRoom();
    return snapshot;
  }

  /** Reads a room in order to change it, and makes `tx` wait for its unfinished jobs. */
  async readAfterJobs(tx: Transaction, code: string): Promise<Snapshot> {
    await waitForJobs(tx, roomSubject(code));
    return await this.read(code);
  }

  /** Reads a run, cached since its inputs never change. The snapshot says if it may be shown. */
  run(id: string): Promise<RoomRun | null> {
    const known = this.knownRuns.get(id);
    if (known) return known;
    const reading = this.store.get(roomKeys.run(id)).then(({ value }) => value);
    this.knownRuns.set(id, reading);
    reading.catch(() => null).then((run) => run ?? this.knownRuns.delete(id));
    return reading;
  }

  private async readNow(code: string): Promise<Snapshot | undefined> {
    const { store } = this;
    const [known, at] = [this.known.get(code), store.now()];
    if (known) {
      const version = await store.get(roomKeys.version(code));
      const snapshot = version.versionstamp === known.version.versionstamp
        ? known.snapshot
        : at - known.at < NEWS_TRUSTED_MS &&
          await caughtUp(store, known.snapshot, known.version, version);
      if (snapshot) return this.remember({ snapshot, version, at });
      this.known.delete(code);
    }
    const { snapshot, version } = await readRoom(store, code);
    if (!snapshot) return undefined;
    this.makeSpace();
    return this.remember({ snapshot, version, at });
  }

  private remember(known: Known): Snapshot {
    this.known.set(known.snapshot.room.code, known);
    return known.snapshot;
  }

  private makeSpace(): void {
    let results = 0;
    for (const [code, { snapshot: { room, seats } }] of [...this.known].reverse()) {
      results += seats.length * room.heats.length;
      if (results > MAX_RESULTS) this.known.delete(code);
    }
  }
}

export function noSuchRoom(): Problem {
  return new Problem("not-found", "No room has that code. Check it, or ask the host.");
}

export function seatOf(
  { seats }: Pick<Snapshot, "seats">,
  playerId?: string,
): Stored<Member> | undefined {
  return seats.find(({ value }) => value.playerId === playerId);
}

export function seatWithId({ seats }: Snapshot, id: string): Stored<Member> {
  const seat = findSeat(seats, id);
  if (!seat) throw new Problem("not-found", "The room has no such member. They may have left.");
  return seat;
}

export function isHost({ room }: Pick<Snapshot, "room">, playerId?: string): boolean {
  return room.hosts.some((host) => host === playerId);
}

export function belongs(snapshot: Snapshot, playerId?: string): boolean {
  return isHost(snapshot, playerId) || !!seatOf(snapshot, playerId);
}

export function refuseUnlessHost(snapshot: Pick<Snapshot, "room">, playerId?: string): void {
  if (isHost(snapshot, playerId)) return;
  throw new Problem("not-host", "Only the room's host can do that. Open the host's link first.");
}

export function notMember(): Problem {
  return new Problem("not-member", "This is for the room's members. Join it first.");
}

export function refuseOutsider(snapshot: Snapshot, playerId?: string): void {
  if (!belongs(snapshot, playerId)) throw notMember();
}

// Reads rooms. A room is small, so it is read whole, and remembered for as long as the database says
// that it has not changed.

import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { Problem } from "../../protocol/problem.ts";
import { BoundedMap } from "../store/bounded-map.ts";
import type { Database } from "../store/database.ts";
import type { Entry, Stored } from "../store/keys.ts";
import { SharedReads } from "../store/shared-reads.ts";
import type { Store } from "../store/store.ts";
import { isIdle, type Member, type Room, roomKeys, type RoomRun } from "./records.ts";

const MAX_ROOMS = 200;
const MAX_RUNS = 2000;

export interface Snapshot {
  room: Room;
  /** A commit that checks this is made only if the room itself is as it was. */
  seen: Entry<Room>;
  seats: Stored<Member>[];
}

export class Rooms {
  private known = new BoundedMap<string, { version: string | null; snapshot: Snapshot }>(MAX_ROOMS);
  private knownRuns = new BoundedMap<string, Promise<RoomRun | null>>(MAX_RUNS);
  private reads = new SharedReads((code) => this.readNow(code));

  constructor(readonly store: Store) {}

  /** The same object comes back for as long as nothing has changed. */
  async find(code: string): Promise<Snapshot | undefined> {
    const snapshot = await this.reads.get(code);
    return snapshot && !isIdle(snapshot.room, this.store.now()) ? snapshot : undefined;
  }

  async read(code: string): Promise<Snapshot> {
    const snapshot = await this.find(code);
    if (!snapshot) throw noSuchRoom();
    return snapshot;
  }

  /** A run's inputs never change. Whether it may still be shown is for its room's snapshot to say. */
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
    const [seen, version] = await store.getMany([roomKeys.room(code), roomKeys.version(code)]);
    if (!seen.value) return undefined;
    const known = this.known.get(code);
    if (known?.version === version.versionstamp) return known.snapshot;
    const seats = await readSeats(store, code);
    const snapshot = { room: seen.value, seen, seats };
    this.known.set(code, { version: version.versionstamp, snapshot });
    return snapshot;
  }
}

export function readSeats(store: Database, code: string): Promise<Stored<Member>[]> {
  return store.list(roomKeys.seat(code), { limit: ROOM_LIMITS.members });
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

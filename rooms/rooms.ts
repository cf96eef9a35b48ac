// Reads rooms. A room is small, so it is read whole, and remembered for as long as the database says
// that it has not changed.

import type { Arcade } from "../leaderboard/arcade.ts";
import { Recent } from "../leaderboard/recent.ts";
import { SharedReads } from "../leaderboard/shared-reads.ts";
import type { Stored } from "../leaderboard/store.ts";
import { ROOM_LIMITS } from "../protocol/heats.ts";
import { Problem } from "../protocol/problem.ts";
import { keptUntil, type Member, type Room, roomKeys, type RoomRun } from "./records.ts";

const MAX_ROOMS = 200;
const MAX_RUNS = 2000;

export interface Snapshot {
  room: Room;
  /** A commit that checks this is made only if the room itself is as it was. */
  seen: Deno.AtomicCheck;
  seats: Stored<Member>[];
}

export class Rooms {
  private known = new Recent<string, { version: string | null; snapshot: Snapshot }>(MAX_ROOMS);
  private knownRuns = new Recent<string, Promise<RoomRun | null>>(MAX_RUNS);
  private reads = new SharedReads((code) => this.readNow(code));

  constructor(readonly arcade: Arcade) {}

  /** The same object comes back for as long as nothing has changed. */
  async find(code: string): Promise<Snapshot | undefined> {
    const snapshot = await this.reads.get(code);
    return snapshot && this.arcade.now() < keptUntil(snapshot.room) ? snapshot : undefined;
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
    const reading = this.arcade.store.get(roomKeys.run(id)).then(({ value }) => value);
    this.knownRuns.set(id, reading);
    reading.catch(() => null).then((run) => run ?? this.knownRuns.delete(id));
    return reading;
  }

  private async readNow(code: string): Promise<Snapshot | undefined> {
    const { store } = this.arcade;
    const [seen, pulse] = await store.getMany([roomKeys.room(code), roomKeys.pulse(code)]);
    if (!seen.value) return undefined;
    const known = this.known.get(code);
    if (known?.version === pulse.versionstamp) return known.snapshot;
    const seats = await store.list(roomKeys.seat(code), { limit: ROOM_LIMITS.members });
    const snapshot = { room: seen.value, seen, seats };
    this.known.set(code, { version: pulse.versionstamp, snapshot });
    return snapshot;
  }
}

export function noSuchRoom(): Problem {
  return new Problem("not-found", "No room has that code. Check it, or ask the host.");
}

export function seatOf({ seats }: Snapshot, playerId?: string): Stored<Member> | undefined {
  return seats.find(({ value }) => value.playerId === playerId);
}

export function isHost({ room }: Snapshot, playerId?: string): boolean {
  return room.hosts.some((host) => host === playerId);
}

export function belongs(snapshot: Snapshot, playerId?: string): boolean {
  return isHost(snapshot, playerId) || !!seatOf(snapshot, playerId);
}

export function refuseUnlessHost(snapshot: Snapshot, playerId?: string): void {
  if (isHost(snapshot, playerId)) return;
  throw new Problem("not-host", "Only the room's host can do that. Open the host's link first.");
}

export function notMember(): Problem {
  return new Problem("not-member", "This is for the room's members. Join it first.");
}

export function refuseOutsider(snapshot: Snapshot, playerId?: string): void {
  if (!belongs(snapshot, playerId)) throw notMember();
}

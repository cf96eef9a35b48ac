// A room as it was read at one moment, and the reading of a whole one.

import type { Former, HeatEntry } from "../../protocol/rooms.ts";
import type { Database } from "../store/database.ts";
import type { Entry, Key, Stored } from "../store/keys.ts";
import type { Task } from "./class/records.ts";
import { type FinalResult, type Member, type Room, roomKeys } from "./records.ts";

/** Decoding a batch holds up every other request, so a batch has about this many results. */
const RESULTS_AT_ONCE = 1000;

export type Version = Entry<Deno.KvU64>;

/** A heat's places. See results.ts. */
export interface Table {
  entries: HeatEntry[];
  former: Former[];
  finishers: number;
  /** Points by member, including those who have left. */
  points: Map<string, number>;
  /** By the team's id. */
  teams: Map<number, { average: number; members: number }>;
}

export interface Snapshot {
  room: Room;
  /** The room's entry as it was read. A commit that checks it fails if the record has changed. */
  seen: Entry<Room>;
  seats: Stored<Member>[];
  /** In the order in which they were set. */
  tasks: Task[];
  /** `finals` and `tables` are by the heat's number. A table is added when it is first needed. */
  finals: Map<number, FinalResult>;
  tables: Map<number, Table>;
}

/** The version is read first, so anything that changes during the read comes again as news. */
export async function readRoom(
  store: Database,
  code: string,
): Promise<{ snapshot?: Snapshot; version: Version }> {
  const [seen, version] = await store.getMany([roomKeys.room(code), roomKeys.version(code)]);
  const room = seen.value;
  if (!room) return { version };
  const seats = await listInBatches(store, roomKeys.seat(code), room.heats.length);
  const stored = await listInBatches(store, roomKeys.final(code), seats.length);
  const finals = new Map(stored.map(({ value }) => [value.heat, value]));
  const tasks = await readTasks(store, room);
  return { snapshot: { room, seen, seats, tasks, finals, tables: new Map() }, version };
}

export async function readTasks(store: Database, { code, teaching }: Room): Promise<Task[]> {
  const tasks = teaching ? await store.values(roomKeys.task(code)) : [];
  return tasks.sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

export async function readSeats(store: Database, code: string): Promise<Stored<Member>[]> {
  const { value: room } = await store.get(roomKeys.room(code));
  return await listInBatches(store, roomKeys.seat(code), room?.heats.length ?? 0);
}

/** A member's seat, unless they have gone. */
export function findSeat(seats: Stored<Member>[], member?: string): Stored<Member> | undefined {
  return seats.find(({ value }) => value.id === member);
}

function listInBatches<Value>(
  store: Database,
  prefix: Key<Value>,
  resultsInEach: number,
): Promise<Stored<Value>[]> {
  return Array.fromAsync(store.scan(prefix, undefined, Math.ceil(RESULTS_AT_ONCE / resultsInEach)));
}

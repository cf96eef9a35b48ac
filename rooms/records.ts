// What the database holds of rooms. Rooms, members and runs are the facts, and a member's `results`
// and every other key are derived from them in the same commit.

import type { Settings } from "../game/dials.ts";
import type { Mode } from "../game/modes.ts";
import { keyOf, type Run } from "../leaderboard/records.ts";
import type { Commit, Key } from "../leaderboard/store.ts";
import { DAY_MS } from "../protocol/calendar.ts";
import { ROOM_LIMITS } from "../protocol/heats.ts";

/** About what each takes on disk. */
export const ROOM_BYTES = 10_000;
export const MEMBER_BYTES = 2000;

export interface Heat {
  /** Its number, which is never used again in this room. */
  heat: number;
  game: string;
  mode: Mode;
  rulesVersion: number;
  /** Nobody is told it before the heat opens. */
  seed: number;
  settings?: Settings;
  seconds: number;
  /** Both are absent while it waits for the host. */
  opensAt?: number;
  closesAt?: number;
  /** Until it opens, it moves with the close of the heat before it. */
  follows?: true;
}

export interface Room {
  code: string;
  title: string;
  /** The secret in the host's link. */
  hostKey: string;
  /** Players' ids. The first made the room. */
  hosts: string[];
  locked: boolean;
  createdAt: number;
  changedAt: number;
  heatsMade: number;
  heats: Heat[];
}

export interface Result {
  best: Pick<RoomRun, "id" | "score" | "at">;
  tries: number;
}

export interface Member {
  /** What the room knows them by. It tells nothing of who they are on the public boards. */
  id: string;
  playerId: string;
  name: string;
  joinedAt: number;
  results: Record<number, Result>;
}

export interface RoomRun extends Omit<Run, "playerId" | "date"> {
  code: string;
  heat: number;
  member: string;
  settings?: Settings;
}

/** What it takes to erase a run without reading it. */
export interface RunStub {
  bytes: number;
  fingerprint?: string;
}

/** With fewer arguments than its key has parts, each gives a prefix to list by. */
export const roomKeys = {
  room: (...code: [code?: string]): Key<Room> => keyOf("room", code),
  /** Every commit about a room adds to this, so one read tells whether anything has changed. */
  pulse: (code: string): Key<Deno.KvU64> => ["room-pulse", code],
  /** A newcomer takes any free seat, which holds the limit exactly and keeps a crowd from queueing. */
  seat: (code: string, ...seat: [seat?: string]): Key<Member> => keyOf("seat", [code, ...seat]),
  name: (code: string, hash: string): Key<true> => ["room-name", code, hash],
  joined: (...path: [playerId: string, code?: string]): Key<true> => keyOf("joined", path),
  hosting: (...path: [playerId: string, code?: string]): Key<true> => keyOf("hosting", path),
  /** Making a room checks and writes this, so that two at once cannot pass the limit. */
  turn: (playerId: string): Key<true> => ["room-turn", playerId],
  run: (id: string): Key<RoomRun> => ["room-run", id],
  played: (...path: [code: string, member?: string, runId?: string]): Key<RunStub> =>
    keyOf("room-played", path),
  /** The member who first sent a run. */
  fingerprint: (code: string, hash: string): Key<string> => ["room-fingerprint", code, hash],
  /** A room or a member that is gone, and whose remains have yet to be cleared. */
  litter: (...path: [code?: string, member?: string]): Key<true> => keyOf("litter", path),
  /** The player who is to have the rooms of one who has been merged into them. */
  heir: (...id: [playerId?: string]): Key<string> => keyOf("room-heir", id),
  /** The last date on which idle rooms were looked for. */
  swept: (): Key<string> => ["swept"],
};

export function markChanged(commit: Commit, code: string): Commit {
  return commit.sum(roomKeys.pulse(code), 1n);
}

export function keptUntil({ changedAt, heats }: Room): number {
  const lastUse = Math.max(changedAt, ...heats.map(({ closesAt = 0 }) => closesAt));
  return lastUse + ROOM_LIMITS.idleDays * DAY_MS;
}

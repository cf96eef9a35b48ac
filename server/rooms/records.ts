// What the database holds of rooms. Rooms, members and runs are the facts, and a member's `results`
// and every other key are derived from them in the same commit.

import * as v from "valibot";
import { DAY_MS } from "../../protocol/calendar.ts";
import { AnyModeField, SettingsField } from "../../protocol/fields.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { NameField, plainName, textField } from "../identity/names.ts";
import { Played } from "../runs/records.ts";
import { readCode } from "../store/codes.ts";
import { digest } from "../store/digest.ts";
import { type Key, keyKind, UNCHARGED } from "../store/keys.ts";
import { CountField, FlagField, HashField, hexField, MomentField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";

/** Restores by an earlier release could add heats past the limit, and those rooms must still open. */
const MAX_STORED_HEATS = 200;

const CodeField = v.pipe(
  v.string(),
  v.check((code) => readCode(code) === code, "expected a room's code"),
);
const MemberIdField = hexField(12);

const Heat = v.object({
  ...v.pick(Played, ["game", "seed", "rulesVersion"]).entries,
  /** Its number, which is never used again in this room. */
  heat: CountField,
  mode: AnyModeField,
  settings: v.optional(SettingsField),
  seconds: CountField,
  /** Both are absent while it waits for the host. Nobody is told its seed before it opens. */
  opensAt: v.optional(MomentField),
  closesAt: v.optional(MomentField),
  /** Until it opens, it moves with the close of the heat before it. */
  follows: FlagField,
});
export type Heat = v.InferOutput<typeof Heat>;

export const Room = v.object({
  code: CodeField,
  title: textField("title", ROOM_LIMITS.titleLength),
  /** The secret in the host's link. */
  hostKey: hexField(32),
  /** Players' ids. The first made the room. */
  hosts: v.pipe(v.array(HashField), v.maxLength(ROOM_LIMITS.hosts)),
  locked: v.boolean(),
  createdAt: MomentField,
  changedAt: MomentField,
  heatsMade: CountField,
  heats: v.pipe(v.array(Heat), v.maxLength(MAX_STORED_HEATS)),
});
export type Room = v.InferOutput<typeof Room>;

export const Member = v.object({
  /** What the room knows them by. It tells nothing of who they are on the public boards. */
  id: MemberIdField,
  playerId: HashField,
  name: NameField,
  joinedAt: MomentField,
});
export interface Member extends v.InferOutput<typeof Member> {
  /** By the heat's number. */
  results: Record<number, Result>;
}

export interface Result {
  best: Pick<Played, "id" | "score" | "at">;
  tries: number;
}

export const RoomRun = v.object({
  ...Played.entries,
  heat: CountField,
  settings: v.optional(SettingsField),
  code: CodeField,
  member: MemberIdField,
});
export type RoomRun = v.InferOutput<typeof RoomRun>;

/** What it takes to erase a run without reading it. */
export interface RunStub {
  bytes: number;
  fingerprint?: string;
}

type PlayedPath = [code: string, member: string, runId: string];

export const roomKeys = {
  room: keyKind<Room, [code: string]>("room", 10_000),
  /** Every commit about a room adds to this, so one read tells whether anything has changed. */
  version: keyKind<Deno.KvU64, [code: string]>("room-pulse", UNCHARGED),
  /** A newcomer takes any free seat, which holds the limit exactly and keeps a crowd from queueing. */
  seat: keyKind<Member, [code: string, seat: string]>("seat", 2000),
  name: keyKind<true, [code: string, hash: string]>("room-name", UNCHARGED),
  joined: keyKind<true, [playerId: string, code: string]>("joined", UNCHARGED),
  hosting: keyKind<true, [playerId: string, code: string]>("hosting", UNCHARGED),
  /** Making a room checks and writes this, so that two at once cannot pass the limit. */
  making: keyKind<true, [playerId: string]>("room-making", UNCHARGED),
  /** A run is charged for by its stub. */
  run: keyKind<RoomRun, [id: string]>("room-run", UNCHARGED),
  played: keyKind<RunStub, PlayedPath>("room-played", ({ bytes }) => bytes),
  /** The last date on which idle rooms were looked for. */
  swept: keyKind<string>("swept", UNCHARGED),
};

export function nameKey(code: string, name: string): Key<true> {
  return roomKeys.name(code, digest(plainName(name)));
}

export function roomSubject(code: string): string {
  return `room ${code}`;
}

export function markChanged(tx: Transaction, code: string): void {
  tx.add(roomKeys.version(code), 1);
}

export function isIdle({ changedAt, heats }: Room, now: number): boolean {
  const lastUse = Math.max(changedAt, ...heats.map(({ closesAt = 0 }) => closesAt));
  return now >= lastUse + ROOM_LIMITS.idleDays * DAY_MS;
}

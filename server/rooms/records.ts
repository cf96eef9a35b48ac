// What the database holds of rooms, with more in class/ and live/. Rooms, members, pilots, runs, final
// results and departures are the facts. A member's `results` and the other keys are derived from them
// in the same commit.

import * as v from "valibot";
import { CREW_RULES } from "../../game/firebreak/crew/mod.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import type { Score } from "../../game/ranking.ts";
import { AnyModeField, GameIdField, LanguageField, SettingsField } from "../../protocol/fields.ts";
import { byKind } from "../../protocol/heat-kinds.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { eachDetail } from "../../protocol/member-details.ts";
import { CupHeat, Friendly } from "../../protocol/rooms.ts";
import { ErrorField, RoundField, SourceField } from "../../protocol/tournaments.ts";
import { plainName, textField } from "../identity/names.ts";
import { LevelIdField } from "../levels/records.ts";
import { Played } from "../runs/records.ts";
import { readCode } from "../store/codes.ts";
import { digest, seedFrom } from "../store/digest.ts";
import { DERIVED, FACT, type Key, keyKind, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import { nextSerial } from "../store/news.ts";
import { CountField, FlagField, HashField, hexField, MomentField } from "../store/records.ts";
import type { Transaction } from "../store/transaction.ts";
import { classKeys, Teaching } from "./class/records.ts";
import { CodeField, MemberIdField } from "./fields.ts";
import { liveKeys } from "./live/records.ts";

/** A card lasts for good, and has 51 bits. */
export const CARD_LENGTH = 12;
const CardField = v.pipe(
  v.string(),
  v.check((card) => readCode(card, CARD_LENGTH) === card, "a card's code"),
);
const TitleField = textField("title", ROOM_LIMITS.titleLength);
const LevelNameField = textField("level name", LEVEL_LIMITS.nameLength);

const PeopleHeat = v.object({
  ...v.pick(Played, ["game", "seed", "rulesVersion"]).entries,
  /** The heat's number, which is never used again in this room. */
  heat: CountField,
  /** Tells apart heats of one number, which a room restored from an old backup can reuse. */
  id: v.optional(hexField(8)),
  mode: AnyModeField,
  settings: v.optional(SettingsField),
  /** What a shared level was called when the host chose it. */
  levelName: v.optional(LevelNameField),
  seconds: CountField,
  /** Both times are absent while the heat waits for the host. Its seed is secret until it opens. */
  opensAt: v.optional(MomentField),
  closesAt: v.optional(MomentField),
  /** Until the heat opens, its start moves with the close of the heat before it. */
  follows: FlagField,
  cup: v.optional(CountField),
  practice: FlagField,
  /** The host chose the seed. */
  tried: FlagField,
  /** Its length in seconds, before it was ended or extended. */
  planned: v.optional(CountField),
});

/** A bot heat's own seed is never revealed. See `seedOfRound`. */
const BotHeat = v.object({ ...PeopleHeat.entries, rounds: RoundField });
export type BotHeat = v.InferOutput<typeof BotHeat>;

const LiveHeat = v.object({
  ...PeopleHeat.entries,
  live: v.literal(true),
  /** The version of the rules for crews, if it is played by crews. */
  crew: v.optional(v.literal(CREW_RULES)),
  /** Once it is sealed no move is taken, and once it is stored every result is. */
  round: v.optional(v.picklist(["sealed", "stored"])),
});
export type LiveHeat = v.InferOutput<typeof LiveHeat>;

export type Heat = v.InferOutput<typeof PeopleHeat> | LiveHeat | BotHeat;
const Heat = v.lazy((heat): v.GenericSchema<Heat> =>
  byKind(Object(heat), {
    people: (): v.GenericSchema<Heat> => PeopleHeat,
    live: () => LiveHeat,
    bots: () => BotHeat,
  })
);

const Cup = v.object({
  cup: CountField,
  title: v.optional(TitleField),
  /** The cup's heats as they were planned. Stored once one of them has been cancelled. */
  planned: v.optional(v.array(CupHeat)),
});
export type Cup = v.InferOutput<typeof Cup>;

const Team = v.object({
  id: CountField,
  name: textField("team name", ROOM_LIMITS.teamLength),
  since: MomentField,
  /** When the team was dropped or renamed. Its record is kept for the heats that it played. */
  until: v.optional(MomentField),
});
export type Team = v.InferOutput<typeof Team>;

export const Room = v.object({
  code: CodeField,
  title: TitleField,
  /** The secret in the host's link. */
  hostKey: hexField(32),
  /** Players' ids. The first made the room. */
  hosts: v.pipe(v.array(HashField), v.maxLength(ROOM_LIMITS.hosts)),
  locked: v.boolean(),
  createdAt: MomentField,
  changedAt: MomentField,
  heatsMade: CountField,
  heats: v.pipe(v.array(Heat), v.maxLength(ROOM_LIMITS.heats)),
  cups: v.optional(v.array(Cup)),
  savedCups: v.optional(v.array(v.object({ title: TitleField, heats: v.array(CupHeat) }))),
  teamsMade: v.optional(CountField),
  teams: v.optional(v.array(Team)),
  /** The secret in the read-only link, while there is one. */
  resultsKey: v.optional(hexField(32)),
  /** The latest members that a host has renamed, each with a hash of the old name. */
  formerNames: v.optional(v.array(v.tuple([MemberIdField, hexField(12)]))),
  /** Present in a room that "Play together" has made. */
  friendly: v.optional(Friendly),
  /** Present in a room that teaches. */
  teaching: v.optional(Teaching),
});
export type Room = v.InferOutput<typeof Room>;

export const Member = v.object({
  /** The member's id in the room. It tells nothing of who they are on the public boards. */
  id: MemberIdField,
  playerId: HashField,
  name: textField("name", ROOM_LIMITS.nameLength),
  joinedAt: MomentField,
  /** Which team they have been in since when, the earliest first. */
  moves: v.optional(v.array(v.object({ at: MomentField, team: v.optional(CountField) }))),
  ...eachDetail(({ noun, maxLength }) => v.optional(textField(noun, maxLength))),
  /** The shared level that they last offered the host. */
  offer: v.optional(v.object({ game: GameIdField, id: LevelIdField, name: LevelNameField })),
  /** Another player says that this seat is theirs, and waits for the host. */
  claim: v.optional(v.object({ playerId: HashField, pin: v.pipe(v.string(), v.digits()) })),
  /** The member's player is banned, so they have no place in a heat that is not yet final. */
  banned: FlagField,
  /** The code that signs a device in as their player. It is kept whole, so that it can be printed again. */
  card: v.optional(CardField),
  /** When a player who was there already agreed to have a card. */
  agreedAt: v.optional(v.number()),
});
export interface Member extends v.InferOutput<typeof Member> {
  /** By the heat's number. */
  results: Record<number, Result>;
}

export interface Result {
  /** Absent in a bot heat, which has `bot` instead. */
  best?: Pick<Played, "id" | "score" | "at">;
  tries: number;
  bot?: BotResult;
}

export interface BotResult {
  handedInAt: number;
  /** When its latest round was stored. */
  ranAt: number;
  /** By the round's number. */
  rounds: Record<number, { id: string; matched: number; score?: Score; hasError?: true }>;
}

const FinalRow = v.object({
  member: MemberIdField,
  /** The lower, the better the place. Absent with no finish: the row then counts for a team. */
  grade: v.optional(v.pipe(v.number(), v.safeInteger())),
  team: v.optional(CountField),
  /** Set when two seats have been joined and the member's other row is the one that counts. */
  isSpare: FlagField,
});
export type FinalRow = v.InferOutput<typeof FinalRow>;

/** A heat's result, once it can no longer change. It names nobody, so it outlasts any member. */
export const FinalResult = v.object({
  code: CodeField,
  heat: CountField,
  rows: v.array(FinalRow),
  /** When a bot heat's last round was run. */
  ranAt: v.optional(MomentField),
});
export type FinalResult = v.InferOutput<typeof FinalResult>;

/** How a seat came to an end, which tells a restore whether to bring it back. */
export const Departure = v.object({
  code: CodeField,
  member: MemberIdField,
  how: v.picklist(["left", "removed", "struck", "joined"]),
  /** The seat that it was joined to. */
  heir: v.optional(MemberIdField),
});
export type Departure = v.InferOutput<typeof Departure>;

/** The input of a job that moves what one seat has to another. */
export const SeatPair = v.object({ code: CodeField, from: MemberIdField, to: MemberIdField });
export type SeatPair = v.InferOutput<typeof SeatPair>;

export const StoredPilot = v.object({
  code: CodeField,
  member: MemberIdField,
  heat: CountField,
  source: SourceField,
  /** Absent for JavaScript. */
  language: v.optional(LanguageField),
  at: MomentField,
});
export type StoredPilot = v.InferOutput<typeof StoredPilot>;

/** A round that has a `failure` or an `error` is kept to be watched, and its score is all zeros. */
const TournamentRound = v.object({
  round: RoundField,
  handedInAt: MomentField,
  /** A bit for each shipped bot that the pilot at least equalled, from the weakest up. */
  matched: CountField,
  failure: v.optional(ErrorField),
  error: v.optional(ErrorField),
  /** Where the error ended the round. Format 3 did not keep it. */
  lastTick: v.optional(CountField),
});

export const RoomRun = v.object({
  ...Played.entries,
  heat: CountField,
  settings: v.optional(SettingsField),
  code: CodeField,
  member: MemberIdField,
  tournament: v.optional(TournamentRound),
  /** The run's place in a `CrewRound`. Its ticks are those of the shared clock. */
  crew: v.optional(v.object({ id: CountField, hand: CountField })),
});
export type RoomRun = v.InferOutput<typeof RoomRun>;

export function isUnscored({ tournament }: Pick<RoomRun, "tournament">): boolean {
  return !!(tournament?.failure ?? tournament?.error);
}

export function seedOfRound({ id, seed }: BotHeat, round: number): number {
  return seedFrom(`${id} ${seed} ${round}`);
}

/** What it takes to erase a run without reading it. */
export interface RunStub {
  bytes: number;
  fingerprint?: string;
  /** The run's time, which with its id gives the key of its news. */
  at?: number;
}

/** What one change touched: a seat, a final result, or else the room's own record. */
export interface News {
  seat?: string;
  final?: number;
  /** A run's news holds its whole effect on its seat. */
  run?: Pick<RoomRun, "id" | "at" | "heat"> & { result: Result };
}

type ClaimPath = [playerId: string, code: string, member: string];
type PlayedPath = [code: string, member: string, runId: string];

export const roomKeys = {
  room: keyKind<Room, [code: string]>("room", 10_000, FACT),
  /** Every commit about a room adds to this, so one read tells whether anything has changed. */
  version: keyKind<Deno.KvU64, [code: string]>("room-pulse", UNCHARGED, TRANSIENT),
  /** One line for each step of the version, until the sweep deletes it. See news.ts. */
  news: keyKind<News, [code: string, at: number, id: string | number]>(
    "room-news",
    UNCHARGED,
    TRANSIENT,
  ),
  shared: keyKind<string, [resultsKey: string]>("room-shared", UNCHARGED, DERIVED),
  /** The room of each card, by a hash of its code. */
  card: keyKind<string, [hash: string]>("room-card", UNCHARGED, DERIVED),
  claiming: keyKind<true, ClaimPath>("claiming", 200, DERIVED),
  /** A newcomer takes any free seat, so the limit is exact and a crowd's joins rarely conflict. */
  seat: keyKind<Member, [code: string, seat: string]>("seat", 2000, FACT),
  name: keyKind<true, [code: string, hash: string]>("room-name", UNCHARGED, DERIVED),
  joined: keyKind<true, [playerId: string, code: string]>("joined", UNCHARGED, DERIVED),
  hosting: keyKind<true, [playerId: string, code: string]>("hosting", UNCHARGED, DERIVED),
  /** Making a room checks and writes this, so that two at once cannot pass the limit. */
  making: keyKind<true, [playerId: string]>("room-making", UNCHARGED, TRANSIENT),
  /** A run is charged for by its stub. */
  run: keyKind<RoomRun, [id: string]>("room-run", UNCHARGED, FACT),
  played: keyKind<RunStub, PlayedPath>("room-played", ({ bytes }) => bytes, DERIVED),
  pilot: keyKind<StoredPilot, [code: string, member: string, heat: number]>(
    "room-pilot",
    ({ source }) => 500 + source.length,
    FACT,
  ),
  final: keyKind<FinalResult, [code: string, heat: number]>(
    "room-final",
    ({ rows }) => 100 + 50 * rows.length,
    FACT,
  ),
  departure: keyKind<Departure, [code: string, member: string]>("room-departure", 200, FACT),
  ...classKeys,
  ...liveKeys,
};

export function cardHash(card: string): string {
  return digest(`card ${card}`);
}

export function nameKey(code: string, name: string): Key<true> {
  return roomKeys.name(code, digest(plainName(name)));
}

/** Drops fields that are undefined, which KV would store and an export would not. */
export function withoutBlanks<Record extends object>(record: Record): Record {
  return Object.fromEntries(
    Object.entries(record).filter(([, value]) => value !== undefined),
  ) as Record;
}

export function roomSubject(code: string): string {
  return `room ${code}`;
}

export function markChanged(tx: Transaction, code: string, news: News = {}): void {
  tx.add(roomKeys.version(code), 1);
  tx.set(roomKeys.news(code, news.run?.at ?? tx.now, news.run?.id ?? nextSerial()), news);
}

export function lastUseOf({ changedAt, heats }: Room): number {
  return Math.max(changedAt, ...heats.map(({ closesAt = 0 }) => closesAt));
}

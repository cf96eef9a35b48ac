// The lines of a backup, and what makes one sound. An export is held to this as well as a restore,
// so that a backup which was written without complaint can be restored.

import * as v from "valibot";
import { MAX_SEED } from "../game/random.ts";
import { MAX_RESET_NAMES } from "../leaderboard/records.ts";
import {
  AnyModeField,
  DateField,
  GameIdField,
  ModeField,
  oneOf,
  parse,
  ScoreField,
  SeedField,
  SettingsField,
  wholeNumber,
} from "../protocol/fields.ts";
import { messageOf } from "../protocol/problem.ts";
import { REPORT_REASONS } from "../protocol/requests.ts";
import { MAX_DEVICES } from "../leaderboard/devices.ts";
import { PLAYER_ID_PATTERN } from "../leaderboard/players.ts";
import { RUN_ID_PATTERN } from "../leaderboard/runs.ts";
import { ROOM_LIMITS } from "../protocol/heats.ts";
import { readCode } from "../leaderboard/codes.ts";
import { faultInCourse, faultInReplay, faultInRun } from "./run-faults.ts";

/** In format 2, a player with runs may have no name, and other records follow the players. */
export const EXPORT_FORMAT = 2;

const LAST_TIME = Date.UTC(9999, 0);
const MAX_INPUTS_LENGTH = 60_000;
const playerId = v.pipe(v.string(), v.regex(PLAYER_ID_PATTERN));

const time = wholeNumber(0, LAST_TIME);
const text = v.pipe(v.string(), v.maxLength(1000));
const word = v.pipe(v.string(), v.regex(/^[\w -]{0,60}$/));
const code = v.pipe(
  v.string(),
  v.check((code) => readCode(code) === code, "expected a room's code"),
);
const memberId = v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/));
const flag = v.optional(v.literal(true));
/** A player's id is a hash, and the other hashes look the same. */
const hash = playerId;
const runId = v.pipe(v.string(), v.regex(RUN_ID_PATTERN));
const count = wholeNumber(0, MAX_SEED);

const dealt = { game: GameIdField, seed: SeedField, rulesVersion: wholeNumber(1, MAX_SEED) };
const dealtInRoom = {
  ...dealt,
  heat: count,
  mode: AnyModeField,
  settings: v.optional(SettingsField),
};
const played = {
  id: runId,
  score: ScoreField,
  at: time,
  inputs: v.pipe(
    v.string(),
    v.maxLength(MAX_INPUTS_LENGTH),
    v.regex(/^(\d+[a-p])*$/, "expected packed inputs"),
  ),
};

const Heat = v.object({
  ...dealtInRoom,
  seconds: count,
  opensAt: v.optional(time),
  closesAt: v.optional(time),
  follows: flag,
});

const Line = v.variant("type", [
  v.object({
    type: v.literal("slow-burn"),
    format: v.picklist([1, EXPORT_FORMAT], `this release reads formats up to ${EXPORT_FORMAT}`),
    secrets: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))), v.minLength(1)),
  }),
  v.object({
    type: v.literal("player"),
    id: playerId,
    name: text,
    namedAt: v.optional(time),
    resetNames: v.optional(v.pipe(v.array(text), v.maxLength(MAX_RESET_NAMES))),
    banned: v.optional(v.boolean()),
    bot: flag,
  }),
  v.object({
    type: v.literal("run"),
    ...played,
    ...dealt,
    playerId,
    mode: ModeField,
    date: v.optional(DateField),
    bot: flag,
    hidden: flag,
  }),
  v.object({
    type: v.literal("room"),
    code,
    title: text,
    hostKey: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
    hosts: v.pipe(v.array(playerId), v.maxLength(ROOM_LIMITS.hosts)),
    locked: v.boolean(),
    createdAt: time,
    changedAt: time,
    heatsMade: count,
    heats: v.pipe(v.array(Heat), v.maxLength(ROOM_LIMITS.heats)),
  }),
  v.object({ type: v.literal("member"), code, id: memberId, playerId, name: text, joinedAt: time }),
  v.object({ type: v.literal("room-run"), ...played, ...dealtInRoom, code, member: memberId }),
  v.object({ type: v.literal("device"), id: hash, playerId }),
  v.object({
    type: v.literal("devices"),
    playerId,
    list: v.pipe(
      v.array(v.object({ id: hash, label: text, since: time })),
      v.maxLength(MAX_DEVICES),
    ),
    recovery: v.pipe(v.array(hash), v.maxLength(MAX_DEVICES)),
  }),
  v.object({
    type: v.literal("report"),
    runId,
    at: time,
    reasons: v.record(hash, oneOf(REPORT_REASONS)),
  }),
  v.object({
    type: v.literal("deed"),
    id: word,
    at: time,
    action: word,
    subject: word,
    by: oneOf(["page", "command"]),
  }),
  v.object({ type: v.literal("activity"), date: DateField, counts: v.record(word, count) }),
  v.object({
    type: v.literal("end"),
    players: v.number(),
    runs: v.number(),
    /** How many lines there are of any other kind, the header and this one apart. */
    others: v.optional(v.number()),
  }),
]);
export type Line = v.InferOutput<typeof Line>;

export type Parsed = { line: Line; fault?: never } | { line?: never; fault: string };

export function parseLine(text: string): Parsed {
  try {
    return { line: parse(Line, JSON.parse(text.trim())) };
  } catch (error) {
    return { fault: error instanceof SyntaxError ? "it is not JSON." : messageOf(error) };
  }
}

/** This replays a run, which is most of the cost of a backup. */
export function faultInLine(line: Line): string | undefined {
  if (line.type === "room") return line.heats.map(faultInCourse).find((fault) => fault);
  if (line.type === "room-run") return faultInReplay(line);
  return line.type === "run" ? faultInRun(line) : undefined;
}

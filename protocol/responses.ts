// What the API answers with. Each schema gives the server and browsers one type, and the OpenAPI
// document its description.

import * as v from "valibot";
import { DateField, GameIdField, InputsField, ModeField, ScoreField, SeedField } from "./fields.ts";
import { PROBLEM_CODES } from "./problem.ts";

const whole = v.pipe(v.number(), v.integer());
const time = v.pipe(v.string(), v.isoTimestamp());

export const Ticket = v.object({
  ticket: v.string(),
  seed: SeedField,
  rulesVersion: whole,
  expiresAt: time,
  /** Starting within this time leaves room for a long pause, and keeps a daily today's. */
  startWithinMs: whole,
});
export type Ticket = v.InferOutput<typeof Ticket>;

export const TicketsResponse = v.object({ ...Ticket.entries, spares: v.optional(v.array(Ticket)) });
export type TicketsResponse = v.InferOutput<typeof TicketsResponse>;

/** What the server has accepted of one player on one course. */
export const Progress = v.object({
  game: GameIdField,
  mode: ModeField,
  rulesVersion: whole,
  /** The day of the daily challenge that `best` and `hasLeader` speak of. */
  date: v.optional(DateField),
  best: v.optional(v.object({ runId: v.string(), score: ScoreField })),
  streak: v.optional(v.object({ days: whole, last: DateField })),
  hasLeader: v.boolean(),
});
export type Progress = v.InferOutput<typeof Progress>;

/** Where a player's best run stands on one board, or would stand if they had a name. */
export const Standing = v.object({
  by: v.string(),
  period: v.picklist(["all", "week", "day"]),
  runId: v.string(),
  score: ScoreField,
  rank: whole,
  total: whole,
  /** The percentage of the other players who did worse, rounded down. */
  betterThan: whole,
});
export type Standing = v.InferOutput<typeof Standing>;

export const Receipt = v.object({
  runId: v.string(),
  score: ScoreField,
  ranks: v.array(Standing),
  /** Whether this run is the player's best in either ranking: of all time, or of a daily's date. */
  personalBest: v.boolean(),
  /** Whether the boards show the player, which takes a name. */
  listed: v.boolean(),
  progress: Progress,
});
export type Receipt = v.InferOutput<typeof Receipt>;

const attributed = {
  runId: v.string(),
  /** It is empty for a player who has given none. */
  name: v.string(),
  tag: v.string(),
  /** Two players may share a tag, but not this. */
  playerRef: v.string(),
  score: ScoreField,
  at: time,
};

export const BoardPage = v.object({
  entries: v.array(v.object({ rank: whole, ...attributed })),
  total: whole,
  next: v.nullable(v.string()),
  previous: v.nullable(v.string()),
});
export type BoardPage = v.InferOutput<typeof BoardPage>;

/** A run as anyone with its id may see it: enough to replay it. */
export const PublicRun = v.object({
  game: GameIdField,
  mode: ModeField,
  date: v.optional(DateField),
  seed: SeedField,
  rulesVersion: whole,
  inputs: InputsField,
  ...attributed,
});
export type PublicRun = v.InferOutput<typeof PublicRun>;

export const PlayerData = v.object({
  playerId: v.nullable(v.string()),
  name: v.nullable(v.string()),
  tag: v.nullable(v.string()),
  banned: v.boolean(),
  runs: v.array(PublicRun),
});
export type PlayerData = v.InferOutput<typeof PlayerData>;

export const Summary = v.object({
  playerId: v.string(),
  /** Whether the request had no cookie. Twice in a row means that cookies are blocked. */
  newcomer: v.boolean(),
  name: v.nullable(v.string()),
  banned: v.boolean(),
  now: time,
  progress: v.optional(Progress),
});
export type Summary = v.InferOutput<typeof Summary>;

export const NameResponse = v.object({ name: v.string() });
export type NameResponse = v.InferOutput<typeof NameResponse>;

export const ProblemDetails = v.object({
  type: v.string(),
  title: v.string(),
  status: whole,
  code: v.picklist(PROBLEM_CODES),
  detail: v.string(),
});
export type ProblemDetails = v.InferOutput<typeof ProblemDetails>;

// The shapes of what the API answers with, for the OpenAPI document.

import * as v from "valibot";
import { MAX_SEED } from "../game/random.ts";
import type { PlayerData } from "../leaderboard/players.ts";
import { PROBLEM_CODES } from "./problem.ts";
import type { PublicRun } from "../leaderboard/runs.ts";
import { GameId, InputsSchema, ModeId, ScoreSchema, UtcDate, wholeNumber } from "./requests.ts";
import type { Page } from "../leaderboard/standings.ts";
import type { Receipt } from "../leaderboard/submit.ts";
import type { Ticket } from "../leaderboard/tickets.ts";

const whole = v.pipe(v.number(), v.integer());
const time = v.pipe(v.string(), v.isoTimestamp());
const dealt = { seed: wholeNumber(0, MAX_SEED), rulesVersion: whole };
const signed = {
  runId: v.string(),
  name: v.string(),
  tag: v.string(),
  score: ScoreSchema,
  at: time,
};

export const TicketAnswer: v.GenericSchema<Ticket> = v.object({
  ticket: v.string(),
  ...dealt,
  expiresAt: time,
  startWithinMs: whole,
});

export const ReceiptAnswer: v.GenericSchema<Receipt> = v.object({
  runId: v.string(),
  score: ScoreSchema,
  ranks: v.array(v.object({
    by: v.string(),
    period: v.picklist(["all", "week", "day"]),
    runId: v.string(),
    rank: whole,
    total: whole,
    betterThan: whole,
  })),
  personalBest: v.boolean(),
});

export const PageAnswer: v.GenericSchema<Page> = v.object({
  entries: v.array(v.object({ rank: whole, ...signed })),
  total: whole,
  next: v.nullable(v.string()),
});

export const RunAnswer: v.GenericSchema<PublicRun> = v.object({
  game: GameId,
  mode: ModeId,
  date: v.optional(UtcDate),
  ...dealt,
  inputs: InputsSchema,
  ...signed,
});

export const PlayerAnswer: v.GenericSchema<PlayerData> = v.object({
  playerId: v.nullable(v.string()),
  name: v.nullable(v.string()),
  tag: v.nullable(v.string()),
  banned: v.boolean(),
  runs: v.array(RunAnswer),
});

export const ProblemAnswer: v.GenericSchema = v.object({
  type: v.string(),
  title: v.string(),
  status: whole,
  code: v.picklist(PROBLEM_CODES),
  detail: v.string(),
});

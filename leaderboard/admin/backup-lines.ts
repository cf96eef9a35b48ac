// The lines of a backup, and what makes one sound. An export is held to this as well as a restore,
// so that a backup which was written without complaint can be restored.

import * as v from "valibot";
import { MAX_SEED } from "../../game/random.ts";
import {
  DateField,
  GameIdField,
  ModeField,
  parse,
  ScoreField,
  SeedField,
  wholeNumber,
} from "../../protocol/fields.ts";
import { messageOf } from "../../protocol/problem.ts";
import { PLAYER_ID_PATTERN } from "../players.ts";
import { RUN_ID_PATTERN } from "../runs.ts";
import { faultInRun } from "./verify.ts";

/** In format 2, a player with runs may have no name. */
export const EXPORT_FORMAT = 2;

const LAST_TIME = Date.UTC(9999, 0);
const MAX_INPUTS_LENGTH = 60_000;
const playerId = v.pipe(v.string(), v.regex(PLAYER_ID_PATTERN));

const Line = v.variant("type", [
  v.object({
    type: v.literal("slow-burn"),
    format: v.picklist([1, EXPORT_FORMAT], `this release reads formats up to ${EXPORT_FORMAT}`),
    secrets: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))), v.minLength(1)),
  }),
  v.object({
    type: v.literal("player"),
    id: playerId,
    name: v.pipe(v.string(), v.maxLength(1000)),
    banned: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("run"),
    id: v.pipe(v.string(), v.regex(RUN_ID_PATTERN)),
    playerId,
    game: GameIdField,
    mode: ModeField,
    date: v.optional(DateField),
    score: ScoreField,
    at: wholeNumber(0, LAST_TIME),
    seed: SeedField,
    rulesVersion: wholeNumber(1, MAX_SEED),
    inputs: v.pipe(
      v.string(),
      v.maxLength(MAX_INPUTS_LENGTH),
      v.regex(/^(\d+[a-p])*$/, "expected packed inputs"),
    ),
  }),
  v.object({ type: v.literal("end"), players: v.number(), runs: v.number() }),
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
  return line.type === "run" ? faultInRun(line) : undefined;
}

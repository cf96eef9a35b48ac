// What the database holds of the public boards. Runs are the facts. Everything else is derived from
// them and from their players, in the same commit or else by a job.

import * as v from "valibot";
import { DateField, ModeField } from "../../protocol/fields.ts";
import { bytesOf, Played } from "../runs/records.ts";
import { DERIVED, FACT, type Key, keyKind, UNCHARGED } from "../store/keys.ts";
import { CountField, FlagField, HashField, WordsField } from "../store/records.ts";
import type { DayRanges } from "./days.ts";

export const Run = v.object({
  ...Played.entries,
  playerId: HashField,
  mode: ModeField,
  /** The UTC date of a daily challenge. */
  date: v.optional(DateField),
  /** Set for a daily seeded from another secret, which has boards of its own. See `groundOf`. */
  ground: v.optional(CountField),
  /** The run's ticket said that a program would play it. */
  bot: FlagField,
  /** The run was a race on ground that was already known, and is kept only to be raced back. */
  unranked: FlagField,
  /** The admin has taken the run off the boards, and can put it back. */
  hidden: FlagField,
  /** The boards on which the run beat its player's best only on a tie-break. See `tiedBoardsOf`. */
  tied: v.optional(v.pipe(v.array(WordsField), v.maxLength(4))),
});
export type Run = v.InferOutput<typeof Run>;

/** All that ranking needs to know about a run. */
export interface RunSummary extends Omit<Run, "inputs" | "seed" | "rulesVersion" | "tied"> {
  /** Absent for version 1. */
  rulesVersion?: number;
}

/** A player's best run on one board. */
export interface Best extends RunSummary {
  /** The best has no entry on the board yet, because the player had no name. */
  unlisted?: true;
}

type PlayedPath = [playerId: string, game: string, mode: string, runId: string];

export const boardKeys = {
  run: keyKind<Run, [id: string]>("run", bytesOf, FACT),
  played: keyKind<RunSummary, PlayedPath>("played", UNCHARGED, DERIVED),
  best: keyKind<Best, [playerId: string, boardId: string]>("best", UNCHARGED, DERIVED),
  /** A player's last few runs, the newest first. */
  recent: keyKind<RunSummary[], [playerId: string]>("recent", UNCHARGED, DERIVED),
  /** The dates of the daily challenges that a player has a run on. */
  days: keyKind<DayRanges, [playerId: string, game: string]>("days", UNCHARGED, DERIVED),
  /** A board's entries sort best first. */
  entry: keyKind<RunSummary, [boardId: string, place: string]>("entry", UNCHARGED, DERIVED),
  /** See tally.ts. */
  count: keyKind<Deno.KvU64, [boardId: string, name: string]>("count", UNCHARGED, DERIVED),
};

export function playedKey({ playerId, game, mode, id }: RunSummary): Key<RunSummary> {
  return boardKeys.played(playerId, game, mode, id);
}

export function summarise(run: RunSummary): RunSummary {
  const { id, playerId, game, mode, date, rulesVersion = 1, score, at } = run;
  const summary: RunSummary = { id, playerId, game, mode, score, at };
  if (date) summary.date = date;
  if (run.ground) summary.ground = run.ground;
  if (rulesVersion > 1) summary.rulesVersion = rulesVersion;
  if (run.bot) summary.bot = true;
  if (run.unranked) summary.unranked = true;
  if (run.hidden) summary.hidden = true;
  return summary;
}

export const RECENT_RUNS = 10;

/** The newest few runs. Of two versions of one run, the later in the list counts. */
export function latestOf(runs: RunSummary[]): RunSummary[] {
  return [...new Map(runs.map((run) => [run.id, run])).values()]
    .sort((a, b) => b.at - a.at || a.id.localeCompare(b.id))
    .slice(0, RECENT_RUNS);
}

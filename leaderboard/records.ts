// What the database holds, and under which keys. A change here needs a step in migrations.ts.
//
// Players, devices, runs, activity and secrets are the facts. Everything else is derived from them,
// and changes in the same commit as they do, or else under an `unfinished` mark.

import type { Mode } from "../game/modes.ts";
import type { Score } from "../game/score.ts";
import type { DayRanges } from "./days.ts";
import type { Key } from "./store.ts";

export const MAX_RESET_NAMES = 20;

export interface Player {
  id: string;
  /** It is empty until they give one, and until then they are on no public board. */
  name: string;
  /** When they took that name, in ms since 1970. Names from format 1 have no time. */
  namedAt?: number;
  /** Names that the host has taken away, the latest last. They cannot be taken again. */
  resetNames?: string[];
  /** Their runs, if any were kept, are on no board and cannot be watched. */
  banned?: boolean;
  /** The host has moved all their runs to the bots' boards. */
  bot?: true;
  /** Their runs are on their way to this player. */
  mergingInto?: string;
}

/** The browsers that are one player. A player who has never linked any has no such record. */
export interface Devices {
  list: Device[];
  /** The hashes of their recovery keys. A merge can leave them with several. */
  recovery: string[];
  /** The hash of their newest link code. */
  link?: string;
}

export interface Device {
  /** The hash of its cookie. */
  id: string;
  /** Such as "Firefox on Android". */
  label: string;
  since: number;
}

/** What a link code or a recovery key opens. */
export interface Pass {
  playerId: string;
  /** A recovery key has none. */
  expiresAt?: number;
}

/** All that ranking needs to know about a run. */
export interface RunSummary {
  id: string;
  playerId: string;
  game: string;
  mode: Mode;
  /** The UTC date of a daily challenge. */
  date?: string;
  /** A summary leaves it out for version 1. */
  rulesVersion?: number;
  score: Score;
  /** When it was accepted, in ms since 1970. */
  at: number;
  /** Its ticket said that a program would play it. */
  bot?: true;
  /** The host has taken it off the boards, and can put it back. */
  hidden?: true;
}

export interface Run extends RunSummary {
  seed: number;
  rulesVersion: number;
  /** See packed-inputs.ts. */
  inputs: string;
}

/** A player's best run on one board. */
export interface Best extends RunSummary {
  /** It has no entry on the board yet, because the player had no name. */
  unlisted?: true;
}

/** Work on one player that takes many commits. See player-tasks.ts. */
export type Task = "list" | "ban" | "erase" | "merge";

/** How far a migration has got. */
export interface Migration {
  to: number;
  /** Which of that step's passes it is in. */
  pass: number;
  /** The last key that it has dealt with. */
  after?: Deno.KvKey;
}

/** With fewer arguments than its key has parts, each gives a prefix to list by. */
export const keys = {
  format: (): Key<number> => ["format"],
  migration: (): Key<Migration> => ["migration"],
  /** The first secret signs tickets, and any of them verifies one. */
  secrets: (): Key<string[]> => ["secrets"],
  /** About how much is stored. See capacity.ts. */
  bytes: (): Key<Deno.KvU64> => ["bytes"],
  /** It is written only to find out whether writing works. */
  probe: (): Key<Uint8Array> => ["probe"],
  /** Every commit that changes or erases a name writes this. */
  revision: (): Key<true> => ["revision"],
  /** Every commit about a player checks and rewrites this, which puts those commits in a line. */
  player: (...id: [id?: string]): Key<Player> => keyOf("player", id),
  /** Players in the order in which they took their names. */
  named: (...path: [at?: number, playerId?: string]): Key<true> => keyOf("named", path),
  /** The player that a device is. Without this, it is the player who has the device's own id. */
  device: (...id: [id?: string]): Key<string> => keyOf("device", id),
  devices: (...id: [playerId?: string]): Key<Devices> => keyOf("devices", id),
  pass: (hash: string): Key<Pass> => ["pass", hash],
  /** See activity.ts. */
  activity: (...path: [date?: string, name?: string]): Key<Deno.KvU64> => keyOf("activity", path),
  unfinished: (...id: [playerId?: string]): Key<Task> => keyOf("unfinished", id),
  run: (...id: [id?: string]): Key<Run> => keyOf("run", id),
  /** A run that the host has removed, for as long as its ticket could bring it back. */
  removed: (runId: string): Key<true> => ["removed", runId],
  played: (
    ...path: [playerId?: string, game?: string, mode?: string, runId?: string]
  ): Key<RunSummary> => keyOf("played", path),
  best: (...path: [playerId: string, boardId?: string]): Key<Best> => keyOf("best", path),
  /** A player's last few runs, the newest first. */
  recent: (playerId: string): Key<RunSummary[]> => ["recent", playerId],
  /** The dates of the daily challenges that a player has a run on. */
  days: (playerId: string, game: string): Key<DayRanges> => ["days", playerId, game],
  /** A board's entries sort best first. */
  entry: (...path: [boardId?: string, place?: string]): Key<RunSummary> => keyOf("entry", path),
  /** See tally.ts. */
  count: (...path: [boardId?: string, name?: string]): Key<Deno.KvU64> => keyOf("count", path),
  /** The id of the player who first sent a run, "bot" or "removed". */
  fingerprint: (hash: string): Key<string> => ["fingerprint", hash],
};

export function keyOf(kind: string, path: (string | number | undefined)[]): Deno.KvKey {
  return [kind, ...path.filter((part) => part !== undefined)];
}

export function summarise(run: RunSummary): RunSummary {
  const { id, playerId, game, mode, date, rulesVersion = 1, score, at } = run;
  const summary: RunSummary = { id, playerId, game, mode, score, at };
  if (date) summary.date = date;
  if (rulesVersion > 1) summary.rulesVersion = rulesVersion;
  if (run.bot) summary.bot = true;
  if (run.hidden) summary.hidden = true;
  return summary;
}

export const RECENT_RUNS = 10;

export function latestOf(runs: RunSummary[]): RunSummary[] {
  return runs.toSorted((a, b) => b.at - a.at || a.id.localeCompare(b.id)).slice(0, RECENT_RUNS);
}

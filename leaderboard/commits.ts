// The parts that every change to a player is built from.

import { Problem } from "../protocol/problem.ts";
import { type Board, gradeOf, placeOf } from "./boards.ts";
import { PLAYER_BYTES } from "./capacity.ts";
import { type DayRanges, rangesOf } from "./days.ts";
import { digest } from "./digest.ts";
import { unavailable } from "./failures.ts";
import { type Best, keys, type Player, type Run, type RunSummary, summarise } from "./records.ts";
import { backOff, type Commit, type Entry, type Key, type Store } from "./store.ts";
import { addTo, applyTally, count, type Tally } from "./tally.ts";

/** Two people can press so few keys on the very same ticks by chance. */
const TRIVIAL_INPUT_CHANGES = 5;
const MAX_ATTEMPTS = 200;

/** Repeats `attempt` for as long as it loses the race to commit, which it says with `undefined`. */
export async function untilCommitted<Result>(
  attempt: () => Promise<Result | undefined>,
): Promise<Result> {
  for (let i = 0; i < MAX_ATTEMPTS; i++) {
    const result = await attempt();
    if (result !== undefined) return result;
    await backOff();
  }
  throw unavailable("too many writes for one player at once");
}

/** Commits only if nothing about the player has changed since `seen`, and leaves them as `next`. */
export function commitForPlayer(
  store: Store,
  seen: Entry<Player>,
  next: Player | null,
  build?: (commit: Commit) => void,
): Promise<boolean> {
  return store.commit((commit) => {
    writePlayer(commit, seen, next);
    build?.(commit);
  });
}

export function writePlayer(commit: Commit, seen: Entry<Player>, next: Player | null): void {
  const old = seen.value;
  commit.check(seen);
  if (old?.name && old.name !== next?.name) commit.set(keys.revision(), true);
  if (!old !== !next) addTo(commit, keys.bytes(), next ? PLAYER_BYTES : -PLAYER_BYTES);
  if (old?.namedAt !== next?.namedAt) {
    if (old?.namedAt) commit.delete(keys.named(old.namedAt, old.id));
    if (next?.namedAt) commit.set(keys.named(next.namedAt, next.id), true);
  }
  if (next) commit.set(seen.key, next);
  else commit.delete(seen.key);
}

export function withName(player: Player, name: string, at: number): Player {
  return name === player.name ? player : { ...player, name, namedAt: at };
}

/** Writes the dates of a player's streak in one game, given all their daily runs in it. */
export function writeDays(
  commit: Commit,
  playerId: string,
  game: string,
  runs: RunSummary[],
): void {
  const days = streakDays(runs, game);
  if (days.length > 0) commit.set(keys.days(playerId, game), days);
  else commit.delete(keys.days(playerId, game));
}

export function countsForStreak({ date, bot, hidden }: RunSummary): boolean {
  return !!date && !bot && !hidden;
}

export function streakDays(runs: RunSummary[], game: string): DayRanges {
  return rangesOf(
    runs.filter((run) => run.game === game && countsForStreak(run)).map((run) => run.date!),
  );
}

export function refuseIfBanned(player: Player | null): void {
  if (player?.banned) {
    const detail = "This player is banned from the boards. Ask whoever runs the site.";
    throw new Problem("banned", detail);
  }
}

/** Swaps a player's best on a board, together with its public entry and the board's counters. */
export function replaceBest(
  commit: Commit,
  board: Board,
  old: Best | null,
  next: Best | undefined,
): void {
  const tally: Tally = new Map();
  if (old && !old.unlisted) {
    commit.delete(keys.entry(board.id, placeOf(board, old)));
    count(tally, gradeOf(board, old.score), -1);
  }
  if (next && !next.unlisted) {
    commit.set(keys.entry(board.id, placeOf(board, next)), next);
    count(tally, gradeOf(board, next.score), 1);
  }
  if (next) commit.set(keys.best(next.playerId, board.id), next);
  else if (old) commit.delete(keys.best(old.playerId, board.id));
  applyTally(commit, board.id, tally);
}

export function asBest(run: Best, player: Player | null): Best {
  const best = summarise({ ...run, bot: run.bot ?? player?.bot });
  return player?.name ? best : { ...best, unlisted: true };
}

export function playedKey({ playerId, game, mode, id }: Best): ReturnType<typeof keys.played> {
  return keys.played(playerId, game, mode, id);
}

/** A run too simple to call anyone's own has no fingerprint. */
export async function fingerprintOf(
  { game, rulesVersion, mode, seed, inputs }: Omit<Run, "id" | "playerId" | "score" | "at">,
): Promise<string | undefined> {
  const changes = inputs.split(/\D/, TRIVIAL_INPUT_CHANGES + 2).length - 1;
  if (changes <= TRIVIAL_INPUT_CHANGES) return undefined;
  return await digest([game, rulesVersion, mode, seed, inputs].join(" "));
}

export async function fingerprintKey(run: Run): Promise<Key<string> | undefined> {
  const fingerprint = await fingerprintOf(run);
  return fingerprint === undefined ? undefined : keys.fingerprint(fingerprint);
}

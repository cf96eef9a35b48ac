// The commits that put a run on the boards and take it off. Each changes the run, its entries and
// their counters together, so no crash can leave a rank wrong.

import { beats, bestOn, type Board, boardsFor, gradeOf, placeOf } from "./boards.ts";
import { digest } from "./digest.ts";
import { Problem } from "../protocol/problem.ts";
import { keys, type Player, type Run, type RunSummary, unpackInputs } from "./records.ts";
import { backOff, type Store, unavailable } from "./store.ts";
import { applyTally, count, type Tally } from "./tally.ts";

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
  seen: Deno.KvEntryMaybe<Player>,
  next: Player | null,
  build?: (atomic: Deno.AtomicOperation) => void,
): Promise<boolean> {
  return store.commit((atomic) => {
    atomic.check(seen).set(keys.revision, true);
    if (next) atomic.set(seen.key, next);
    else atomic.delete(seen.key);
    build?.(atomic);
  });
}

export function refuseIfBanned(player: Player | null): void {
  if (player?.banned) {
    throw new Problem(
      "banned",
      "This player is banned from the boards. Ask whoever runs the site.",
    );
  }
}

/**
 * Stores a verified run and answers with it, or with the one that already has its id.
 * `naming` gives the player's name from now on, and may refuse the run by throwing.
 */
export async function addRun(
  store: Store,
  run: Run,
  naming: (player: Player | null) => string,
): Promise<{ stored: Run; created: boolean }> {
  const boards = boardsFor(run);
  const fingerprint = await fingerprintKey(run);
  const summary = summarise(run);
  return await untilCommitted(async () => {
    const [player, existing, firstSender, ...bests] = await store.getMany([
      keys.player(run.playerId),
      keys.run(run.id),
      fingerprint ?? keys.fingerprint(""),
      ...boards.map((board) => keys.best(run.playerId, board.id)),
    ]) as [
      Deno.KvEntryMaybe<Player>,
      Deno.KvEntryMaybe<Run>,
      Deno.KvEntryMaybe<string>,
      ...Deno.KvEntryMaybe<RunSummary>[],
    ];
    refuseIfBanned(player.value);
    if (existing.value) return { stored: existing.value, created: false };
    if (firstSender.value && firstSender.value !== run.playerId) {
      throw new Problem("copied-run", "Another player sent exactly this run first. Play your own.");
    }
    const named = { id: run.playerId, name: naming(player.value) };
    const committed = await commitForPlayer(store, player, named, (atomic) => {
      atomic.check(existing).set(keys.run(run.id), run).set(playedKey(run), summary);
      if (fingerprint) atomic.check(firstSender).set(fingerprint, run.playerId);
      boards.forEach((board, i) => {
        if (beats(board, run, bests[i].value)) replaceEntry(atomic, board, bests[i].value, summary);
      });
    });
    return committed ? { stored: run, created: true } : undefined;
  });
}

/** The player's next best run takes its place on each board. False if there is no such run. */
export async function removeRun(store: Store, runId: string): Promise<boolean> {
  return await untilCommitted(async () => {
    const { value: run } = await store.get<Run>(keys.run(runId));
    if (!run) return false;
    const player = await store.get<Player>(keys.player(run.playerId));
    const boards = boardsFor(run);
    const bests = await store
      .getMany<RunSummary>(boards.map((board) => keys.best(run.playerId, board.id)));
    const held = boards.filter((_, i) => bests[i].value?.id === runId);
    const played = held.length > 0
      ? await store.values<RunSummary>(keys.played(run.playerId, run.game, run.mode))
      : [];
    const others = played.filter(({ id }) => id !== runId);
    const fingerprint = await fingerprintKey(run);
    const committed = await commitForPlayer(store, player, player.value, (atomic) => {
      atomic.delete(keys.run(runId)).delete(playedKey(run));
      if (fingerprint) atomic.delete(fingerprint);
      for (const board of held) replaceEntry(atomic, board, run, bestOn(board, others));
    });
    return committed || undefined;
  });
}

function replaceEntry(
  atomic: Deno.AtomicOperation,
  board: Board,
  old: RunSummary | null,
  next: RunSummary | undefined,
): void {
  const tally: Tally = new Map();
  if (old) {
    atomic.delete(keys.entry(board.id, placeOf(board, old)));
    if (!next) atomic.delete(keys.best(old.playerId, board.id));
    count(tally, gradeOf(board, old.score), -1);
  }
  if (next) {
    atomic.set(keys.entry(board.id, placeOf(board, next)), next);
    atomic.set(keys.best(next.playerId, board.id), next);
    count(tally, gradeOf(board, next.score), 1);
  }
  applyTally(atomic, board.id, tally);
}

function summarise({ id, playerId, game, mode, date, score, at }: Run): RunSummary {
  return { id, playerId, game, mode, ...date && { date }, score, at };
}

function playedKey(run: RunSummary): Deno.KvKey {
  return keys.played(run.playerId, run.game, run.mode, run.id);
}

/** Undefined for a run too simple to call anyone's own. */
async function fingerprintKey(run: Run): Promise<Deno.KvKey | undefined> {
  if (unpackInputs(run.inputs).length <= TRIVIAL_INPUT_CHANGES) return undefined;
  const { game, rulesVersion, mode, seed, inputs } = run;
  return keys.fingerprint(await digest([game, rulesVersion, mode, seed, inputs].join(" ")));
}

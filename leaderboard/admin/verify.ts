// Works out again everything that the database derives, and reports where the two differ.

import { findGame } from "../../game/registry.ts";
import { replay } from "../../game/replay.ts";
import { sameScore } from "../../game/score.ts";
import { beats, type Board, boardsFor, placeOf } from "../boards.ts";
import { keys, type Player, type Run, type RunSummary, unpackInputs } from "../records.ts";
import type { Store } from "../store.ts";
import { count, numberIn, readCensus, type Tally } from "../tally.ts";

const TRIES = 5;

export interface Findings {
  runs: number;
  boards: number;
  faults: string[];
  /** What kept changing while it was being checked. */
  busy: string[];
}

export function faultInRun(run: Run): string | undefined {
  const game = findGame(run.game, run.rulesVersion);
  if (!game) return `this release has no rules version ${run.rulesVersion} of ${run.game}.`;
  const { outcome } = replay(game, run, unpackInputs(run.inputs));
  if (!outcome.score || !sameScore(game, outcome.score, run.score)) {
    return `the run replays to ${JSON.stringify(outcome)}, not to its score.`;
  }
}

export async function verify(store: Store, progress: (what: string) => void): Promise<Findings> {
  const findings: Findings = { runs: 0, boards: 0, faults: [], busy: [] };

  /** A check spans many reads, so its faults count only if its subject held still. */
  const check = async (
    subject: string,
    version: () => Promise<string | null>,
    faults: () => Promise<string[]>,
  ) => {
    for (let i = 0; i < TRIES; i++) {
      const before = await version();
      const found = await faults();
      if (found.length > 0 && before !== await version()) continue;
      return void findings.faults.push(...found.map((fault) => `${subject}: ${fault}`));
    }
    findings.busy.push(subject);
  };
  const versionOf = (key: Deno.KvKey) => async () => (await store.get(key)).versionstamp;

  for await (const { key, value: run } of store.scan<Run>(keys.runs)) {
    findings.runs++;
    progress("runs replayed");
    await check(`run ${run.id}`, versionOf(keys.player(run.playerId)), async () => {
      const [stored, player, listed] = await store.getMany([
        key,
        keys.player(run.playerId),
        keys.played(run.playerId, run.game, run.mode, run.id),
      ]);
      const orphaned = stored.value && !(player.value && listed.value);
      const fault = orphaned ? "no player lists it." : faultInRun(run);
      return fault ? [fault] : [];
    });
  }
  for await (const { key, value: { id } } of store.scan<Player>(keys.players)) {
    progress("players checked");
    await check(`player ${id}`, versionOf(key), () => faultsInBests(store, id));
  }
  for await (const id of boardIds(store)) {
    findings.boards++;
    const version = async () => (await readCensus(store, id)).version;
    await check(`board ${id}`, version, () => faultsInBoard(store, id, progress));
  }
  return findings;
}

async function faultsInBests(store: Store, playerId: string): Promise<string[]> {
  const expected = new Map<string, [Board, RunSummary]>();
  for (const run of await store.values<RunSummary>(keys.played(playerId))) {
    for (const board of boardsFor(run)) {
      if (beats(board, run, expected.get(board.id)?.[1])) expected.set(board.id, [board, run]);
    }
  }
  const faults: string[] = [];
  for (const [board, run] of expected.values()) {
    const found = await store.getMany<RunSummary>([
      keys.run(run.id),
      keys.best(playerId, board.id),
      keys.entry(board.id, placeOf(board, run)),
    ]);
    if (found.some(({ value }) => value?.id !== run.id)) {
      faults.push(`their best run ${run.id} is not on ${board.id}.`);
    }
  }
  return faults;
}

async function faultsInBoard(
  store: Store,
  boardId: string,
  progress: (what: string) => void,
): Promise<string[]> {
  const faults: string[] = [];
  const tally: Tally = new Map();
  for await (const { key, value: run } of store.scan<RunSummary>(keys.entry(boardId))) {
    progress("entries recounted");
    count(tally, String(key.at(-1)).split("-")[0], 1);
    const [best, stored] = await store
      .getMany<RunSummary>([keys.best(run.playerId, boardId), keys.run(run.id)]);
    if (best.value?.id !== run.id || !stored.value) faults.push(`entry ${run.id} is a stray.`);
  }
  for await (const counter of store.scan<Deno.KvU64>(keys.count(boardId))) {
    const name = String(counter.key.at(-1));
    const expected = tally.get(name) ?? 0;
    tally.delete(name);
    if (numberIn(counter) !== expected) {
      faults.push(`counter ${name} is ${numberIn(counter)}, and should be ${expected}.`);
    }
  }
  return [...faults, ...Array.from(tally.keys(), (name) => `counter ${name} is missing.`)];
}

/** Every board with an entry or a counter, found by leaping from one to the next. */
async function* boardIds(store: Store): AsyncGenerator<string> {
  const seen = new Set<string>();
  for (const prefix of [keys.entry(), keys.count()]) {
    let [first] = await store.list({ prefix }, 1);
    while (first) {
      const id = String(first.key[1]);
      if (!seen.has(id)) yield id;
      seen.add(id);
      // `true` sorts after every string.
      [first] = await store.list({ prefix, start: [...prefix, id, true] }, 1);
    }
  }
}

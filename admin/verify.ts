// Works out again everything that the database derives, and reports where the two differ.

import { GAME_IDS } from "../game/registry.ts";
import { playersIn, playsIn, readActivity } from "../leaderboard/activity.ts";
import { bestsOf, placeOf } from "../leaderboard/boards.ts";
import { streakDays } from "../leaderboard/commits.ts";
import { keys } from "../leaderboard/records.ts";
import type { Key, Store } from "../leaderboard/store.ts";
import { count, numberIn, readCensus, type Tally } from "../leaderboard/tally.ts";
import { roomKeys } from "../rooms/records.ts";
import { adminKeys } from "./records.ts";
import { faultsInRoom } from "./rooms.ts";
import { faultInRun } from "./run-faults.ts";
import { faultsInDevices } from "./site-lines.ts";

const TRIES = 5;

export interface Findings {
  runs: number;
  boards: number;
  rooms: number;
  faults: string[];
  /** What kept changing while it was being checked. */
  busy: string[];
}

export async function verify(store: Store, progress: (what: string) => void): Promise<Findings> {
  const findings: Findings = { runs: 0, boards: 0, rooms: 0, faults: [], busy: [] };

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
      for (const fault of found) findings.faults.push(`${subject}: ${fault}`);
      return;
    }
    findings.busy.push(subject);
  };
  const versionOf = (key: Key<unknown>) => async () => (await store.get(key)).versionstamp;

  for await (const { key, value: run } of store.scan(keys.run())) {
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
  for await (const { key, value: { id } } of store.scan(keys.player())) {
    progress("players checked");
    await check(`player ${id}`, versionOf(key), () => faultsInPlayer(store, id));
  }
  for await (const id of boardIds(store)) {
    findings.boards++;
    const version = async () => (await readCensus(store, id)).version;
    await check(`board ${id}`, version, () => faultsInBoard(store, id, progress));
  }
  for await (const { value: { code } } of store.scan(roomKeys.room())) {
    findings.rooms++;
    const faults = () => faultsInRoom(store, code, progress);
    await check(`room ${code}`, versionOf(roomKeys.pulse(code)), faults);
  }
  for await (const { key, value: report } of store.scan(adminKeys.report())) {
    if (report.runId !== key.at(-1)) {
      findings.faults.push(`report ${report.runId}: it is misfiled.`);
    }
  }
  for (const [date, day] of await readActivity(store)) {
    if (playersIn(day) > playsIn(day)) {
      findings.faults.push(`${date}: it has more players than plays.`);
    }
  }
  return findings;
}

async function faultsInPlayer(store: Store, playerId: string): Promise<string[]> {
  const [{ value: player }, task] = await store
    .getMany([keys.player(playerId), keys.unfinished(playerId)]);
  if (task.value) return [`the task "${task.value}" was cut short. The next start finishes it.`];
  const runs = await store.values(keys.played(playerId));
  const expected = bestsOf(runs, player);
  const faults = await faultsInDevices(store, playerId);
  for (const boardId of await store.lastParts(keys.best(playerId))) {
    if (!expected.has(boardId)) faults.push(`they have a best on ${boardId}, and no run for it.`);
  }
  if (player?.namedAt && !(await store.get(keys.named(player.namedAt, playerId))).value) {
    faults.push("their name is not among the newest names.");
  }
  for (const { board, run } of expected.values()) {
    const [stored, best, entry] = await store.getMany([
      keys.run(run.id),
      keys.best(playerId, board.id),
      keys.entry(board.id, placeOf(board, run)),
    ]);
    if (!stored.value || best.value?.id !== run.id || (player?.name && !entry.value)) {
      faults.push(`their best run ${run.id} is not on ${board.id}.`);
    } else if (!player?.name && entry.value) {
      faults.push(`they have no name, and are listed on ${board.id}.`);
    }
  }
  for (const game of GAME_IDS) {
    const { value: days } = await store.get(keys.days(playerId, game));
    if (String(days ?? []) !== String(streakDays(runs, game))) {
      faults.push(`their streak in ${game} is not what their runs make it.`);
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
  for await (const { key, value: run } of store.scan(keys.entry(boardId))) {
    progress("entries recounted");
    count(tally, String(key.at(-1)).split("-")[0], 1);
    const [best, stored] = await store
      .getMany([keys.best(run.playerId, boardId), keys.run(run.id)]);
    if (best.value?.id !== run.id || !stored.value) faults.push(`entry ${run.id} is a stray.`);
  }
  for await (const counter of store.scan(keys.count(boardId))) {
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
    let [first] = await store.list<unknown>(prefix, { limit: 1 });
    while (first) {
      const id = String(first.key[1]);
      if (!seen.has(id)) yield id;
      seen.add(id);
      // `true` sorts after every string.
      [first] = await store.list<unknown>(prefix, { limit: 1, start: [...prefix, id, true] });
    }
  }
}

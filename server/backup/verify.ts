// Works out again everything that the database derives, and reports where the two differ.

import { GAME_IDS } from "../../game/registry.ts";
import { countsForStreak } from "../boards/bests.ts";
import { bestsOf, placeOf } from "../boards/boards.ts";
import { withDates } from "../boards/days.ts";
import { boardKeys, playedKey } from "../boards/records.ts";
import { count, type CounterChanges, readCensus } from "../boards/tally.ts";
import { playerSubject } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { roomKeys } from "../rooms/records.ts";
import { type Key, lastPartOf, numberIn } from "../store/keys.ts";
import { storeKeys } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { unfinishedJobs } from "../upkeep/jobs.ts";
import { faultsInRecord, faultsInStoredRun, linesOfKind, subjectOfLine } from "./lines.ts";
import type { OnProgress } from "./progress.ts";
import { LEVEL, SITE_KINDS } from "./site-lines.ts";
import { faultsInRoom } from "./verify-rooms.ts";

const TRIES = 5;

export interface Findings {
  runs: number;
  boards: number;
  rooms: number;
  faults: string[];
  /** What kept changing while it was being checked. */
  busy: string[];
}

export async function verify(store: Store, progress: OnProgress): Promise<Findings> {
  const findings: Findings = { runs: 0, boards: 0, rooms: 0, faults: [], busy: [] };
  const begun = await unfinishedJobs(store);

  /** Runs a check. It spans many reads, so its faults count only if its subject did not change. */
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

  for await (const { key, value: run } of store.scan(boardKeys.run())) {
    findings.runs++;
    progress("runs replayed");
    await check(`run ${run.id}`, versionOf(playerKeys.player(run.playerId)), async () => {
      const [stored, player, listed] = await store.getMany([
        key,
        playerKeys.player(run.playerId),
        playedKey(run),
      ]);
      const orphaned = stored.value && !(player.value && listed.value);
      return orphaned
        ? ["no player lists it."]
        : await faultsInStoredRun(store, { type: "run", ...run });
    });
  }
  for await (const { key, value: { id } } of store.scan(playerKeys.player())) {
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
    await check(`room ${code}`, versionOf(roomKeys.version(code)), faults);
  }
  for (const kind of [LEVEL, ...SITE_KINDS]) {
    const faultsInKind = async () => {
      const faults: string[] = [];
      for await (const line of linesOfKind(store, kind)) {
        progress("other records checked");
        const found = [...faultsInRecord(line), ...await kind.faults?.(store, line) ?? []];
        faults.push(...found.map((fault) => `${subjectOfLine(line)}: ${fault}`));
      }
      return new Set(faults);
    };
    // A fault must show twice, since a record may have changed while it was being checked.
    const first = await faultsInKind();
    if (first.size > 0) findings.faults.push(...first.intersection(await faultsInKind()));
  }
  // A job that came or went meanwhile is only the server at work.
  findings.faults.push(...(await unfinishedJobs(store)).filter((job) => begun.includes(job)));
  return findings;
}

async function faultsInPlayer(store: Store, playerId: string): Promise<string[]> {
  const [{ value: player }, jobs] = await store
    .getMany([playerKeys.player(playerId), storeKeys.jobs(playerSubject(playerId))]);
  // An unfinished job has been reported, and explains whatever else is amiss.
  if (!player || jobs.value) return [];
  if (player.mergingInto) return [`they are half merged into player ${player.mergingInto}.`];
  const runs = await store.values(boardKeys.played(playerId));
  const expected = bestsOf(runs, player);
  const faults = faultsInRecord({ type: "player", ...player });
  for (const boardId of await store.lastParts(boardKeys.best(playerId))) {
    if (!expected.has(boardId)) faults.push(`they have a best on ${boardId}, and no run for it.`);
  }
  if (player.namedAt && !(await store.get(playerKeys.named(player.namedAt, playerId))).value) {
    faults.push("their name is not among the newest names.");
  }
  for (const { board, run } of expected.values()) {
    const [stored, best, entry] = await store.getMany([
      boardKeys.run(run.id),
      boardKeys.best(playerId, board.id),
      boardKeys.entry(board.id, placeOf(board, run)),
    ]);
    if (!stored.value || best.value?.id !== run.id || (player.name && !entry.value)) {
      faults.push(`their best run ${run.id} is not on ${board.id}.`);
    } else if (!player.name && entry.value) {
      faults.push(`they have no name, and are listed on ${board.id}.`);
    }
  }
  for (const game of GAME_IDS) {
    const { value: days } = await store.get(boardKeys.days(playerId, game));
    const dailies = runs.filter((run) => run.game === game && countsForStreak(run));
    if (String(days ?? []) !== String(withDates(null, dailies.map((run) => run.date!)))) {
      faults.push(`their streak in ${game} is not what their runs make it.`);
    }
  }
  return faults;
}

async function faultsInBoard(
  store: Store,
  boardId: string,
  progress: OnProgress,
): Promise<string[]> {
  const faults: string[] = [];
  const tally: CounterChanges = new Map();
  for await (const { key, value: run } of store.scan(boardKeys.entry(boardId))) {
    progress("entries recounted");
    count(tally, String(key.at(-1)).split("-")[0], 1);
    const [best, stored] = await store
      .getMany([boardKeys.best(run.playerId, boardId), boardKeys.run(run.id)]);
    if (best.value?.id !== run.id || !stored.value) faults.push(`entry ${run.id} is a stray.`);
  }
  for await (const counter of store.scan(boardKeys.count(boardId))) {
    const name = lastPartOf(counter);
    const expected = tally.get(name) ?? 0;
    tally.delete(name);
    if (numberIn(counter) !== expected) {
      faults.push(`counter ${name} is ${numberIn(counter)}, and should be ${expected}.`);
    }
  }
  return [...faults, ...Array.from(tally.keys(), (name) => `counter ${name} is missing.`)];
}

/** The id of every board with an entry or a counter, found by skipping from one to the next. */
async function* boardIds(store: Store): AsyncGenerator<string> {
  const seen = new Set<string>();
  for (const prefix of [boardKeys.entry(), boardKeys.count()]) {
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

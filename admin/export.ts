// An export holds only the facts: secrets, players, runs, rooms and the site's records. A restore
// derives the boards again, so an export is consistent even when it was taken while scores came in.

import { prepareDatabase } from "../leaderboard/migrations.ts";
import { keys, type Player, type RunSummary } from "../leaderboard/records.ts";
import type { Store, Stored } from "../leaderboard/store.ts";
import { EXPORT_FORMAT, faultInLine, parseLine } from "./backup-lines.ts";
import { roomLines } from "./rooms.ts";
import { siteLines } from "./site-lines.ts";

/** About this many runs are read together, whoever they belong to. */
const BATCH = 200;

export interface ExportReport {
  players: number;
  runs: number;
  /** Lines of every other kind. */
  others: number;
  /** What a restore would refuse, and what could not be found. */
  faults: string[];
}

type Item = { player: Player } | { played: Stored<RunSummary>; isOrphan: boolean };

/**
 * Writes JSON Lines: a header, each player followed by their runs, each room followed by its
 * members and theirs, and a count that proves it whole. It fills in `report` as it goes.
 */
export async function* exportLines(
  store: Store,
  report: ExportReport = { players: 0, runs: 0, others: 0, faults: [] },
): AsyncGenerator<string> {
  const checked = (subject: string, record: object) => {
    const text = JSON.stringify(record);
    const { line, fault = line && faultInLine(line) } = parseLine(text);
    if (fault) report.faults.push(`${subject}: ${fault}`);
    // Parsing puts the fields in one order, so the same facts always make the same file.
    return `${line ? JSON.stringify(line) : text}\n`;
  };
  const secrets = await prepareDatabase(store);
  yield checked("the header", { type: "slow-burn", format: EXPORT_FORMAT, secrets });

  for await (const batch of inBatches(playersWithRuns(store))) {
    const ids = batch.flatMap((item) => "played" in item ? [String(item.played.key.at(-1))] : []);
    const runs = store.each(ids.map((id) => keys.run(id)));
    for (const item of batch) {
      if ("player" in item) {
        report.players++;
        yield checked(`player ${item.player?.id}`, { type: "player", ...item.player });
        continue;
      }
      const { value: run } = await runs.next();
      if (run && !item.isOrphan) {
        report.runs++;
        yield checked(`run ${run.id}`, { type: "run", ...run });
      } else if (await hasLostAPart(store, item.played.key)) {
        report.faults.push(`run ${String(item.played.key.at(-1))}: it or its player is missing.`);
      }
    }
  }
  for (const lines of [roomLines(store), siteLines(store)]) {
    for await (const line of lines) {
      report.others++;
      yield checked(`a ${line.type} line${"code" in line ? ` of room ${line.code}` : ""}`, line);
    }
  }
  const { players, runs, others } = report;
  yield checked("the count", { type: "end", players, runs, others: others || undefined });
}

/** Both lists are in the order of players' ids, so one pass over each brings them together. */
async function* playersWithRuns(store: Store): AsyncGenerator<Item> {
  const played = store.scan(keys.played());
  let next = await played.next();
  for await (const { key, value: player } of store.scan(keys.player())) {
    yield { player };
    for (; !next.done && String(next.value.key[1]) <= String(key[1]); next = await played.next()) {
      const isOrphan = next.value.key[1] !== key[1];
      yield { played: next.value, isOrphan };
    }
  }
  for (; !next.done; next = await played.next()) yield { played: next.value, isOrphan: true };
}

async function* inBatches(items: AsyncIterable<Item>): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/** A run may also have come or gone while the export was being made, which is no damage. */
async function hasLostAPart(store: Store, key: Deno.KvKey): Promise<boolean> {
  const [played, run, player] = await store
    .getMany([key, keys.run(String(key.at(-1))), keys.player(String(key[1]))]);
  return played.value !== null && (!run.value || !player.value);
}

// An export holds only the facts: secrets, levels, players, runs, rooms and the site's records. A
// restore derives the boards again, so an export is consistent even if scores came in meanwhile.

import { levelIdOf } from "../../game/modes.ts";
import { isBotHeat } from "../../protocol/heat-kinds.ts";
import { boardKeys, type RunSummary } from "../boards/records.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { levelKeys } from "../levels/records.ts";
import { isOfItsHeat } from "../rooms/heats/heats.ts";
import { runsOfMember } from "../rooms/heats/runs.ts";
import { type Room, roomKeys } from "../rooms/records.ts";
import { readSeats, readTasks } from "../rooms/snapshot.ts";
import { readSecrets } from "../runs/keyring.ts";
import { type Entry, lastPartOf, type Stored } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import {
  checkLine,
  type Designs,
  EXPORT_FORMAT,
  type Line,
  LineCounts,
  linesOfKind,
  parseLine,
  subjectOfLine,
} from "./lines.ts";
import { movedLines } from "./moved-runs.ts";
import { LEVEL, SITE_KINDS } from "./site-lines.ts";

/** About this many runs are read together, whoever they belong to. */
const BATCH = 200;
const FINALS_AT_ONCE = 10;

export class ExportReport {
  readonly counts = new LineCounts();
  /** What a restore would refuse, and what could not be found. */
  readonly faults: string[] = [];
}

type Item = { player: Player } | { played: Stored<RunSummary>; isOrphan: boolean };

export interface ExportOptions {
  /** Filled in as the lines are made. */
  report?: ExportReport;
  /** Whether to leave out replaying each run, which is most of the time that an export takes. */
  isQuick?: boolean;
  /** The code of the one room to export, with nothing else but the levels that it uses. */
  room?: string;
  /** The id of the one member of that room to export. */
  member?: string;
}

/**
 * Writes JSON Lines: a header, the shared levels, each player followed by their runs, each room
 * followed by its members and theirs, and a count that proves it whole.
 */
export async function* exportLines(
  store: Store,
  { report = new ExportReport(), isQuick, room, member }: ExportOptions = {},
): AsyncGenerator<string> {
  const designs: Designs = new Map();
  const checked = (record: Line) => {
    const text = JSON.stringify(record);
    const { line, fault } = isQuick ? parseLine(text) : checkLine(text, designs);
    if (fault) report.faults.push(`${subjectOfLine(record)}: ${fault}`);
    report.counts.add(record.type);
    // Parsing puts the fields in one order, so the same facts always make the same file.
    return `${line ? JSON.stringify(line) : text}\n`;
  };
  const secrets = await readSecrets(store);
  const parts = room ? [roomLines(store, [await store.get(roomKeys.room(room))], member)] : [
    linesOfKind(store, LEVEL),
    playerLines(store, report),
    roomLines(store, store.scan(roomKeys.room())),
    await movedLines(store),
    ...SITE_KINDS.map((kind) => linesOfKind(store, kind)),
  ];
  yield checked({ type: "slow-burn", format: EXPORT_FORMAT, secrets });
  for await (const line of withLevels(store, parts)) yield checked(line);
  const { others, ...totals } = report.counts.totals;
  yield checked({ type: "end", ...totals, others: others || undefined });
}

/** A level that has no line yet, such as one shared during the export, is written just before the first line that needs it. */
async function* withLevels(store: Store, parts: AsyncIterable<Line>[]): AsyncGenerator<Line> {
  const written = new Set<string>();
  for (const lines of parts) {
    for await (const line of lines) {
      if (line.type === "level") written.add(line.id);
      const played = line.type === "room" ? line.heats : "mode" in line ? [line] : [];
      for (const id of played.map(({ mode }) => mode && levelIdOf(mode))) {
        if (!id || written.has(id)) continue;
        written.add(id);
        const { value: level } = await store.get(levelKeys.level(id));
        if (level) yield { type: "level", ...level };
      }
      yield line;
    }
  }
}

async function* playerLines(store: Store, { faults }: ExportReport): AsyncGenerator<Line> {
  for await (const batch of inBatches(playersWithRuns(store))) {
    const ids = batch.flatMap((item) => "played" in item ? [lastPartOf(item.played)] : []);
    const runs = store.each(ids.map((id) => boardKeys.run(id)));
    for (const item of batch) {
      if ("player" in item) {
        yield { type: "player", ...item.player };
        continue;
      }
      const { value: run } = await runs.next();
      // A run that a merge has just moved is written later, by `movedLines`.
      if (run && run.playerId !== item.played.key[1]) continue;
      if (run && !item.isOrphan) yield { type: "run", ...run };
      else if (await hasLostAPart(store, item.played)) {
        faults.push(`run ${lastPartOf(item.played)}: it or its player is missing.`);
      }
    }
  }
}

/** Each player, and then their runs. Both scans are in order of player id, so one pass will do. */
async function* playersWithRuns(store: Store): AsyncGenerator<Item> {
  const played = store.scan(boardKeys.played());
  let next = await played.next();
  for await (const { key, value: player } of store.scan(playerKeys.player())) {
    yield { player };
    for (; !next.done && String(next.value.key[1]) <= String(key[1]); next = await played.next()) {
      yield { played: next.value, isOrphan: next.value.key[1] !== key[1] };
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

/** Whether a listed run or its player is missing. One that came or went meanwhile is no damage. */
async function hasLostAPart(store: Store, { key, value }: Stored<RunSummary>): Promise<boolean> {
  const [played, run, player] = await store
    .getMany([key, boardKeys.run(value.id), playerKeys.player(String(key[1]))]);
  return played.value !== null && (!run.value || !player.value);
}

async function* roomLines(
  store: Store,
  rooms: AsyncIterable<Entry<Room>> | Entry<Room>[],
  onlyMember?: string,
): AsyncGenerator<Line> {
  for await (const { value: room } of rooms) {
    if (!room) continue;
    const { code, teaching } = room;
    yield { type: "room", ...room, teaching: teaching && { ...teaching, revision: undefined } };
    for (const task of await readTasks(store, room)) yield { type: "task", ...task };
    // The seats are read first: a member who has left by then is already in the stored results.
    const seats = await readSeats(store, code);
    for await (const { value } of store.scan(roomKeys.final(code), undefined, FINALS_AT_ONCE)) {
      if (room.heats.some(({ heat }) => heat === value.heat)) yield { type: "final", ...value };
    }
    for await (const { value } of store.scan(roomKeys.crew(code), undefined, FINALS_AT_ONCE)) {
      if (room.heats.some(({ heat }) => heat === value.heat)) yield { type: "crew", ...value };
    }
    for (const value of await store.values(roomKeys.departure(code))) {
      yield { type: "departure", ...value };
    }
    for (const { value: { results: _, ...member } } of seats) {
      if (onlyMember && member.id !== onlyMember) continue;
      yield { type: "member", code, ...member };
      for await (const run of runsOfMember(store, code, member.id)) {
        // The run's heat may have been added, or its seat joined, since their lines were written.
        if (run.member === member.id && isOfItsHeat(room, run)) yield { type: "room-run", ...run };
      }
      for (
        const review of room.teaching ? await store.values(roomKeys.review(code, member.id)) : []
      ) {
        yield { type: "review", ...review };
      }
      if (!room.heats.some(isBotHeat)) continue;
      for (const pilot of await store.values(roomKeys.pilot(code, member.id))) {
        if (isOfItsHeat(room, pilot)) yield { type: "pilot", ...pilot };
      }
    }
  }
}

// Adds an export to the database, in transactions like any other, so a restore can be run beside the
// server and run again.

import { Problem } from "../../protocol/problem.ts";
import { boardKeys } from "../boards/records.ts";
import { runKeys } from "../runs/records.ts";
import type { Database } from "../store/database.ts";
import { isDatabaseFault } from "../store/failures.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { faultsInFile, numberedLines, type Open } from "./check-file.ts";
import { type Line, type LineOf, parseLine, subjectOfLine } from "./lines.ts";
import { type OnProgress, Restored } from "./progress.ts";
import { PlayerRestorer } from "./restore-players.ts";
import { RoomRestorer } from "./restore-rooms.ts";
import { LEVEL, SITE_KINDS } from "./site-lines.ts";

/** A player's or a member's runs are gathered up to this many, and stored together. */
const RUNS_AT_ONCE = 200;

/**
 * Restores a backup. Nothing is written until the whole file has been checked and, unless `salvage`
 * is set, found sound.
 */
export async function restore(
  store: Store,
  open: Open,
  progress: OnProgress,
  { salvage = false } = {},
): Promise<Restored> {
  const result = new Restored();
  const unusable = new Set<number>();
  for await (const { number, text, usable } of faultsInFile(open, progress)) {
    if (!salvage) {
      const advice = "Nothing was changed. With --salvage, the sound runs are taken.";
      throw new Error(`Line ${number}: ${text} ${advice}`);
    }
    result.refused.push(`line ${number}: ${text}${usable ? " It was used all the same." : ""}`);
    if (!usable) unusable.add(number);
  }

  const players = new PlayerRestorer(store, result);
  const rooms = new RoomRestorer(store, result);
  const restoreGroup = async (lines: Line[]) => {
    const [line] = lines;
    if (line.type === "player") return players.addPlayer(line);
    if (line.type === "run") return players.addRuns(lines as LineOf<"run">[]);
    if (line.type === "room") return rooms.addRoom(line);
    if (line.type === "task") return rooms.addTask(line);
    if (line.type === "review") return rooms.addReview(line);
    if (line.type === "final") return rooms.addFinal(line);
    if (line.type === "crew") return rooms.addCrew(line);
    if (line.type === "departure") return rooms.addDeparture(line);
    if (line.type === "member") return rooms.addMember(line);
    if (line.type === "room-run") return rooms.addRuns(lines as LineOf<"room-run">[]);
    if (line.type === "pilot") return rooms.addPilot(line);
    await rooms.finishRoom();
    if (line.type === "slow-burn") {
      return store.transact(AS_SERVER, (tx) => addSecrets(tx, line.secrets));
    }
    if (line.type !== "end") return restoreByKind(store, line, result);
  };
  for await (const lines of groupedLines(open, unusable, progress)) {
    await restoreGroup(lines).catch((error) => {
      if (!(error instanceof Problem) || isDatabaseFault(error)) throw error;
      for (const line of lines) result.refused.push(`${subjectOfLine(line)}: ${error.message}`);
    });
  }
  await rooms.finishRoom();
  return result;
}

async function restoreByKind(
  store: Store,
  { type, ...fields }: LineOf<"level" | typeof SITE_KINDS[number]["type"]>,
  result: Restored,
): Promise<void> {
  const kind = [LEVEL, ...SITE_KINDS].find((kind) => kind.type === type)!;
  if (await kind.isErased?.(store, fields)) return void result.erased++;
  for (const part of kind.split?.(fields) ?? [fields]) {
    const isNew = await store.transact(AS_SERVER, async (tx) => {
      await kind.restore(tx, part);
      return tx.commit.mutations.size > 0;
    });
    if (isNew && kind.counted) result.count(kind.counted);
  }
}

/**
 * Adds an export's secrets, so that the tickets of both stay valid. If no daily has been played
 * here, the export's secrets go first, and so seed the dailies.
 */
async function addSecrets(tx: Transaction, exported: string[]): Promise<void> {
  const own = await tx.get(runKeys.secrets()) ?? [];
  const isPlayed = await hasDailies(tx.unchecked);
  tx.set(runKeys.secrets(), [...new Set(isPlayed ? [...own, ...exported] : [...exported, ...own])]);
}

async function hasDailies(store: Database): Promise<boolean> {
  for await (const { value } of store.scan(boardKeys.played())) if (value.date) return true;
  return false;
}

/** Yields a file's lines in groups: one owner's runs together, and every other line by itself. */
async function* groupedLines(
  open: Open,
  unusable: Set<number>,
  progress: OnProgress,
): AsyncGenerator<Line[]> {
  const group: Line[] = [];
  for await (const [number, text] of numberedLines(open)) {
    progress("lines restored");
    const { line } = parseLine(text);
    if (!line || unusable.has(number)) continue;
    const joins = group.length < RUNS_AT_ONCE && ownerOf(line) &&
      ownerOf(line) === ownerOf(group[0]);
    if (!joins && group.length > 0) yield group.splice(0);
    group.push(line);
  }
  if (group.length > 0) yield group;
}

function ownerOf(line?: Line): string | undefined {
  if (line?.type === "room-run") return `${line.code} ${line.member}`;
  return line?.type === "run" ? line.playerId : undefined;
}

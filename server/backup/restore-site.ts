// The lines of a backup that are neither a player's runs nor a room.

import { Problem } from "../../protocol/problem.ts";
import { adminKeys } from "../admin/records.ts";
import { mergeReport } from "../admin/reports.ts";
import { boardKeys } from "../boards/records.ts";
import {
  currentIdOf,
  hasErasedSince,
  newPlayer,
  playerOfDevice,
  setPlayerOfDevice,
  settledPlayer,
} from "../identity/player.ts";
import { type Devices, playerKeys } from "../identity/records.ts";
import { levelKeys } from "../levels/records.ts";
import { orphaned, storeLevel } from "../levels/sharing.ts";
import { giveDevices } from "../players/links.ts";
import { startMerge } from "../players/merging.ts";
import { runKeys } from "../runs/records.ts";
import type { Database } from "../store/database.ts";
import { startJob } from "../store/jobs.ts";
import type { Key } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { jobNamed } from "../upkeep/jobs.ts";
import type { Line, LineOf } from "./lines.ts";
import type { Restored } from "./progress.ts";

type SiteLine = Exclude<Line, { type: "player" | "run" } | { code: string }>;

const NO_DEVICES: Devices = { list: [], recovery: [] };

export async function restoreSiteLine(
  store: Store,
  line: SiteLine,
  result: Restored,
): Promise<void> {
  if (await isOfErased(store, line)) return void result.erased++;
  if (line.type !== "activity") {
    const isNew = await store.transact(AS_SERVER, async (tx) => {
      await addLine(tx, line);
      return tx.commit.mutations.size > 0;
    });
    if (isNew && line.type === "level") result.count("level");
    if (isNew && line.type === "device") result.count("linked device");
    return;
  }
  await store.transactInBatches(AS_SERVER, Object.entries(line.counts), async (tx, counts) => {
    for (const [name, count] of counts) await raiseTo(tx, runKeys.activity(line.date, name), count);
  });
}

/** A job is run all the same, since all that it does is to remove. */
async function isOfErased(store: Store, line: SiteLine): Promise<boolean> {
  if (line.type === "heir") return await hasErasedSince(store, line.heirId);
  if (line.type === "device") return await hasErasedSince(store, line.playerId);
  return line.type === "devices" && await hasErasedSince(store, line.playerId, line.list[0]?.since);
}

async function raiseTo(tx: Transaction, counter: Key<Deno.KvU64>, count: number): Promise<void> {
  const lacking = count - Number((await tx.get(counter))?.value ?? 0);
  if (lacking > 0) tx.add(counter, lacking);
}

/** What the database already says of a device stands, so an old backup lets no lost one back in. */
async function addLine(tx: Transaction, line: SiteLine): Promise<void> {
  switch (line.type) {
    case "slow-burn":
      return await addSecrets(tx, line.secrets);
    case "erasure": {
      const key = playerKeys.erased(line.hash);
      return tx.set(key, Math.max(line.at, await tx.get(key) ?? 0));
    }
    case "level":
      return await addLevel(tx, line);
    case "plays":
      return await raiseTo(tx, runKeys.plays(line.id), line.count);
    case "device":
      if (!await tx.get(playerKeys.device(line.id))) {
        setPlayerOfDevice(tx, line.id, line.playerId);
      }
      return;
    case "devices":
      return await addDevices(tx, line);
    case "heir":
      return await addMerge(tx, line);
    case "report":
      return await mergeReport(tx, line);
    case "deed": {
      const { type: _, ...entry } = line;
      return tx.set(adminKeys.log(entry.at, entry.id), entry);
    }
    case "job":
      return await addJob(tx, line);
  }
}

/** Tickets of both stay good. A database with no daily's run takes over the export's dailies too. */
async function addSecrets(tx: Transaction, exported: string[]): Promise<void> {
  const own = await tx.get(runKeys.secrets()) ?? [];
  const isPlayed = await hasDailies(tx.unchecked);
  tx.set(runKeys.secrets(), [...new Set(isPlayed ? [...own, ...exported] : [...exported, ...own])]);
}

async function hasDailies(store: Database): Promise<boolean> {
  for await (const { value } of store.scan(boardKeys.played())) if (value.date) return true;
  return false;
}

/** A level that the database has stays as it is there: withdrawn, hidden or without its author. */
async function addLevel(tx: Transaction, { type: _, ...level }: LineOf<"level">): Promise<void> {
  if (await tx.get(levelKeys.level(level.id))) return;
  if (level.authorId && await hasErasedSince(tx.unchecked, level.authorId, level.at)) {
    return await storeLevel(tx, null, orphaned(level));
  }
  const authorId = level.authorId && await currentIdOf(tx.unchecked, level.authorId);
  await storeLevel(tx, null, { ...level, authorId });
}

async function addDevices(tx: Transaction, line: LineOf<"devices">): Promise<void> {
  const { playerId } = line;
  const [known, heirId] = await tx.getMany([
    playerKeys.devices(playerId),
    playerKeys.heir(playerId),
  ]);
  const codes = await tx.unchecked.getMany(line.recovery.map((hash) => playerKeys.code(hash)));
  if (heirId || (!known && codes.some(({ value }) => value))) return;
  const owners = await Promise.all(line.list.map(({ id }) => playerOfDevice(tx.unchecked, id)));
  const list = line.list.filter((_, i) => owners[i] === playerId);
  const recovery = known ? [] : line.recovery;
  giveDevices(tx, playerId, known ?? NO_DEVICES, { list, recovery });
}

/** The database may hold the merged player, from an older backup or from this one's own lines. */
async function addMerge(tx: Transaction, { id, heirId: backedUp }: LineOf<"heir">): Promise<void> {
  const heirId = await currentIdOf(tx.unchecked, backedUp);
  if (heirId === id || await tx.get(playerKeys.heir(id))) return;
  const [heir, heirs, devices] = await Promise.all([
    settledPlayer(tx, heirId),
    tx.get(playerKeys.devices(heirId)),
    tx.get(playerKeys.devices(id)),
  ]);
  await startMerge(tx, id, heir ?? newPlayer(heirId));
  if (!devices) return;
  tx.delete(playerKeys.devices(id));
  giveDevices(tx, heirId, heirs ?? NO_DEVICES, devices);
}

/** A player's job removes their runs, and must not reach any that were played later. */
async function addJob(tx: Transaction, { job, input, at }: LineOf<"job">): Promise<void> {
  const runs = input.playerId ? await tx.unchecked.values(boardKeys.played(input.playerId)) : [];
  if (runs.some((run) => run.at > at)) {
    throw new Problem("wrong-stage", `"${job}" was left undone, as its player has played since.`);
  }
  startJob(tx, jobNamed(job)!, input);
}

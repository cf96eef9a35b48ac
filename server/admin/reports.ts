import { boardKeys, type RunSummary, summarise } from "../boards/records.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { findPlayer } from "../identity/player.ts";
import type { Player } from "../identity/records.ts";
import { findLevel, type FoundLevel } from "../levels/catalogue.ts";
import { RUN_ID_PATTERN } from "../runs/records.ts";
import { digest } from "../store/digest.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { adminKeys, type Reason, type Report } from "./records.ts";

/** Past this many, one more report tells the admin nothing, and takes the place of the oldest. */
const MAX_REPORTERS = 50;

/** How many have given each reason. */
type Counts = [reason: Reason, count: number][];

export interface OpenReport {
  counts: Counts;
  run: RunSummary;
  player: Player;
}

const markOf = (runId: string, playerId: string) => digest(`report ${runId} ${playerId}`);

export async function hasReported(store: Store, runId: string, playerId: string): Promise<boolean> {
  const { value } = await store.get(adminKeys.report(runId));
  return !!value?.reasons[markOf(runId, playerId)];
}

export function addReport(
  store: Store,
  caller: Caller,
  { runId, reason }: { runId: string; reason: Reason },
): Promise<void> {
  const reasons = { [markOf(runId, caller.playerId)]: reason };
  return store.transact(asPlayer(caller), (tx) => mergeReport(tx, { runId, at: tx.now, reasons }));
}

export async function mergeReport(tx: Transaction, { runId, at, reasons }: Report): Promise<void> {
  const earlier = await tx.get(adminKeys.report(runId));
  const all = Object.entries({ ...earlier?.reasons, ...reasons }).slice(-MAX_REPORTERS);
  const report = { runId, at: Math.max(at, earlier?.at ?? 0), reasons: Object.fromEntries(all) };
  tx.set(adminKeys.report(runId), report);
}

/** Reported runs, the most reported first. Tries to delete any report whose run has gone. */
export async function openReports(store: Store, limit = Infinity): Promise<OpenReport[]> {
  const reports = (await reportsInOrder(store)).filter(({ runId }) => RUN_ID_PATTERN.test(runId));
  const found = await Promise.all(
    reports.slice(0, limit).map(async ({ runId, reasons }): Promise<OpenReport[]> => {
      const { value: run } = await store.get(boardKeys.run(runId));
      const player = run && await findPlayer(store, run.playerId);
      if (!player) {
        await store.transact(AS_SERVER, (tx) => tx.delete(adminKeys.report(runId))).catch(() => {});
        return [];
      }
      return [{ counts: countsOf(reasons), run: summarise(run), player }];
    }),
  );
  return found.flat();
}

export async function reportedLevels(
  store: Store,
  limit = Infinity,
): Promise<(FoundLevel & { counts: Counts })[]> {
  const reports = (await reportsInOrder(store)).filter(({ runId }) => !RUN_ID_PATTERN.test(runId));
  const found = await Promise.all(
    reports.slice(0, limit).map(async ({ runId, reasons }) => {
      const level = await findLevel(store, runId);
      return level ? [{ ...level, counts: countsOf(reasons) }] : [];
    }),
  );
  return found.flat();
}

async function reportsInOrder(store: Store): Promise<Report[]> {
  const size = ({ reasons }: Report) => Object.keys(reasons).length;
  return (await store.values(adminKeys.report())).sort((a, b) => size(b) - size(a) || b.at - a.at);
}

function countsOf(reasons: Report["reasons"]): Counts {
  const groups = Map.groupBy(Object.values(reasons), (reason) => reason);
  return Array.from(groups, ([reason, { length }]) => [reason, length]);
}

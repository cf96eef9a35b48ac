import type { Arcade } from "../leaderboard/arcade.ts";
import { untilCommitted } from "../leaderboard/commits.ts";
import { digest } from "../leaderboard/digest.ts";
import { findPlayer } from "../leaderboard/players.ts";
import { keys, type Player, type RunSummary, summarise } from "../leaderboard/records.ts";
import type { Store } from "../leaderboard/store.ts";
import type { ReportRequest } from "../protocol/requests.ts";
import { adminKeys, type Report } from "./records.ts";

/** Past this many, one more report tells the host nothing, and takes the place of the oldest. */
const MAX_REPORTERS = 50;

export interface OpenReport {
  /** How many have given each reason. */
  counts: [reason: ReportRequest["reason"], count: number][];
  run: RunSummary;
  player: Player;
}

const markOf = (runId: string, playerId: string) => digest(`report ${runId} ${playerId}`);

export async function hasReported(store: Store, runId: string, playerId: string): Promise<boolean> {
  const { value } = await store.get(adminKeys.report(runId));
  return !!value?.reasons[await markOf(runId, playerId)];
}

export async function addReport(
  { store, now }: Arcade,
  playerId: string,
  { runId, reason }: ReportRequest,
): Promise<void> {
  await mergeReport(store, {
    runId,
    at: now(),
    reasons: { [await markOf(runId, playerId)]: reason },
  });
}

export async function mergeReport(store: Store, { runId, at, reasons }: Report): Promise<void> {
  await untilCommitted(async () => {
    const seen = await store.get(adminKeys.report(runId));
    const all = Object.entries({ ...seen.value?.reasons, ...reasons }).slice(-MAX_REPORTERS);
    const report = {
      runId,
      at: Math.max(at, seen.value?.at ?? 0),
      reasons: Object.fromEntries(all),
    };
    return await store.commit((commit) => commit.check(seen).set(seen.key, report)) || undefined;
  });
}

export async function dismissReport(store: Store, runId: string): Promise<void> {
  await store.commit((commit) => commit.delete(adminKeys.report(runId)));
}

/** The most reported come first. A report whose run has gone is dropped here. */
export async function openReports(store: Store, limit = Infinity): Promise<OpenReport[]> {
  const size = ({ reasons }: Report) => Object.keys(reasons).length;
  const reports = (await store.values(adminKeys.report())).sort((a, b) =>
    size(b) - size(a) || b.at - a.at
  );
  const found = await Promise.all(
    reports.slice(0, limit).map(async ({ runId, reasons }) => {
      const { value: run } = await store.get(keys.run(runId));
      const player = run && await findPlayer(store, run.playerId);
      if (!player) return dismissReport(store, runId).then(() => []);
      const groups = Map.groupBy(Object.values(reasons), (reason) => reason);
      const counts: OpenReport["counts"] = Array.from(
        groups,
        ([reason, { length }]) => [reason, length],
      );
      return [{ counts, run: summarise(run), player }];
    }),
  );
  return found.flat();
}

// For an admin who has no shell: how the site is doing, and a backup to download.

import type { HealthProps } from "../../components/admin/Health.tsx";
import { countText } from "../../components/ui/format.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { adminKeys, log } from "../admin/records.ts";
import { exportLines, ExportReport } from "../backup/export.ts";
import { paced } from "../backup/pace.ts";
import type { Context } from "../http/context.ts";
import { adminOf } from "../http/features/admin.ts";
import { proxyFaults } from "../http/guards/proxy.ts";
import { streamJson } from "../http/messages/body.ts";
import { savesOnlyText } from "../http/messages/network.ts";
import { causeOf } from "../store/failures.ts";
import { numberIn } from "../store/keys.ts";
import { storeKeys } from "../store/records.ts";
import { unfinishedJobs } from "../upkeep/jobs.ts";

export async function healthOf(ctx: Context): Promise<HealthProps> {
  const { config, backups, checkHealth, arcade: { store } } = ctx.state.site;
  const [bytes, jobs, writeFault, latest, download] = await Promise.all([
    store.get(storeKeys.bytes()).then(numberIn),
    unfinishedJobs(store),
    checkHealth().then(() => undefined, causeOf),
    backups?.latest(),
    store.get(adminKeys.download()),
  ]);
  const damage = download.value?.faults;
  const faults = [
    writeFault && `Nothing new can be saved: ${writeFault}`,
    backups?.fault && `The last backup failed, and will be tried again: ${backups.fault}`,
    damage && `The last download met ${countText(damage, "fault")} in the database. ` +
      "Keep your earlier backups.",
    ...proxyFaults(ctx),
  ];
  return {
    bytes,
    maxBytes: config.maxDatabaseBytes,
    own: backups && { latest },
    downloadedAt: download.value?.at,
    jobs,
    faults: faults.filter((fault) => typeof fault === "string"),
  };
}

/** Streams the file that `admin export` writes, made as fast as the browser takes it. */
export async function downloadBackup(ctx: Context): Promise<Response> {
  const admin = await adminOf(ctx);
  const { store } = ctx.state.site.arcade;
  async function* lines() {
    const report = new ExportReport();
    yield* paced(exportLines(store, { report }));
    const download = { at: store.now(), faults: report.faults.length };
    // Failing to log the download is ignored, so that a full disk cannot spoil the backup.
    await store.transact(admin, (tx) => {
      tx.set(adminKeys.download(), download);
      log(tx, admin.by, "download");
    }).catch(() => {});
  }
  const response = streamJson(lines());
  response.headers.set("content-type", "application/jsonl");
  const name = `slow-burn-${dateOf(store.now())}.jsonl${savesOnlyText(ctx) ? ".txt" : ""}`;
  response.headers.set("content-disposition", `attachment; filename="${name}"`);
  return response;
}

// What a backup does to players, in a server with a process of its own.

import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openStore } from "../../server/upkeep/open.ts";
import { BackupBuilder, restoreText } from "../rig/backups.ts";
import { scratchFolder, startProcess } from "../rig/process.ts";
import { Visitor } from "../rig/visitor.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";

const PLAYERS = 1000;
const GAP_MS = 10;
const MOST = 5;

export async function* benchBackup(): AsyncGenerator<Row> {
  await using folder = await scratchFolder();
  const backup = new BackupBuilder(Date.now());
  for (let i = 1; i <= PLAYERS; i++) backup.player(i, `Bot ${i}`).dailies(3);
  const store = await openStore(folder.path("db"));
  await restoreText(store, backup.text).finally(() => store.close());

  const backups = folder.path("backups");
  const env = { KV_PATH: folder.path("db"), BACKUP_DIR: backups, RATE_LIMIT: "off" };
  await using server = await startProcess(env);
  const player = new Visitor(server);
  const has = (ending: string) => readdirSync(backups).some((name) => name.endsWith(ending));
  const play = async (goesOn: (count: number) => boolean) => {
    const waits: number[] = [];
    while (goesOn(waits.length)) {
      waits.push(await timed(() => player.send("/api/tickets", { game: "fire", mode: "classic" })));
      await sleep(GAP_MS);
    }
    return waits;
  };
  await play(() => readdirSync(backups).length === 0);
  const during = await play(() => has(".partial"));
  if (!has(".jsonl")) throw new Error("The backup failed.");
  const after = await play((count) => count < during.length);
  const [ours, baseline] = [during, after].map((waits) => percentile(waits, 0.95));
  yield {
    what: `Asking for a ticket during a backup of ${3 * PLAYERS} runs, p95`,
    ours: `${ms(ours)}; at worst ${ms(Math.max(...during))}`,
    baseline: `${ms(baseline)} after it`,
    result: times(ours / baseline),
    target: `at most ${MOST}×`,
    met: ours / baseline <= MOST,
  };
}

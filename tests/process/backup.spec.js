import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { boardKeys } from "../../server/boards/records.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { command } from "../support/command.js";
import { fixture } from "../support/fixtures.js";

/** A database of 18 runs, and a good backup of it. */
async function backedUp() {
  const folder = await scratchFolder();
  const [database, backup] = [folder.path("db"), folder.path("backup")];
  const admin = (...args) => command(["admin", ...args], { KV_PATH: database });
  await admin("restore", decodeURI(fixture("export-v1.jsonl").pathname));
  assert.match((await admin("export", backup)).stdout, /^Exported \d+ players and 18 runs/);
  const good = await Deno.readTextFile(backup);
  async function assertRefused(complaint) {
    const { code, stderr } = await admin("export", backup);
    assert.match(stderr, complaint);
    assert.deepEqual([code, await Deno.readTextFile(backup)], [1, good], "The backup is kept.");
  }
  return { ...folder, database, backup, admin, assertRefused };
}

Deno.test("an empty database, of no bytes or of no runs, never replaces a backup", async () => {
  await using site = await backedUp();
  await Deno.truncate(site.database);
  await site.assertRefused(/is empty/);
  (await openStore(site.database)).close();
  await site.assertRefused(/has 0 players and 0 runs/);
});

Deno.test("a corrupt file is called corrupt", async () => {
  await using site = await backedUp();
  const bytes = await Deno.readFile(site.database);
  await Deno.writeFile(site.database, bytes.fill(0x5a, 3 * 4096));
  await site.assertRefused(/corrupt/);
});

Deno.test("a damaged score fails the export, and --salvage restores the other runs", async () => {
  await using site = await backedUp();
  const store = await openStore(site.database);
  const [{ key, value: run }, lost] = await store.list(boardKeys.run(), { limit: 2 });
  const score = Object.fromEntries(Object.keys(run.score).map((part) => [part, 1]));
  await store.transact(AS_SERVER, (tx) => {
    tx.set(key, { ...run, score });
    tx.delete(lost.key);
  });
  store.close();
  await site.assertRefused(new RegExp(`run ${run.id}: the run replays to[^]*2 faults`));

  const env = { KV_PATH: site.path("new") };
  const damaged = `${site.backup}.damaged`;
  assert.ok(existsSync(damaged), "What could be read is kept beside the backup.");
  assert.match((await command(["admin", "restore", damaged], env)).stderr, /Nothing was changed/);
  const { stdout } = await command(["admin", "restore", "--salvage", damaged], env);
  assert.match(stdout, /^At fault: line \d+: the run replays to .*\nRestored 16 runs/);
});

Deno.test("an export never overwrites the database, and a restore never brings back a lifted ban", async () => {
  await using site = await backedUp();
  assert.match((await site.admin("export", site.database)).stderr, /belongs to a database/);
  const { id } = JSON.parse((await Deno.readTextFile(site.backup)).split("\n")[1]);
  const whileBanned = `${site.backup}.banned`;
  for (
    const args of [["ban", id], ["export", whileBanned], ["unban", id], ["restore", site.backup]]
  ) {
    await site.admin(...args);
  }
  assert.match((await site.admin("restore", whileBanned)).stdout, /ban was left out/);
  assert.match((await site.admin("verify")).stdout, /18 runs .* 0 faults/);
});

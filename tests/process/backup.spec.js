import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { backupsIn } from "../../server/backup/folder.ts";
import { boardKeys } from "../../server/boards/records.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { BackupBuilder } from "../../tools/rig/backups.ts";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { assertAbove } from "../support/bounds.js";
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

Deno.test("a backup's path starts from the folder where the task was typed", async () => {
  await using site = await backedUp();
  const admin = (...args) =>
    command(["admin", ...args], { KV_PATH: site.database, INIT_CWD: site.path() });
  await admin("export", "typed.jsonl");
  assert.ok(existsSync(site.path("typed.jsonl")));
  assert.match((await admin("restore", "'typed.jsonl'")).stdout, /18 were already there/);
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

Deno.test("a room that is erased just before the terminal closes comes back by the manual, at any size", async () => {
  await using folder = await scratchFolder();
  const env = { SLOW_BURN_DATA: folder.path("data") };
  const admin = async (...args) => (await command(["admin", ...args], env)).stdout;
  const server = await startProcess(env);
  const lesson = new BackupBuilder(Date.now()).player(1, "Bot").longestRuns(100).text;
  await Deno.writeTextFile(folder.path("lesson"), lesson);
  await admin("restore", folder.path("lesson"));
  const room = await TestRoom.open(server, 2);
  await room.handIn(room.members[0], await room.addHeat({ bots: true }), "// A lesson's work");
  const { me } = await room.view(await room.admit("Ada"));
  await room.host.request(`${room.path}/members/${me}`, { method: "DELETE" });
  await room.host.request(room.path, { method: "DELETE" });
  assert.equal((await server.stop("SIGHUP")).code, 0);

  const files = await backupsIn(folder.path("data/backups"));
  assert.equal(
    files.length,
    readdirSync(folder.path("data/backups")).length,
    "Nothing else is left.",
  );
  assertAbove(files[0].bytes, 1e6, "the bytes of the last backup");
  const listed = await admin("backups");
  assert.match(listed, /"Ada", removed from room \w+ "Friday cup"\n/);
  const [, path] = listed.match(/"Friday cup", just before it was erased\n +"(.*)"/);
  const elsewhere = await command(["admin", "restore", path], { KV_PATH: folder.path("other") });
  assert.ok(elsewhere.stdout.includes(`--data "${env.SLOW_BURN_DATA}"`), elsewhere.stdout);
  assert.equal(
    await admin("restore", path),
    "Restored 0 runs; 0 were already there.\nAlso added: 1 room, 1 heat, 2 members, 1 pilot.\n" +
      `The database is ${folder.path("data/slow-burn.sqlite")}\n`,
  );
});

Deno.test("a stop whose backup fails says so, and ends with 1", async () => {
  await using folder = await scratchFolder();
  const server = await startProcess({ SLOW_BURN_DATA: folder.path() });
  await Deno.remove(folder.path("backups"), { recursive: true });
  await Deno.writeTextFile(folder.path("backups"), "no folder");
  assert.equal((await server.stop()).code, 1);
});

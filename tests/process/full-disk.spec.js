// A real disk with no room left. Mounting one takes root, or sudo with no password. Without either,
// these tests are skipped, and their names say why.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { assertAbove } from "../support/bounds.js";
import { command, run } from "../support/command.js";
import { fixture, unpackDatabase } from "../support/fixtures.js";
import { assertProblem } from "../support/problem.js";

const asRoot = (...command) =>
  Deno.uid() === 0 ? run(command[0], command.slice(1)) : run("sudo", ["-n", ...command]);

async function smallDisk() {
  const folder = await scratchFolder();
  const disk = folder.path("disk");
  mkdirSync(disk);
  const { code } = await asRoot("mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk).catch(
    () => ({}),
  );
  let fillers = 0;
  return {
    isMounted: code === 0,
    elsewhere: folder.path,
    env: { KV_PATH: `${disk}/db` },
    fill: () =>
      assert.throws(() => writeFileSync(`${disk}/filler-${fillers++}`, new Uint8Array(9e6))),
    free: () => rmSync(`${disk}/filler-0`),
    async [Symbol.asyncDispose]() {
      if (code === 0) await asRoot("umount", "--lazy", disk);
      await folder[Symbol.asyncDispose]();
    },
  };
}

const ignore = await (async () => {
  await using disk = await smallDisk();
  return !disk.isMounted;
})();
const diskTest = (name, fn) =>
  Deno.test({ name: ignore ? `${name} (needs the right to mount a disk)` : name, ignore, fn });

diskTest(
  "on a full disk the games play, boards read, writes get 503, and a backup can be taken",
  async () => {
    await using disk = await smallDisk();
    await command(["admin", "restore", fixture("export-v2.jsonl").pathname], disk.env);
    await command(["admin", "link"], disk.env);
    const assertServes = async (server) => {
      const ada = new Visitor(server);
      assert.equal((await ada.request("/fire")).status, 200);
      assertAbove((await ada.request("/api/leaderboard/lander")).json.total, 0, "the entries");
      assertProblem(await ada.send("/api/rooms", { title: "No room" }), 503, /full/);
      const { stdout } = await command(["admin", "export", disk.elsewhere("backup")], disk.env);
      assert.match(stdout, /^Exported 7 players and 16 runs on the boards, and 2 rooms/);
    };
    {
      await using server = await startProcess(disk.env);
      const { host } = await TestRoom.open(server);
      await host.send("/api/me/link", {});
      const file = new DatabaseSync(disk.env.KV_PATH);
      assert.deepEqual(
        file.prepare("SELECT k FROM kv WHERE expiration_ms >= 0").all(),
        [],
        "Deno has nothing to expire.",
      );
      file.close();
      disk.fill();
      await assertServes(server);
    }
    disk.fill();
    await using restarted = await startProcess(disk.env);
    disk.fill();
    await assertServes(restarted);
    disk.free();
    await TestRoom.open(restarted);
  },
);

diskTest(
  "format 2 on a full disk is refused with the cause, and can still be exported",
  async () => {
    await using disk = await smallDisk();
    await unpackDatabase("database-v2", disk.env.KV_PATH, 0);
    disk.fill();
    const { code, stderr } = await command([], disk.env);
    assert.match(stderr, /^Cannot use KV_PATH .* The database is full/);
    assert.equal(code, 1);
    const { stdout } = await command(["admin", "export", disk.elsewhere("backup")], disk.env);
    assert.match(
      stdout,
      /^Exported 6 players and 16 runs on the boards, and 1 room with 3 members and 9 runs/,
    );
  },
);

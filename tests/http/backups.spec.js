// The backups that a server writes by itself, and what a restore does to a database in use.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dateOf, DAY_MS } from "../../protocol/calendar.ts";
import { BACKUP_MINUTES } from "../../server/backup/backups.ts";
import { writeBackup } from "../../server/backup/file.ts";
import { backupsIn, surplusOf } from "../../server/backup/folder.ts";
import { boardKeys } from "../../server/boards/records.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, NOON } from "../support/arcade.js";
import { assertAtMost } from "../support/bounds.js";
import { TestDevice } from "../support/device.js";

const KEY = "five words make a long key";
const GAP_MS = BACKUP_MINUTES * 60_000;
const DELETE = { method: "DELETE" };
const storeOf = (server) => server.site.arcade.store;
const startIn = (folder, frozenAt = NOON) =>
  startLocal({ env: { BACKUP_DIR: folder.path(), ADMIN_KEY: KEY }, frozenAt });
const contentsOf = (folder) =>
  new Map(
    readdirSync(folder.path()).sort().map((
      name,
    ) => [name, Deno.readTextFileSync(folder.path(name))]),
  );

Deno.test("a backup is written after play and at a stop, and none is ever rewritten", async () => {
  await using folder = await scratchFolder();
  await using server = await startIn(folder);
  const { backups } = server.site;
  const countAfter = async (ms) => {
    server.pass(ms);
    await backups.tend();
    return contentsOf(folder).size;
  };
  assert.equal(await countAfter(0), 1);
  const room = await TestRoom.open(server, 1);
  assert.deepEqual([await countAfter(GAP_MS - 1), await countAfter(1)], [1, 2]);
  assert.equal(await countAfter(DAY_MS), 2, "One that would be the same as the last is not kept.");
  const before = contentsOf(folder);

  await room.playAll(await room.addHeat());
  const view = await room.view();
  await room.host.request(room.path, DELETE);
  assert.equal(await backups.writeLast(), true);
  assert.deepEqual([...contentsOf(folder)].slice(0, 2), [...before]);
  const [last, ofRoom] = await backupsIn(folder.path());
  assert.deepEqual([last.room, ofRoom.room], [undefined, room.code]);
  await restoreText(storeOf(server), await Deno.readTextFile(ofRoom.path));
  assert.deepEqual(await room.view(), view);
});

Deno.test("a member whom the host removes comes back from a backup of their own", async () => {
  await using folder = await scratchFolder();
  await using server = await startIn(folder);
  const room = await TestRoom.open(server, 3);
  const [removed, leaver, stranger] = room.members;
  const pathOf = async (member) => `${room.path}/members/${(await room.view(member)).me}`;
  const heat = await room.addHeat();
  await room.playAll(heat);
  await room.endHeat(heat);
  server.pass(GAP_MS);
  await leaver.request(await pathOf(leaver), DELETE);
  const [view, path] = [await room.view(), await pathOf(removed)];
  assert.equal((await stranger.request(path, DELETE)).status, 403);
  assert.deepEqual(await backupsIn(folder.path()), []);

  for (const _ of ["once", "again"]) await room.host.request(path, DELETE);
  assert.equal((await room.view()).members, 1);
  const [text, ...others] = contentsOf(folder).values();
  assert.deepEqual([others, text.includes(stranger.name)], [[], false]);
  await restoreText(storeOf(server), text);
  assert.deepEqual(await room.view(), view);
  assert.deepEqual(await faultsIn(storeOf(server)), []);
});

Deno.test("a removed pupil comes back whole, after they rejoined or the host listed them again", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const room = await TestRoom.open(server);
  const list = (...members) => room.host.send(`${room.path}/register`, { members });
  const seats = async () =>
    (await server.site.rooms.read(room.code)).seats.map(({ value }) => value)
      .sort((a, b) => a.name.localeCompare(b.name));
  await list({ name: "Ada", registerId: "007" }, { name: "Bo", registerId: "008" });
  const [before, ada] = [await seats(), new Visitor(server)];
  await ada.send("/api/me/devices", { code: before[0].card });
  const backup = await exportText(storeOf(server));
  for (const { id } of before) await room.host.request(`${room.path}/members/${id}`, DELETE);
  await ada.send(`${room.path}/members`, { name: "Ada" });
  await list({ name: "Bo" });

  const { refused } = await restoreText(storeOf(server), backup);
  assert.match(refused.join(), /^[^,]*"Bo", so this one is back as "Bo \(2\)".* join the two/);
  const after = await seats();
  assert.deepEqual(after.map(({ name }) => name), ["Ada", "Bo", "Bo (2)"]);
  const papers = ({ registerId, card, playerId }) => [registerId, card, playerId];
  assert.deepEqual([after[0], after[2]].map(papers), before.map(papers));
  assert.deepEqual((await restoreText(storeOf(server), backup)).refused, []);
  assert.deepEqual([await seats(), await faultsIn(storeOf(server))], [after, []]);
});

Deno.test("the backups of removed members never push out that of an erased room", () => {
  const members = Array.from({ length: 300 }, (_, i) => ({ at: -i, room: "A", member: `${i}` }));
  assert.deepEqual(surplusOf([...members, { at: -300, room: "B" }]), members.slice(250));
});

Deno.test("backups are thinned over weeks and months, and not by a clock that jumps", () => {
  let files = [];
  const write = (at, bytes) => {
    files = [...files, { at, bytes }].sort((a, b) => b.at - a.at);
    const surplus = surplusOf(files);
    files = files.filter((file) => !surplus.includes(file));
  };
  const [mistakeAt, end] = [NOON + 300 * DAY_MS + GAP_MS, NOON + 399 * DAY_MS + 3 * GAP_MS];
  for (let day = 0; day < 400; day++) {
    for (let i = 0; i < 4; i++) {
      const at = NOON + day * DAY_MS + i * GAP_MS;
      write(at, at > mistakeAt ? 300 : 1e6);
    }
  }
  const hasOne = (fromDays, toDays) =>
    files.some(({ at }) => end - at >= fromDays * DAY_MS && end - at < toDays * DAY_MS);
  for (let day = 0; day < 14; day++) assert.ok(hasOne(day, day + 1), `${day} days ago`);
  for (let week = 2; week < 7; week++) {
    assert.ok(hasOne(7 * week, 7 * week + 7), `${week} weeks ago`);
  }
  for (let month = 2; month < 10; month++) {
    assert.ok(hasOne(31 * month, 31 * month + 31), `${month} months ago`);
  }
  assert.ok(files.some(({ at }) => at === mistakeAt), "The last before a loss is kept.");
  assertAtMost(files.length, 45, "the backups kept");
  const { length } = files;
  write(end + 365 * DAY_MS, 300);
  assertAtMost(length - files.length, 4, "the backups lost to a wrong clock");
});

Deno.test("a backup that fails says so, and neither it nor a new database pushes out a good one", async () => {
  await using folder = await scratchFolder();
  const runFor = async (server, days) => {
    for (let day = 0; day < days; day++) {
      await new Visitor(server).send("/api/rooms", { title: `Day ${day}` });
      server.pass(DAY_MS);
      await server.site.backups.tend();
    }
  };
  await Deno.writeTextFile(folder.path("slow-burn-2020-01-01.jsonl"), "someone's own");
  await using server = await startIn(folder);
  const { runId } = (await new Visitor(server).score("lander", "level-1")).json;
  await runFor(server, 20);
  const good = [...contentsOf(folder).keys()];
  assert.equal(good.length, 1 + 15, "Someone's own, two weeks, and the last of the week before");
  const admin = new Visitor(server);
  const adminPage = () =>
    admin.sendForm("/admin", { key: KEY }).then(() => admin.request("/admin"));
  assert.ok((await adminPage()).text.includes(good.at(-1)));

  await storeOf(server).transact(AS_SERVER, (tx) => tx.delete(boardKeys.run(runId)));
  await runFor(server, 16);
  assert.equal(await server.site.backups.writeLast(), false);
  const added = [...contentsOf(folder).keys()].filter((name) => !good.includes(name));
  assert.match(added.join(), /^[^,]*\.damaged$/);
  await server.site.log.flush();
  assert.equal(server.logged.filter((line) => /^The backup to .* failed/.test(line)).length, 17);
  assert.match((await adminPage()).text, /backup failed.*damaged/);

  await using begunAnew = await startIn(folder, NOON + 40 * DAY_MS);
  await runFor(begunAnew, 20);
  assert.deepEqual(good.filter((name) => !contentsOf(folder).has(name)), []);
});

Deno.test("an export with runs only in rooms replaces one with a public run", async () => {
  await using folder = await scratchFolder();
  await using server = await startLocal();
  const [ada, room] = [new Visitor(server), await TestRoom.open(server, 1)];
  await ada.score("lander", "level-1");
  await writeBackup(storeOf(server), folder.path("backup"), () => {});
  await ada.request("/api/me", DELETE);
  await room.playAll(await room.addHeat());
  assert.match(
    await writeBackup(storeOf(server), folder.path("backup"), () => {}),
    /^Exported 0 players/,
  );
});

Deno.test("a player who has erased their data stays erased, through any backup", async () => {
  const kv = await Deno.openKv(":memory:");
  await using server = await startLocal({ kv });
  const room = await TestRoom.open(server, 2);
  const [ada, former] = [room.members[0], new Visitor(server, "Former")];
  await room.playAll(await room.addHeat());
  await room.handIn(ada, await room.addHeat({ bots: true }), "// Her own code");
  await ada.send("/api/rooms", { title: "Her own room" });
  await ada.share("lander", { name: "Her own level" });
  const runs = [await ada.score("fire", "level-1"), await former.score("fire", "level-1")];
  const { key } = (await ada.send("/api/me/recovery", {})).json;
  const backups = [await exportText(storeOf(server))];
  await former.send("/api/me/devices", { code: key, merge: true });
  backups.push(await exportText(storeOf(server)));
  await ada.request("/api/me", DELETE);

  const otherKv = await Deno.openKv(":memory:");
  await using other = await startLocal({ kv: otherKv });
  await restoreText(storeOf(other), await exportText(storeOf(server)));
  for (const [target, stored] of [[server, kv], [other, otherKv]]) {
    for (const text of backups) assert.ok((await restoreText(storeOf(target), text)).erased > 0);
    const left = JSON.stringify(
      await dump(stored),
      (_, value) => typeof value === "bigint" ? 0 : value,
    );
    for (const trace of [ada.name, "Former", "Her own", ...runs.map(({ json }) => json.runId)]) {
      assert.ok(!left.includes(trace), trace);
    }
    assert.equal((await new Visitor(target).send("/api/me/devices", { code: key })).status, 404);
    assert.deepEqual(await faultsIn(storeOf(target)), []);
  }
});

Deno.test("a waiting run outlasts a server that runs empty until it is restored", async () => {
  await using lost = await startLocal({ frozenAt: NOON });
  const device = new TestDevice(lost);
  const { code } =
    (await Object.assign(new Visitor(lost), { cookie: `player=${"1".repeat(48)}` }).send(
      "/api/me/link",
      {},
    )).json;
  const headers = { "content-type": "application/json" };
  await device.request("/api/me/devices", {
    method: "POST",
    headers,
    body: JSON.stringify({ code }),
  });
  const backup = await exportText(storeOf(lost));
  const tab = await device.openGame("/fire");
  device.online = false;
  await tab.play();

  await using empty = await startLocal({ frozenAt: storeOf(lost).now() });
  Object.assign(device, { server: empty, online: true });
  await tab.focus();
  assert.match(tab.text, /Not saved yet/);
  await restoreText(storeOf(empty), backup);
  await tab.wait(60_000);
  assert.equal((await device.serverHas()).runs.length, 1);
});

Deno.test("after a restore, no board of a daily ranks two grounds together", async () => {
  await using lost = await startLocal({ frozenAt: NOON });
  const [ada, waiter] = [new Visitor(lost, "Ada"), new Visitor(lost, "Waiter")];
  await ada.score("fire", "daily");
  lost.pass(DAY_MS);
  await ada.score("fire", "daily");
  const waiting = await waiter.play("fire", "daily");
  await using server = await startLocal({ frozenAt: storeOf(lost).now() });
  await new Visitor(server, "Bo").score("fire", "daily");
  await restoreText(storeOf(server), await exportText(storeOf(lost)));
  waiter.server = server;
  assert.equal((await waiter.send("/api/scores", waiting)).status, 201);
  await new Visitor(server, "Cy").score("fire", "daily");

  const namesOn = async (query) =>
    (await waiter.request(`/api/leaderboard/fire?mode=daily${query}`)).json.entries.map((
      { name },
    ) => name).sort();
  assert.deepEqual(await namesOn(""), ["Bo", "Cy"]);
  assert.deepEqual(await namesOn("&ground=2"), ["Ada", "Waiter"]);
  assert.deepEqual(await namesOn(`&date=${dateOf(NOON)}`), ["Ada"]);
  assert.match(
    (await waiter.request("/leaderboard/fire?mode=daily")).text,
    /ground=2"[^>]*>Ground 2/,
  );
  assert.deepEqual(await faultsIn(storeOf(server)), []);
});

// A player's work between tabs, devices and the real server: nothing that was typed is ever lost.

import assert from "node:assert/strict";
import { Work } from "../../client/work/work.ts";
import { WORK_LIMITS } from "../../protocol/work-items.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { faultsIn, NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";

const CODE = "lander:code:";
const start = () => startLocal({ frozenAt: NOON });

/** Opens a tab, on a new device unless one is given. */
async function open(server, { device = new TestDevice(server), cookie } = {}) {
  device.cookie ||= cookie ?? "";
  await device.request("/lab/lander");
  const { playerId } = await (await device.request("/api/me/summary")).json();
  const work = Object.assign(new Work(device, playerId), { device });
  await settle(work);
  return work;
}

async function settle(...tabs) {
  for (const work of tabs) {
    work.device.pass(11_000);
    work.recheck();
    await work.tend();
  }
}

const wipedCopyOf = ({ device }, server = device.server) => open(server, { cookie: device.cookie });
const sourcesIn = (work) =>
  [work.get(CODE), ...work.list("lander:version:").map(([, { source }]) => source)].sort();

Deno.test("work reaches the server within seconds, and opens on a wiped device", async () => {
  await using server = await start();
  const work = await open(server);
  work.device.pass(60_000);
  work.put(CODE, "one");
  assert.equal(work.whereabouts, "browser");
  work.device.pass(2000);
  await work.tend();
  assert.equal(work.whereabouts, "server");
  assert.equal((await wipedCopyOf(work)).get(CODE), "one");
  assert.equal((await open(server)).get(CODE), undefined);
});

Deno.test("an hour of typing without a pause costs at most 400 requests", async () => {
  await using server = await start();
  const work = await open(server);
  for (let second = 0; second < 3600; second++) {
    work.put(CODE, `return ${second}`);
    work.device.pass(1000);
    await work.tend();
    assert.equal(work.trouble.value, undefined);
  }
  assert.ok(work.device.requests.length <= 400, `${work.device.requests.length} requests`);
  await work.flush();
  assert.deepEqual(sourcesIn(await wipedCopyOf(work)), ["return 3599"]);
});

Deno.test("two devices that change the code, one of them offline, keep both", async () => {
  await using server = await start();
  const school = await open(server);
  school.put(CODE, "start");
  await settle(school);
  const home = await wipedCopyOf(school);
  home.device.online = false;
  home.put(CODE, "at home");
  school.put(CODE, "at school");
  await settle(home, school);
  assert.deepEqual([home.whereabouts, school.whereabouts], ["browser", "server"]);
  home.device.online = true;
  await settle(home, home, school);
  for (const work of [home, school]) assert.deepEqual(sourcesIn(work), ["at home", "at school"]);
});

Deno.test("a stale device does not delete a newer draft", async () => {
  await using server = await start();
  const [id, draft] = ["fire:draft:a", (name) => ({ level: { name } })];
  const first = await open(server);
  first.put(id, draft("Old"));
  await settle(first);
  const stale = await wipedCopyOf(first);
  first.put(id, draft("New"));
  await settle(first);
  stale.put(id, null);
  await settle(stale, first);
  for (const work of [stale, first]) assert.deepEqual(work.get(id), draft("New"));
  stale.put(id, null);
  await settle(stale, first);
  assert.equal(first.get(id), undefined);
});

Deno.test("an answer that is lost makes no second copy", async () => {
  await using server = await start();
  const work = await open(server);
  work.put(CODE, "one");
  work.device.meddle = (_, send) => send().then(() => Promise.reject(new TypeError("lost")));
  await settle(work);
  work.device.meddle = undefined;
  await settle(work);
  assert.deepEqual([work.whereabouts, sourcesIn(work)], ["server", ["one"]]);
});

Deno.test("with storage full, work is said to be nowhere until the server has it", async () => {
  await using server = await start();
  const work = await open(server);
  const { storage } = work.device;
  work.device.storage = () => ({ ...storage(), setItem: () => assert.fail("It is full.") });
  work.put(CODE, "one");
  assert.equal(work.whereabouts, "nowhere");
  await settle(work);
  assert.equal(work.whereabouts, "server");
  assert.equal((await wipedCopyOf(work)).get(CODE), "one");
});

Deno.test("an item past the limit stays in the browser with its reason, and holds up no other", async () => {
  await using server = await start();
  const work = await open(server);
  work.put(CODE, "/".repeat(WORK_LIMITS.itemLength));
  work.put("lander:passed:lesson-1", true);
  await settle(work, work, work);
  assert.equal(work.whereabouts, "browser");
  assert.equal(work.get(CODE).length, WORK_LIMITS.itemLength);
  assert.equal((await wipedCopyOf(work)).get("lander:passed:lesson-1"), true);
});

Deno.test("a tab of the last person sends nothing to the next", async () => {
  await using server = await start();
  const [last, next] = [await open(server), await open(server)];
  last.device.cookie = next.device.cookie;
  last.put(CODE, "private");
  await settle(last, next);
  assert.deepEqual([last.whereabouts, next.get(CODE)], ["browser", undefined]);
});

Deno.test("a merge keeps the code of both players", async () => {
  await using server = await start();
  const [old, heir] = [await open(server), await open(server)];
  old.put(CODE, "old");
  heir.put(CODE, "heir");
  await settle(old, heir);
  const post = ({ device }, path, body) =>
    device.request(path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  const { code } = await (await post(heir, "/api/me/link", {})).json();
  assert.equal((await post(old, "/api/me/devices", { code, merge: true })).status, 200);
  assert.deepEqual(sourcesIn(await wipedCopyOf(heir)), ["heir", "old"]);
  assert.deepEqual(await faultsIn(server.site.arcade.store), []);
});

Deno.test("a server that is restored from an older backup is sent the newer work again", async () => {
  await using server = await start();
  const work = await open(server);
  work.put(CODE, "monday");
  await settle(work);
  const backup = await exportText(server.site.arcade.store);
  work.put(CODE, "tuesday");
  work.put("lander:passed:lesson-1", true);
  await settle(work);

  await using restored = await startLocal({ frozenAt: NOON + 86_400_000 });
  await restoreText(restored.site.arcade.store, backup);
  assert.equal((await wipedCopyOf(work, restored)).get(CODE), "monday");
  work.device.server = restored;
  await settle(work, work);
  const later = await wipedCopyOf(work);
  assert.deepEqual([later.get(CODE), later.get("lander:passed:lesson-1")], ["tuesday", true]);
});

import assert from "node:assert/strict";
import { SKILLS } from "../../game/skill.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { longestRun, Visitor } from "../../tools/rig/visitor.ts";
import { faultsIn, NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";

const me = async (visitor) => (await visitor.request("/api/me")).json;
const codeOf = async (visitor) => (await visitor.send("/api/me/link", {})).json.code;
const keyOf = async (visitor) => (await visitor.send("/api/me/recovery", {})).json.key;
const link = (visitor, code, merge) => visitor.send("/api/me/devices", { code, merge });
const devicesOf = async (visitor) => (await visitor.request("/api/me/devices")).json.devices;
const cutOff = (visitor, { device }) =>
  visitor.request(`/api/me/devices/${device}`, { method: "DELETE" });

async function withAda() {
  const server = await startLocal({ frozenAt: NOON });
  const ada = new Visitor(server);
  await ada.score("lander", "level-1", SKILLS.weak);
  return Object.assign(server, { ada });
}

Deno.test("a code links one device, once, within ten minutes", async () => {
  await using server = await withAda();
  const { ada } = server;
  const [replaced, code] = [await codeOf(ada), await codeOf(ada)];
  assertProblem(await link(new Visitor(server), replaced), 404, /wrong, has been used/);
  const racers = [1, 2, 3].map(() => new Visitor(server));
  const replies = await Promise.all(racers.map((each) => link(each, code.toLowerCase())));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 404, 404]);
  const phone = racers[replies.findIndex(({ status }) => status === 200)];
  await phone.score("fire", "level-1");
  assert.deepEqual((await me(ada)).runs.map(({ game }) => game), ["lander", "fire"]);
  const late = await codeOf(ada);
  server.pass(600_000);
  assertProblem(await link(new Visitor(server), late), 404, /run out/);
});

Deno.test("opening a link's address only asks", async () => {
  await using server = await withAda();
  const phone = new Visitor(server, "Bo");
  await phone.score("fire", "level-1");
  const { text } = await phone.request(`/link?code=${await codeOf(server.ada)}`);
  assert.match(text, /Ada.*1 run.*Bo.*1 run.*Merge them/);
  assert.equal((await me(phone)).name, "Bo");
});

Deno.test("the question names those who have played only in a room by their seats", async () => {
  await using server = await startLocal();
  const room = await TestRoom.open(server);
  const [laptop, phone] = [await room.admit("Mia laptop"), await room.admit("Mia phone")];
  const { text } = await phone.request(`/link?code=${await codeOf(laptop)}`);
  assert.match(text, /Mia laptop.*0 public runs.*Mia phone.*Two seats in one room become one/);
});

Deno.test("a recovery key outlasts every cookie, until it is replaced or its player erased", async () => {
  await using server = await withAda();
  const key = await keyOf(server.ada);
  await cutOff(server.ada, (await devicesOf(server.ada))[0]);
  assert.equal((await me(server.ada)).playerId, null);
  server.pass(400 * 86_400_000);
  const [found, tablet] = [new Visitor(server), new Visitor(server)];
  for (const visitor of [found, tablet]) await link(visitor, key);
  assert.equal((await me(found)).name, "Ada");
  const newKey = await keyOf(found);
  assert.equal((await link(new Visitor(server), key)).status, 404);
  await found.request("/api/me", { method: "DELETE" });
  assert.equal((await link(new Visitor(server), newKey)).status, 404);
  assert.equal((await me(tablet)).playerId, null);
});

for (const lost of ["first", "linked"]) {
  Deno.test(`the ${lost} device, once cut off, is a stranger, also after a backup is restored`, async () => {
    await using server = await withAda();
    const { store } = server.site.arcade;
    const phone = new Visitor(server);
    await link(phone, await codeOf(server.ada));
    const [thief, owner] = lost === "first" ? [server.ada, phone] : [phone, server.ada];
    const [inHand, code] = [await thief.play("fire", "level-1"), await codeOf(thief)];
    const backup = await exportText(store);
    await cutOff(owner, (await devicesOf(owner)).find(({ current }) => !current));
    await restoreText(store, backup);

    assertProblem(await thief.send("/api/scores", inHand), 400, /another player/);
    assert.equal((await link(thief, code)).status, 404);
    await thief.send("/api/me", { name: "Eve" }, {}, "PATCH");
    assert.deepEqual([(await me(owner)).name, (await me(thief)).runs], ["Ada", []]);
    assert.deepEqual(await faultsIn(server.site.arcade.store), []);
  });
}

Deno.test("a backup carries devices and keys to a new database", async () => {
  await using source = await withAda();
  const phone = new Visitor(source);
  const key = await keyOf(source.ada);
  await link(phone, key);
  const backup = await exportText(source.site.arcade.store);
  await using target = await startLocal();
  await restoreText(target.site.arcade.store, backup);
  phone.server = target;
  assert.equal((await me(phone)).name, "Ada");
  assert.equal((await link(new Visitor(target), key)).json.devices.length, 3);
});

/** Ada and Bo both have runs and a seat in one room, and Bo hosts another and has a tablet. */
async function twoLives() {
  const server = await withAda();
  const { ada } = server;
  const [bo, cy, tablet] = ["Bo", "Cy", "Bo"].map((name) => new Visitor(server, name));
  await cy.score("lander", "level-1", SKILLS.weak);
  for (const mode of ["level-1", "daily", "level-2", "level-3", "classic"]) {
    await bo.score("lander", mode);
  }
  server.pass(86_400_000);
  await ada.score("lander", "daily");
  await link(tablet, await codeOf(bo));
  const room = await TestRoom.open(server);
  for (const each of [ada, bo]) await each.send(`${room.path}/members`, { name: each.name });
  await room.playAll(await room.addHeat(), [ada, bo]);
  const { code } = (await bo.send("/api/rooms", { title: "Bo's" })).json;
  await bo.send(`/api/rooms/${code}/members`, { name: "Bo" });
  return Object.assign(server, { bo, tablet, room, code });
}

async function assertMerged(server, runs) {
  const { ada, tablet, room, code } = server;
  const merged = await me(tablet);
  assert.equal(merged.name, "Ada");
  assert.deepEqual(
    merged.runs.map(({ runId }) => runId).sort(),
    runs.map(({ runId }) => runId).sort(),
  );
  const best = Math.min(
    ...runs.filter((run) => run.mode === "level-1" && !run.room).map(({ score }) =>
      score.flightSeconds
    ),
  );
  const { entries } = (await ada.request("/api/leaderboard/lander?mode=level-1")).json;
  assert.deepEqual(entries.map(({ name }) => name).sort(), ["Ada", "Cy"]);
  assert.equal(entries.find(({ name }) => name === "Ada").score.flightSeconds, best);
  assert.equal(
    (await ada.request("/api/me/summary?game=lander&mode=daily")).json.progress.streak.days,
    2,
  );
  assert.deepEqual((await room.view()).heats[0].entries.map(({ name, tries }) => [name, tries]), [[
    "Ada",
    2,
  ]]);
  const { isHost, me: seat } = (await ada.request(`/api/rooms/${code}`)).json;
  assert.ok(isHost && seat);
  assert.deepEqual(await faultsIn(server.site.arcade.store), []);
}

Deno.test("two players with runs are asked, and a merge keeps every run, seat and device", async () => {
  await using server = await twoLives();
  const { ada, bo } = server;
  const runs = [...(await me(ada)).runs, ...(await me(bo)).runs];
  const code = await codeOf(ada);
  assertProblem(await link(bo, code), 409, /"merge"/);
  assert.equal((await link(bo, code, true)).json.devices.length, 3);
  await assertMerged(server, runs);
});

Deno.test("without a merge, the old player stays whole on their other device", async () => {
  await using server = await twoLives();
  const before = await me(server.bo);
  await link(server.bo, await codeOf(server.ada), false);
  assert.equal((await me(server.bo)).name, "Ada");
  assert.deepEqual((await me(server.tablet)).runs, before.runs);
  assert.deepEqual(await faultsIn(server.site.arcade.store), []);
});

Deno.test("four merges of the longest runs finish at once, beside a rename", async () => {
  await using server = await startLocal({ frozenAt: NOON, env: { RATE_LIMIT: "off" } });
  const sizes = [70, 40, 40, 40];
  const pairs = [];
  for (const [i, size] of sizes.entries()) {
    const [old, heir] = [new Visitor(server), new Visitor(server)];
    for (let run = 0; run < size; run++) {
      const { ticket } = (await old.send("/api/tickets", { game: "lander", mode: "level-1" })).json;
      server.pass(120_000);
      await old.send("/api/scores", { ticket, name: "Bo", inputs: longestRun(100 * i + run) });
    }
    await heir.request("/api/me/summary");
    pairs.push([old, await keyOf(heir)]);
  }
  const bystander = new Visitor(server);
  await bystander.request("/api/me/summary");
  const replies = await Promise.all([
    ...pairs.map(([old, key]) => link(old, key, true)),
    bystander.send("/api/me", { name: "Cy" }, {}, "PATCH"),
  ]);
  assert.deepEqual(replies.map(({ status }) => status), [200, 200, 200, 200, 200]);
  for (const [i, [old]] of pairs.entries()) assert.equal((await me(old)).runs.length, sizes[i]);
  assert.deepEqual(await faultsIn(server.site.arcade.store), []);
});

// What has been ended, ends: a device, a key, a level and an admin's session.

import assert from "node:assert/strict";
import { eventsIn } from "../../client/net/events.ts";
import { adminPages, roomPages } from "../../protocol/paths.ts";
import { newLink } from "../../server/admin/access.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { scoringRun, Visitor } from "../../tools/rig/visitor.ts";
import { moderate, NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";

const DELETE = { method: "DELETE" };
const fieldIn = ({ text }, name) => text.match(new RegExp(`name="${name}" value="([^"]+)"`))[1];

/** Returns a second device that has used the player's recovery key, its handle and that key. */
async function secondDevice(player) {
  const tablet = new Visitor(player.server);
  const { key } = (await player.send("/api/me/recovery", {})).json;
  const { devices } = (await tablet.send("/api/me/devices", { code: key })).json;
  return { tablet, key, handle: devices.find(({ current }) => current).device };
}

Deno.test("a device that is cut off is sent nothing more of its room", async () => {
  await using server = await startLocal();
  const room = await TestRoom.open(server);
  const { tablet, handle } = await secondDevice(room.host);
  const [kept, cut] = await Promise.all([room.host, tablet].map(async ({ cookie }) => {
    const events = eventsIn(
      await fetch(`${server.url}${room.path}/events?for=desk`, { headers: { cookie } }),
    );
    assert.deepEqual((await events.next()).value.room.roster, []);
    return events;
  }));
  await room.host.request(`/api/me/devices/${handle}`, DELETE);
  await room.admit("Newcomer");
  assert.equal((await kept.next()).value.room.roster[0].name, "Newcomer");
  assert.deepEqual(await Array.fromAsync(cut), []);
});

Deno.test("Erase says that levels go too, and says so when it has erased nothing", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  await ada.share("lander");
  const { tablet, handle } = await secondDevice(ada);
  const page = await tablet.request("/me");
  assert.match(page.text, /Your shared levels go too/);
  await ada.request(`/api/me/devices/${handle}`, DELETE);
  const erase = async (device) => {
    const { headers } = await device.sendForm("/me", {
      erase: "on",
      player: fieldIn(page, "player"),
    });
    return (await device.request(headers.get("location"))).text;
  };
  assert.match(await erase(tablet), /Nothing was erased/);
  assert.equal((await ada.request("/api/me")).json.levels.length, 1);
  assert.match(await erase(ada), /Your data is erased/);
});

Deno.test("the page says beforehand that a cut ends the recovery key, and can keep it", async () => {
  await using server = await startLocal();
  for (const [choice, status] of [[{}, 404], [{ "keep-key": "on" }, 200]]) {
    const ada = new Visitor(server);
    await ada.request("/me");
    const { key, handle } = await secondDevice(ada);
    assert.match((await ada.request("/me")).text, /cutting it off ends the key.*name="keep-key"/);
    await ada.sendForm("/me", { "cut-off": handle, ...choice });
    assert.equal((await new Visitor(server).send("/api/me/devices", { code: key })).status, status);
  }
});

Deno.test("a page from before a recovery key was made still gives a link code", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  const stamp = fieldIn(await ada.request("/me"), "stamp");
  await ada.send("/api/me/recovery", {});
  assert.match((await ada.sendForm("/me", { stamp, make: "link" })).text, /It works once/);
  assert.equal((await ada.sendForm("/me", { stamp, make: "recovery" })).status, 303);
});

Deno.test("a withdrawn level takes the round that was under way, and its page then says why not", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const [ada, device] = [new Visitor(server), new TestDevice(server)];
  const { id, mode } = await ada.share("lander");
  const tab = await device.openGame(`/lander?mode=${mode}`);
  const play = () => tab.play(scoringRun("lander", tab.session.deal.value.round).inputs);
  device.online = false;
  await play();
  await ada.request(`/api/levels/${id}`, DELETE);
  device.online = true;
  await tab.wait(1000);
  await play();
  assert.match(tab.text, /Not saved: its level has been withdrawn/);
  assert.match(tab.text, /next round is unranked: this level has been withdrawn/);
  assert.equal((await device.serverHas()).runs.length, 1);
});

Deno.test("spare tickets give a withdrawn level one run at most, however quickly they are sent", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const [ada, bo] = [new Visitor(server), new Visitor(server, "Bo")];
  const { id, mode } = await ada.share("lander");
  const runs = [await bo.play("lander", mode), await bo.play("lander", mode)];
  await ada.request(`/api/levels/${id}`, DELETE);
  server.pass(1);
  const statuses = [];
  for (const run of [...runs, runs[0]]) statuses.push((await bo.send("/api/scores", run)).status);
  assert.deepEqual(statuses, [201, 410, 200]);
});

Deno.test("a hidden level stays on the admin's page, whose backup link leads to a page once it has shut", async () => {
  await using server = await startLocal();
  const [admin, { store }] = [new Visitor(server), server.site.arcade];
  const { id } = await new Visitor(server).share("lander");
  await moderate(store, "hide-level", id);
  await admin.enter(adminPages.entry(await newLink(store)));
  const { text } = await admin.request("/admin");
  assert.match(text, new RegExp(`data-level="${id}".*?Put level back`));
  assert.match(text, /<a class="button" href="\/admin\/backup">/);
});

Deno.test("on a plain http address, the code and a backup download as text", async () => {
  await using server = await startLocal({ env: { PUBLIC_URL: "http://arcade.test" } });
  const room = await TestRoom.open(server, 1);
  await room.handIn(room.members[0], await room.addHeat({ bots: true }), "// Mine");
  const path = `${room.path}/heats/1/bots.txt`;
  assert.ok((await room.host.request(roomPages.bots(room.code, { heat: 1 }))).text.includes(path));
  assert.match((await room.host.request(path)).text, /Auk_bot_1-\w+\.js\.txt.*\n\n\/\/ Mine/);
  const admin = new Visitor(server);
  await admin.enter(adminPages.entry(await newLink(server.site.arcade.store)));
  assert.match(
    (await admin.request(adminPages.backup)).headers.get("content-disposition"),
    /\.txt"$/,
  );
});

Deno.test("Erase names each room that would go with its only host, and no other", async () => {
  await using server = await startLocal();
  const room = await TestRoom.open(server, 2);
  const warned = async (visitor) =>
    /only host of.*2 members/.test((await visitor.request("/me")).text);
  assert.deepEqual([await warned(room.host), await warned(room.members[0])], [true, false]);
  await new Visitor(server).enter(room.hostUrl);
  assert.equal(await warned(room.host), false);
});

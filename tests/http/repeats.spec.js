// What reaches the server twice because no script was there to stop it, or once from a robot.

import assert from "node:assert/strict";
import { newLink } from "../../server/admin/access.ts";
import { readCode } from "../../server/store/codes.ts";
import { exportText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";

const start = () => startLocal({ env: { RATE_LIMIT: "off" } });
const stampOf = async (visitor) =>
  (await visitor.request("/me")).text.match(/stamp" value="(\w+)/)[1];

async function player(server, name) {
  const visitor = new Visitor(server, name);
  await visitor.score("lander", "level-1");
  return visitor;
}

/** Returns the text of the page that each press ends on. */
async function pressTwice(visitor, path, fields, isTogether) {
  const press = async () => {
    const { headers, text } = await visitor.sendForm(path, fields);
    return headers.has("location") ? (await visitor.request(headers.get("location"))).text : text;
  };
  return isTogether ? await Promise.all([press(), press()]) : [await press(), await press()];
}

for (const isTogether of [true, false]) {
  Deno.test(`a form that comes twice ${isTogether ? "at once" : "in turn"} ends as if once`, async () => {
    await using server = await start();
    const [ada, old] = [await player(server, "Ada"), await player(server, "Old")];
    await pressTwice(ada, "/rooms", { title: "Friday" }, isTogether);
    assert.equal((await ada.request("/api/me")).json.rooms.length, 1);

    const { code } = (await ada.send("/api/me/link", {})).json;
    const merge = { code, choice: "merge", stamp: await stampOf(old) };
    for (const page of await pressTwice(old, "/link", merge, isTogether)) {
      assert.match(page, /This device is linked/);
    }
    const { device } = (await ada.request("/api/me/devices")).json.devices[1];
    for (const page of await pressTwice(ada, "/me", { "cut-off": device }, isTogether)) {
      assert.match(page, /Only the devices listed below/);
    }
  });
}

Deno.test("a key's form that is sent again does not say that the old key works", async () => {
  await using server = await start();
  const ada = await player(server, "Ada");
  const fields = { make: "recovery", stamp: await stampOf(ada) };
  const [, second] = await pressTwice(ada, "/me", fields);
  assert.match(second, /Only your newest recovery key works/);
});

Deno.test("cutting a device off ends a key that it made or used, and no other", async () => {
  await using server = await start();
  for (const [role, status] of [["made", 404], ["used", 404], ["never saw", 200]]) {
    const [owner, device] = [await player(server, "Ada"), new Visitor(server)];
    const link = async () => (await owner.send("/api/me/link", {})).json;
    if (role !== "used") await device.send("/api/me/devices", await link());
    const { key } = (await (role === "made" ? device : owner).send("/api/me/recovery", {})).json;
    if (role === "used") await device.send("/api/me/devices", { code: key });
    const [, { device: handle }] = (await owner.request("/api/me/devices")).json.devices;
    await owner.request(`/api/me/devices/${handle}`, { method: "DELETE" });
    assert.equal((await device.send("/api/me/devices", { code: key })).status, status, role);
  }
});

Deno.test("a preview of any link changes nothing, and an earlier release's link works", async () => {
  await using server = await start();
  const { store } = server.site.arcade;
  const room = await TestRoom.open(server);
  const links = [
    room.hostUrl.replace(server.url, "").replace("#", "?"),
    `/admin/enter?key=${await newLink(store)}`,
    `/link?code=${(await room.host.send("/api/me/link", {})).json.code}`,
    `/r/${room.code}`,
  ];
  const before = await exportText(store);
  const scanner = new Visitor(server);
  for (const link of [...links, ...links]) {
    for (const method of ["HEAD", "GET"]) {
      const { status, headers, text } = await scanner.request(link, { method });
      assert.equal(status, 200, link);
      assert.doesNotMatch(headers.get("set-cookie") ?? "", /admin=/);
      assert.doesNotMatch(text, /og:url" content="[^"]*=/);
    }
  }
  assert.equal(await exportText(store), before);
  for (const link of links.slice(0, 2)) assert.equal((await scanner.enter(link)).status, 303);
});

Deno.test("a code is read from whatever it was pasted with", () => {
  for (
    const typed of [
      "“CFG 347”",
      "'cfg-347'.",
      "Code: CFG347",
      "**CFG347**",
      "\u200eCFG347\n",
      "https://arcade.example/r/CFG347",
      "Join <arcade.example:8000/r/cfg347/play?x=1>",
    ]
  ) assert.equal(readCode(typed), "CFG347", typed);
  assert.equal(readCode("http://a.example/link#code=CFG34-7CFG3", 10), "CFG347CFG3");
  assert.equal(readCode("CFG347 or CFG349"), undefined);
});

Deno.test("a page's errors are in a player's words", async () => {
  await using server = await startLocal();
  const ada = await player(server, "Ada");
  const { text } = await ada.request("/leaderboard/fire?date=soon");
  assert.match(text, /Check the date: it should be a date such as/);
  const { runId } = (await (await player(server, "Bo")).score("lander", "level-2")).json;
  server.site.limiter.spend("playerReports", ada.cookie.split("=")[1], 10);
  const reply = await ada.sendForm(`/report/${runId}`, { reason: "bot" });
  assert.match(reply.text, /Wait 3 hours and try again/);
});

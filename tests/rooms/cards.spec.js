// A card signs any device in as its seat's player, and gives its host nobody else.

import assert from "node:assert/strict";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { faultsIn, NOON } from "../support/arcade.js";

const MEMBERS = [{ name: "Ada", registerId: "007" }, { name: "=Bo" }];

async function cardedRoom() {
  const server = await startLocal({ frozenAt: NOON });
  const room = await TestRoom.open(server, 1);
  const register = (members, by = room.host) => by.send(`${room.path}/register`, { members });
  const { cards } = (await register(MEMBERS)).json;
  return Object.assign(server, { room, register, cards });
}

async function signIn(server, code, { device = new Visitor(server), ...fields } = {}) {
  await device.request("/link");
  const answer = await device.sendForm("/link", { code, choice: "card", ...fields });
  return Object.assign(device, { answer });
}

const seatsOf = async (device) =>
  (await device.request("/api/me")).json.rooms?.map(({ name }) => name) ?? [];

Deno.test("a card passes a locked door however it is typed, and lasts only on its holder's own device", async () => {
  await using server = await cardedRoom();
  const [{ code, url }] = server.cards;
  assert.equal((await server.room.change({ locked: true })).status, 200);
  for (const typed of [code, ` ${code.toLowerCase().replaceAll("-", " ")} `, url]) {
    const device = await signIn(server, typed);
    assert.deepEqual(await seatsOf(device), ["Ada"], typed);
    assert.doesNotMatch(device.answer.headers.get("set-cookie"), /max-age|expires/i);
    assert.doesNotMatch((await device.request("/me")).headers.get("set-cookie") ?? "", /max-age/i);
  }
  const own = await signIn(server, code, { own: "on" });
  assert.match(own.answer.headers.get("set-cookie"), /max-age/i);
  assert.deepEqual(await faultsIn(server.site.arcade.store), []);
});

Deno.test("a card never merges with whoever was there before", async () => {
  await using server = await cardedRoom();
  const device = new Visitor(server);
  await device.score("lander", "level-1");
  await signIn(server, server.cards[0].code, { device });
  assert.deepEqual((await device.request("/api/me")).json.runs, []);
  await signIn(server, server.cards[1].code, { device });
  assert.deepEqual(await seatsOf(device), ["=Bo"]);
  assert.equal((await device.request("/api/leaderboard/lander?mode=level-1")).json.total, 1);
});

Deno.test("a card that is replaced signs nobody in, and its devices are signed out", async () => {
  await using server = await cardedRoom();
  const { room, cards: [{ code, member }] } = server;
  const before = await signIn(server, code, { own: "on" });
  const { key } = (await before.send("/api/me/recovery", {})).json;
  const link = async (code, device = new Visitor(server)) => {
    await device.send("/api/me/devices", { code });
    return device;
  };
  const linked = await link((await before.send("/api/me/link", {})).json.code);
  for (const device of [linked, await link(key)]) assert.deepEqual(await seatsOf(device), ["Ada"]);
  const next = (await room.host.send(`${room.path}/members/${member}/card`, {})).json;
  for (const device of [before, linked, await link(key)]) {
    assert.deepEqual(await seatsOf(device), []);
  }
  assert.match((await signIn(server, code)).answer.text, /No card has that code/);
  assert.deepEqual(await seatsOf(await signIn(server, next.code)), ["Ada"]);
});

Deno.test("a host gets no card for a player who was there already, until that player asks", async () => {
  await using server = await cardedRoom();
  const { room, room: { members: [pupil] } } = server;
  assert.deepEqual((await server.register([{ name: pupil.name }])).json.cards, []);
  const { me: member } = await room.view(pupil);
  const ask = (by) => by.send(`${room.path}/members/${member}/card`, {});
  assert.equal((await ask(room.host)).status, 409);
  const { code } = (await ask(pupil)).json;
  assert.deepEqual(await seatsOf(await signIn(server, code)), [pupil.name]);
  assert.equal((await ask(room.host)).status, 201);
  assert.deepEqual(await seatsOf(pupil), [pupil.name], "Their own device outlasts the card.");
});

Deno.test("only a host sees the cards, and the same list again makes no more", async () => {
  await using server = await cardedRoom();
  const { room, cards } = server;
  assert.deepEqual((await server.register(MEMBERS)).json.cards, cards);
  const ada = await signIn(server, cards[0].code);
  const paths = [`/r/${room.code}/cards`, `${room.path}/cards.csv`];
  for (const path of paths) assert.ok((await room.host.request(path)).text.includes(cards[1].code));
  for (const path of [...paths, room.path, `/r/${room.code}`, "/api/me"]) {
    const { text } = await ada.request(path);
    assert.ok(!text.replaceAll("-", "").includes(cards[1].code.replaceAll("-", "")), path);
  }
  assert.equal((await ada.send(`${room.path}/members/${cards[1].member}/card`, {})).status, 403);
  assert.equal((await server.register([{ name: "Cy" }], ada)).status, 403);
  assert.match((await room.host.request(paths[1])).text, /'=Bo/);
});

Deno.test("wrong guesses are rationed, and a right card still works from the same address", async () => {
  await using server = await cardedRoom();
  const wrong = server.cards[0].code.replace(/\w/g, "7");
  const guesser = new Visitor(server);
  let guesses = 0;
  while ((await signIn(server, wrong, { device: guesser })).answer.status !== 429) {
    assert.ok(++guesses < 200);
  }
  assert.deepEqual(await seatsOf(await signIn(server, server.cards[0].code)), ["Ada"]);
});

async function restoredCopyOf(server) {
  const copy = await startLocal({ frozenAt: NOON });
  await restoreText(copy.site.arcade.store, await exportText(server.site.arcade.store));
  return copy;
}

Deno.test("a card works on a restored server, and an unused one ends with its seat", async () => {
  await using server = await cardedRoom();
  const { room, cards: [{ code, member }] } = server;
  await using copy = await restoredCopyOf(server);
  assert.deepEqual(await seatsOf(await signIn(copy, code)), ["Ada"]);
  await room.host.request(`${room.path}/members/${member}`, { method: "DELETE" });
  assert.match((await signIn(server, code)).answer.text, /No card has that code/);
});

const ENDINGS_OF_CARD = {
  "a recovery key": (ada) => ada.send("/api/me/recovery", {}),
  "an erasure": (ada) => ada.request("/api/me", { method: "DELETE" }),
  async "a merge"(ada) {
    const heir = new Visitor(ada.server);
    await heir.score("lander", "level-1");
    await ada.send("/api/me/devices", {
      ...(await heir.send("/api/me/link", {})).json,
      merge: true,
    });
  },
};

for (
  const [loss, pathOf] of Object.entries({
    "their seat": (member) => `/members/${member}`,
    "their room": () => "",
  })
) {
  for (const [ending, end] of Object.entries(ENDINGS_OF_CARD)) {
    Deno.test(`a pupil who loses ${loss} still reaches their work by card, until ${ending}`, async () => {
      await using server = await cardedRoom();
      const { room, cards: [{ code, member }] } = server;
      const before = await signIn(server, code);
      const { playerId } = (await before.request("/api/me")).json;
      await before.send("/api/me/work", {
        playerId,
        changes: [{ id: "lander:code:", value: "Mine" }],
      });
      await room.host.request(room.path + pathOf(member), { method: "DELETE" });
      await using copy = await restoredCopyOf(server);
      for (const site of [server, copy]) {
        const { work, rooms } = (await (await signIn(site, code)).request("/api/me")).json;
        assert.deepEqual([work[0].value, rooms], ["Mine", undefined]);
      }
      await end(await signIn(server, code));
      assert.match((await signIn(server, code)).answer.text, /No card has that code/);
      if (ending !== "a merge") return;
      await restoreText(copy.site.arcade.store, await exportText(server.site.arcade.store));
      assert.match((await signIn(copy, code)).answer.text, /No card has that code/);
    });
  }
}

Deno.test("no claim, joining of seats or press of Leave parts a pupil from their card", async () => {
  await using server = await cardedRoom();
  const { room, room: { members: [twin] }, cards: [{ code, member }] } = server;
  const ada = await signIn(server, code);
  const claim = await new Visitor(server).send(`${room.path}/claim`, { name: "Ada" });
  assert.match(claim.json.detail, /has a card/);
  const { me } = await room.view(twin);
  assert.ok((await room.host.send(`${room.path}/members/${me}/join`, { member })).status < 300);
  const leave = () => ada.request(`${room.path}/members/${member}`, { method: "DELETE" });
  assert.match((await leave()).json.detail, /recovery key/);
  assert.deepEqual([await seatsOf(await signIn(server, code)), await seatsOf(twin)], [["Ada"], []]);
  await ada.send("/api/me/recovery", {});
  assert.equal((await leave()).status, 204);
});

Deno.test("a card that is mistyped where a room's code goes is refused as a card", async () => {
  await using server = await cardedRoom();
  const device = new Visitor(server);
  await device.request("/rooms");
  const { text } = await device.sendForm("/rooms", { code: server.cards[0].code.slice(0, -1) });
  assert.match(text, /No card has that code/);
});

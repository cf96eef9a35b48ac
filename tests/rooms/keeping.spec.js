// Rooms in a backup, in a player's download, and once they are erased.

import assert from "node:assert/strict";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import {
  BackupBuilder,
  codeNumbered,
  cookieNumbered,
  exportText,
  restoreText,
} from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, NOON } from "../support/arcade.js";

async function playedRoom() {
  const kv = await Deno.openKv(":memory:");
  const server = await startLocal({ kv });
  const room = await TestRoom.open(server, 3);
  const heat = await room.addHeat();
  for (const _ of ["once", "again"]) await room.playAll(heat, room.members.slice(0, 2));
  await room.addHeat({ game: "firebreak", mode: "custom", settings: { fires: 2 } });
  await room.playAll(await room.addHeat({ mode: "daily" }), [room.members[0]]);
  return Object.assign(server, { kv, room, store: server.site.arcade.store });
}

/** Whatever is stored beyond the database's own bookkeeping, and the note of an erasure with its weight. */
async function remains(kv) {
  const all = await dump(kv);
  const noted = all.filter(([[kind]]) => kind === "erased").length;
  return all.filter(([[kind], value]) =>
    !["activity", "format", "secrets", "erased"].includes(kind) &&
    value?.value !== BigInt(kind === "bytes" ? 200 * noted : 0)
  );
}

Deno.test("a backup brings a room back whole, and a second restore adds nothing", async () => {
  await using source = await playedRoom();
  const text = await exportText(source.store);
  await using target = await startLocal({ frozenAt: source.store.now() });
  const { store } = target.site.arcade;
  const from = (text) => restoreText(store, text);
  await assert.rejects(
    from(text.replace(/.*"type":"member".*\n/, "")),
    /Line \d+.*Nothing was changed/,
  );
  await assert.rejects(
    from(text.replace(/"flightSeconds":[\d.]+/, '"flightSeconds":1')),
    /replays to/,
  );
  const added = { room: 1, heat: 3, member: 3, run: 5 };
  assert.deepEqual({ ...await from(text) }, { added, present: 0, erased: 0, refused: [] });
  assert.deepEqual({ ...await from(text) }, { added: {}, present: 5, erased: 0, refused: [] });
  const host = Object.assign(new Visitor(target), { cookie: source.room.host.cookie });
  assert.deepEqual(await source.room.view(host), await source.room.view());
  assert.deepEqual(await faultsIn(store), []);
});

Deno.test("verify finds a result that its runs do not bear out", async () => {
  await using server = await playedRoom();
  const [key, member] = (await dump(server.kv)).find(([[kind], { results }]) =>
    kind === "seat" && results[1]
  );
  member.results[1].tries++;
  await server.kv.set(key, member);
  assert.match((await faultsIn(server.store)).join(), /results of member/);
});

Deno.test("a player's download has their rooms and runs, and erasing them leaves none", async () => {
  await using server = await playedRoom();
  const { room } = server;
  const [ada] = room.members;
  const { playerId, rooms, runs } = (await ada.request("/api/me")).json;
  const [{ joinedAt }] = rooms;
  assert.match(joinedAt, /^\d{4}-.*Z$/);
  assert.deepEqual(rooms, [{
    code: room.code,
    title: "Friday cup",
    isHost: false,
    name: ada.name,
    joinedAt,
  }]);
  assert.deepEqual(runs.map(({ heat }) => heat).sort(), [1, 1, 3]);
  await ada.request("/api/me", { method: "DELETE" });
  const left = Deno.inspect(await dump(server.kv), { depth: 9, iterableLimit: 999 });
  for (const trace of [playerId, ada.name, ...runs.map(({ runId }) => runId)]) {
    assert.ok(!left.includes(trace), trace);
  }
  assert.equal((await room.view()).heats[0].entries[0].rank, 1);
});

for (
  const [how, end] of Object.entries({
    "its host erases it": ({ room }) => room.host.request(room.path, { method: "DELETE" }),
    "its only host erases their own data": ({ room }) =>
      room.host.request("/api/me", { method: "DELETE" }),
  })
) {
  Deno.test(`nothing is left of a room once ${how}`, async () => {
    await using server = await playedRoom();
    await sweep(server.store);
    assert.equal((await server.room.view()).members, 3);
    await end(server);
    assert.deepEqual(await remains(server.kv), []);
  });
}

Deno.test("a backup from before a merge and a rename gives nobody a second seat or a second self", async () => {
  for (const heirHasSeat of [false, true]) {
    await using server = await playedRoom();
    const { room, store, room: { members: [old, other] } } = server;
    await old.score("fire", "level-1");
    const backup = await exportText(store);
    const heir = heirHasSeat ? other : room.host;
    await old.send("/api/me/devices", {
      code: (await heir.send("/api/me/link", {})).json.code,
      merge: true,
    });
    await room.host.send(
      `${room.path}/members/${(await room.view(old)).me}`,
      { name: "New" },
      {},
      "PATCH",
    );
    const [view, facts] = [await room.view(), await exportText(store)];
    assert.deepEqual({ ...await restoreText(store, backup) }, {
      added: {},
      present: 6,
      erased: 0,
      refused: [],
    });
    assert.deepEqual(await room.view(), view);
    assert.equal((await exportText(store)).split("\n").length, facts.split("\n").length);
    assert.deepEqual(await faultsIn(store), []);
  }
});

Deno.test("two backups of a full room leave it within its limit, and say what was left out", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const { store } = server.site.arcade;
  const full = () => new BackupBuilder(NOON).room(codeNumbered(0), [1], ROOM_LIMITS.heats);
  await restoreText(store, full().text);
  const last = ROOM_LIMITS.heats + 1;
  const later = full().member(1, { heats: 1 }).text.replaceAll('"heat":2,', `"heat":${last},`)
    .replace('"heat":2}', `"heat":${last}}`);
  assert.match((await restoreText(store, later)).refused.join(), /its heat is not in room/);
  assert.equal(
    (await server.site.rooms.read(codeNumbered(0))).room.heats.length,
    ROOM_LIMITS.heats,
  );
  assert.deepEqual(await faultsIn(store), []);
});

Deno.test("a restore stores no title that the API refuses", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const { store } = server.site.arcade;
  const titled = (title) =>
    new BackupBuilder(NOON).room(codeNumbered(0), [1], 0).text.replace(
      '"Friday cup"',
      JSON.stringify(title),
    );
  for (const title of ["", "a".repeat(61), "a\nb", "\u202eabc", "\u200b"]) {
    await assert.rejects(restoreText(store, titled(title)), /Line 2: Fix "title"/);
  }
  assert.match(
    (await restoreText(store, titled("Shit cup"))).refused.join(),
    /is now "Room CCCC33"/,
  );
  assert.equal((await server.site.rooms.read(codeNumbered(0))).room.title, "Room CCCC33");
});

Deno.test("a full room's CSV can be downloaded ten times in a row", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const backup = new BackupBuilder(NOON).room(codeNumbered(0), [1], ROOM_LIMITS.heats);
  for (let i = 0; i < ROOM_LIMITS.members; i++) backup.member(i);
  await restoreText(server.site.arcade.store, backup.text);
  const host = Object.assign(new Visitor(server), { cookie: cookieNumbered(1) });
  for (let i = 0; i < 10; i++) {
    assert.equal((await host.request(`/api/rooms/${codeNumbered(0)}/results.csv`)).status, 200);
  }
});

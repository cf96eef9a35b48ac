// Rooms in a backup, in a player's download, and once they are erased.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { exportLines } from "../../admin/export.ts";
import { restore } from "../../admin/restore.ts";
import { verify } from "../../admin/verify.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { sweepRooms } from "../../rooms/erasure.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump } from "../support/arcade.js";

const quiet = () => {};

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

/** Whatever is stored beyond the database's own bookkeeping. */
const remains = async (kv) =>
  (await dump(kv)).filter(([[kind], value]) =>
    !["activity", "format", "secrets", "room-turn", "swept"].includes(kind) && value?.value !== 0n
  );

Deno.test("a backup brings a room back whole, and a second restore adds nothing", async () => {
  await using source = await playedRoom();
  const text = (await Array.fromAsync(exportLines(source.store))).join("");
  await using target = await startLocal();
  const { store } = target.site.arcade;
  const from = (text) => restore(store, () => [Buffer.from(text)], quiet);
  await assert.rejects(
    from(text.replace(/.*"type":"member".*\n/, "")),
    /Line \d+.*Nothing was changed/,
  );
  await assert.rejects(
    from(text.replace(/"flightSeconds":[\d.]+/, '"flightSeconds":1')),
    /replays to/,
  );
  assert.deepEqual(await from(text), { added: 5, present: 0, refused: [] });
  assert.deepEqual(await from(text), { added: 0, present: 5, refused: [] });
  const host = Object.assign(new Visitor(target), { cookie: source.room.host.cookie });
  assert.deepEqual(await source.room.view(host), await source.room.view());
  assert.deepEqual((await verify(store, quiet)).faults, []);
});

Deno.test("verify finds a result that its runs do not bear out", async () => {
  await using server = await playedRoom();
  const [key, member] = (await dump(server.kv)).find(([[kind], { results }]) =>
    kind === "seat" && results[1]
  );
  member.results[1].tries++;
  await server.kv.set(key, member);
  assert.match((await verify(server.store, quiet)).faults.join(), /results of member/);
});

Deno.test("a player's download has their rooms and runs, and erasing them leaves none", async () => {
  await using server = await playedRoom();
  const { room } = server;
  const [ada] = room.members;
  const { playerId, rooms, runs } = (await ada.request("/api/me")).json;
  assert.deepEqual(rooms, [{
    code: room.code,
    title: "Friday cup",
    isHost: false,
    name: ada.name,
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
    "it has been idle too long": (server) => {
      server.pass((ROOM_LIMITS.idleDays + 1) * DAY_MS);
      return sweepRooms(server.site.rooms);
    },
    "its erasing was cut short": async ({ room, store, site }) => {
      const { commit } = store;
      let commits = 0;
      store.commit = (build) =>
        ++commits > 2 ? Promise.reject(new Error("crash")) : commit.call(store, build);
      assert.equal((await room.host.request(room.path, { method: "DELETE" })).status, 500);
      store.commit = commit;
      await sweepRooms(site.rooms);
    },
  })
) {
  Deno.test(`nothing is left of a room once ${how}`, async () => {
    await using server = await playedRoom();
    await sweepRooms(server.site.rooms);
    assert.equal((await server.room.view()).members, 3);
    await end(server);
    assert.deepEqual(await remains(server.kv), []);
  });
}

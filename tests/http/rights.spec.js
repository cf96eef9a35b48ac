// A right is checked by the commit that uses it, whatever happened since the request began.

import assert from "node:assert/strict";
import { GRACE_MS } from "../../protocol/heats.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, moderate, NOON } from "../support/arcade.js";
import { FaultyKv } from "../support/faulty-kv.js";
import { assertProblem } from "../support/problem.js";

/** Holds the next commit back until `meanwhile` has happened. */
function beforeNextCommit(kv, meanwhile) {
  kv.meddle = async (send) => {
    kv.meddle = (send) => send();
    await meanwhile();
    return await send();
  };
}

async function withRoom(env) {
  const kv = await FaultyKv.holding();
  const server = await startLocal({ kv, isRemote: true, frozenAt: NOON, env });
  const room = await TestRoom.open(server, 2);
  return Object.assign(server, { kv, room, store: server.site.arcade.store });
}

Deno.test("a co-host whose request is under way loses to a new host link", async () => {
  await using server = await withRoom();
  const { room, kv } = server;
  const rival = new Visitor(server);
  await rival.enter(room.hostUrl);
  const renew = (who) => who.send(room.path, { newHostLink: true }, {}, "PATCH");
  beforeNextCommit(kv, () => renew(room.host));
  assertProblem(await renew(rival), 403, /Only the room's host/);
  assert.equal((await room.view()).isHost, true);
});

Deno.test("a banned player can change nothing, and can still leave", async () => {
  await using server = await withRoom();
  const { room, room: { host, path }, kv, store } = server;
  const { runId } = (await new Visitor(server).score("fire", "level-1")).json;
  await host.score("fire", "level-1");
  await room.addHeat({ opensAt: null });
  const [{ member }] = (await room.view()).standings;
  const ban = async () =>
    moderate(store, "ban --keep-runs", (await host.request("/api/me")).json.playerId);
  beforeNextCommit(kv, ban);
  assertProblem(await host.send(path, { title: "Mine" }, {}, "PATCH"), 403, /banned/);

  const before = await dump(kv.real);
  for (
    const [method, to, body] of [
      ["PATCH", `${path}/members/${member}`, { name: "Dunce" }],
      ["DELETE", `${path}/members/${member}`],
      ["POST", `${path}/members`, { name: "Me" }],
      ["POST", `${path}/heats`, { game: "fire", seconds: 60 }],
      ["PATCH", `${path}/heats/1`, { state: "open" }],
      ["DELETE", `${path}/heats/1`],
      ["POST", `${path}/cup`],
      ["POST", "/api/rooms", { title: "Another" }],
      ["POST", "/api/reports", { runId, reason: "bot" }],
      ["POST", "/api/me/link"],
    ]
  ) assertProblem(await host.send(to, body, {}, method), 403, /banned/);
  assert.deepEqual(await dump(kv.real), before);
  assert.equal((await host.request(path, { method: "DELETE" })).status, 204);
  assert.equal((await host.request("/api/me", { method: "DELETE" })).status, 204);
});

Deno.test("signing out stores nothing for an invented cookie, and works when the database is full", async () => {
  await using server = await withRoom({ MAX_DATABASE_MB: "0.014" });
  const { room, kv } = server;
  server.pass(5000);
  const signOut = async (visitor) => {
    await visitor.request("/api/me/summary");
    const [{ device }] = (await visitor.request("/api/me/devices")).json.devices;
    return (await visitor.request(`/api/me/devices/${device}`, { method: "DELETE" })).status;
  };
  const before = await dump(kv.real);
  assert.equal(await signOut(new Visitor(server)), 204);
  assertProblem(
    await new Visitor(server).send(`${room.path}/members`, { name: "Cy" }),
    503,
    /full/,
  );
  assert.deepEqual(await dump(kv.real), before);

  const copyOfCookie = Object.assign(new Visitor(server), { cookie: room.host.cookie });
  assert.equal(await signOut(room.host), 204);
  assert.equal((await copyOfCookie.request(room.path)).status, 403);
});

for (const first of ["the run", "the cancelling"]) {
  Deno.test(`a heat is not both cancelled and given a run, if ${first} is held up`, async () => {
    await using server = await withRoom();
    const { room, kv, store } = server;
    const heat = await room.addHeat();
    const run = await room.play(room.members[0], heat);
    server.pass(run.ms);
    await room.endHeat(heat);
    const statuses = [];
    const send = async () => statuses[0] = (await room.members[0].send("/api/scores", run)).status;
    const cancel = async () => {
      server.pass(GRACE_MS + 1);
      statuses[1] = (await room.host.request(`${room.path}/heats/1`, { method: "DELETE" })).status;
    };
    if (first === "the run") {
      beforeNextCommit(kv, cancel);
      await send();
    } else {
      // The run has come in time and is about to be committed, as the host's request reads the seats.
      const [hasRead, hasLanded] = [Promise.withResolvers(), Promise.withResolvers()];
      let cancelling;
      beforeNextCommit(kv, () => {
        beforeNextCommit(kv, () => (hasRead.resolve(), hasLanded.promise));
        cancelling = cancel();
        return hasRead.promise;
      });
      await send().then(hasLanded.resolve);
      await cancelling;
    }
    assert.deepEqual(statuses, first === "the run" ? [404, 204] : [201, 409]);
    assert.deepEqual(await faultsIn(store), []);
  });
}

Deno.test("a classmate's run from a heat is a copy on the public board, and its author's own", async () => {
  await using server = await withRoom();
  const { room, room: { members: [author, copier] } } = server;
  const [{ json: { runId } }] = await room.playAll(await room.addHeat(), [author]);
  const { inputs } = (await copier.request(`/api/runs/${runId}`)).json;
  const send = async (who) => {
    const { ticket, name } = await who.play("lander", "level-1");
    server.pass(120_000);
    return (await who.send("/api/scores", { ticket, name, inputs })).status;
  };
  assert.deepEqual([await send(copier), await send(author)], [409, 201]);
  await room.host.request(room.path, { method: "DELETE" });
  assert.equal(await send(copier), 409, "The public run is still the author's.");
});

Deno.test("a run that was waiting through a merge is kept for the heir, and for nobody else", async () => {
  await using server = await withRoom();
  const { room, room: { members: [old, heir] } } = server;
  const waiting = [await old.play("fire", "level-1"), await room.play(old, await room.addHeat())];
  server.pass(120_000);
  const { code } = (await heir.send("/api/me/link", {})).json;
  await old.send("/api/me/devices", { code, merge: true });
  for (const run of waiting) {
    assertProblem(await room.host.send("/api/scores", run), 400, /another player/);
    assert.equal((await old.send("/api/scores", run)).status, 201);
  }
  assert.equal((await heir.request("/api/me")).json.runs.length, 2);
});

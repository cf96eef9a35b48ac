// Backups that the database has overtaken: while they were written, or before they are restored.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { exportLines } from "../../server/backup/export.ts";
import { restore } from "../../server/backup/restore.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { caller, faultsIn, moderate } from "../support/arcade.js";
import { FaultyKv } from "../support/faulty-kv.js";

async function start(options) {
  const server = await startLocal({ env: { RATE_LIMIT: "off" }, ...options });
  return Object.assign(server, { store: server.site.arcade.store });
}

async function merge(old, heir) {
  const { code } = (await heir.send("/api/me/link", {})).json;
  assert.equal((await old.send("/api/me/devices", { code, merge: true })).status, 200);
}

const me = async (visitor) => (await visitor.request("/api/me")).json;
const runsIn = (text) => new Set(text.match(/"type":"(room-)?run",.*?"id":"\w+"/g)).size;

/** Two members of a room, each with a run there and one on the boards. */
async function twoPlayers(server) {
  const room = await TestRoom.open(server, 2);
  await room.playAll(await room.addHeat());
  for (const member of room.members) await member.score("lander", "level-1");
  return room.members;
}

Deno.test("an export holds every run, at whichever of its lines a merge comes", async () => {
  for (const isReversed of [false, true]) {
    for (let at = 1; at <= 10; at++) {
      await using server = await start();
      const players = await twoPlayers(server);
      const [old, heir] = isReversed ? players.reverse() : players;
      let text = "";
      let count = 0;
      for await (const line of exportLines(server.store)) {
        text += line;
        if (++count === at) await merge(old, heir);
      }
      await using copy = await start();
      assert.deepEqual((await restoreText(copy.store, text)).refused, []);
      assert.deepEqual(await faultsIn(copy.store), []);
      heir.server = copy;
      assert.equal((await me(heir)).runs.length, 4, `at line ${at}`);
      assert.equal(runsIn(await exportText(copy.store)), 4, `at line ${at}`);
    }
  }
});

Deno.test("a newer backup completes a merge over an older one", async () => {
  await using server = await start();
  const [old, heir] = await twoPlayers(server);
  for (const player of [old, heir]) await player.send("/api/me/recovery", {});
  const older = await exportText(server.store);
  await merge(old, heir);
  await using copy = await start();
  for (const text of [older, await exportText(server.store)]) await restoreText(copy.store, text);
  assert.deepEqual(await faultsIn(copy.store), []);
  const expected = await me(old);
  old.server = copy;
  assert.deepEqual((await me(old)).runs, expected.runs);
  assert.equal((await old.request("/api/me/devices")).json.devices.length, 2);
  await old.request("/api/me", { method: "DELETE" });
  assert.doesNotMatch(await exportText(copy.store), /"type":"(run|member|room-run)"/);
});

Deno.test("a restore gives no run to an heir who has been banned since", async () => {
  await using server = await start();
  const [old, heir] = [new Visitor(server, "Old"), new Visitor(server, "Heir")];
  await old.score("lander", "level-1");
  const text = await exportText(server.store);
  await heir.score("lander", "level-1");
  await merge(old, heir);
  await moderate(server.store, "ban", (await me(heir)).playerId);
  assert.match((await restoreText(server.store, text)).refused.join(), /is banned here/);
  assert.deepEqual((await me(heir)).runs, []);
});

Deno.test("a backup's unfinished ban removes no run that was played after it", async () => {
  const kv = await FaultyKv.holding();
  await using server = await start({ kv });
  const ada = new Visitor(server, "Ada");
  await ada.score("lander", "level-1");
  const { playerId } = await me(ada);
  let commits = 0;
  kv.meddle = (send) => ++commits > 1 ? Promise.reject(new Error("It is down.")) : send();
  await assert.rejects(moderate(server.store, "ban", playerId));
  const text = await exportText(server.store);
  kv.meddle = (send) => send();
  await moderate(server.store, "unban", playerId);
  const { runId } = (await ada.score("lander", "level-1")).json;
  assert.match((await restoreText(server.store, text)).refused.join(), /has played since/);
  assert.ok((await exportText(server.store)).includes(runId));
});

Deno.test("an erasure that a merge has overtaken does not pass for done", async () => {
  await using server = await start();
  const [old, heir] = await twoPlayers(server);
  const { playerId } = await me(old);
  await merge(old, heir);
  await assert.rejects(erasePlayer(server.store, caller(playerId)));
});

Deno.test("a restore stores text as the API would, also a typed U+FFFD in UTF-16", async () => {
  await using server = await start();
  const ada = new Visitor(server, "Ada");
  await ada.score("lander", "level-1");
  const text = (await exportText(server.store)).replace('"Ada"', '"\\n  Jos\ufffd   B "');
  await using copy = await start();
  const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
  await restore(copy.store, () => ReadableStream.from([bytes]), () => {});
  ada.server = copy;
  assert.equal((await me(ada)).name, "Jos\ufffd B");
});

Deno.test("link codes count towards the database's limit", async () => {
  await using server = await start();
  const ada = new Visitor(server, "Ada");
  await ada.score("lander", "level-1");
  const bytes = async () => (await server.store.get(["bytes"])).value.value;
  const before = await bytes();
  await ada.send("/api/me/link", {});
  assert.ok(await bytes() > before);
});

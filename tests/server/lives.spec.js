// Every kind of record, held to the life that it declares, by searching the database itself.

import assert from "node:assert/strict";
import { inspect } from "node:util";
import { DONE } from "../../game/together/moves.ts";
import { settle } from "../../server/rooms/results/finals.ts";
import { REMOVED } from "../../server/runs/fingerprints.ts";
import { filesIn } from "../../server/standalone/app.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { PupilsLab, setTask } from "../../tools/rig/class.ts";
import { furnishedPlayer } from "../../tools/rig/every-page.ts";
import { playByRequests } from "../../tools/rig/live.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { provenLevel, Visitor } from "../../tools/rig/visitor.ts";
import { dump, moderate, NOON } from "../support/arcade.js";

const modules = await Promise.all(
  filesIn("server").filter((path) => path.endsWith("/records.ts")).map((path) =>
    import(`../../server/${path}`)
  ),
);
/** By the first part of their keys. */
const LIVES = new Map(
  modules.flatMap(Object.entries).filter(([name]) => name.endsWith("Keys"))
    .flatMap(([, kinds]) => Object.values(kinds)).map((keyOf) => [keyOf()[0], keyOf.life]),
);
const SECRETS = [
  "Ottoline",
  "Quillon",
  "R-4711",
  "Zephyr Gap",
  "return 4242",
  "return 5353",
  "return 6464",
  "Well flown",
];

async function linked(server, player, device = new Visitor(server)) {
  const { code } = (await player.send("/api/me/link", {})).json;
  assert.equal((await device.send("/api/me/devices", { code, merge: true })).status, 200);
  return device;
}

/** A player who has had a hand in every kind of record, on a site where others have too. */
async function busySite() {
  const kv = await Deno.openKv(":memory:");
  const server = await startLocal({ kv, frozenAt: NOON, env: { RATE_LIMIT: "off" } });
  const { store } = server.site.arcade;
  const { player, playerId, stranger } = await furnishedPlayer(server);
  player.name = SECRETS[0];
  await player.score("fire", "daily");
  await moderate(store, "remove", (await player.score("lander", "level-2")).json.runId);
  for (const action of ["to-bots", "from-bots"]) await moderate(store, action, playerId);
  const level = await player.share("lander", { name: SECRETS[3] });
  await stranger.score("lander", level.mode);
  await moderate(store, "feature", level.id);
  await moderate(store, "hide-level", (await stranger.share("fire")).id);

  const changes = [{ id: "lander:code:", value: SECRETS[5] }];
  await player.send("/api/me/work", { playerId, changes });

  const room = await TestRoom.open(server, 2);
  await room.change({ teams: ["Red", "Blue"] });
  const { member } =
    (await player.send(`${room.path}/members`, { name: SECRETS[1], team: "Red" })).json;
  await room.host.send(`${room.path}/members/${member}`, { registerId: SECRETS[2] }, {}, "PATCH");
  await player.send(`${room.path}/members/${member}/card`, {});
  await player.send(`${room.path}/members/${member}/offer`, { level: level.id });
  const heat = await room.addHeat();
  await room.playAll(heat, [player, ...room.members]);
  await room.handIn(
    player,
    await room.addHeat({ bots: true }),
    `export default () => { ${SECRETS[4]} };`,
  );
  const crew = await room.addHeat({ game: "firebreak", crew: true });
  await playByRequests(room, crew, [[player, [[0, 0], [1, 1], [2701, DONE]]]]);
  const task = await setTask(room);
  await (await PupilsLab.open(player)).run(room, task, { source: SECRETS[6], passes: true });
  await room.host.send(
    `${room.path}/members/${member}/tasks/${task.task}`,
    { comment: SECRETS[7] },
    {},
    "PATCH",
  );
  await room.endHeat(heat);
  server.pass(11_000);
  await settle(store, room.code);
  await room.members[1].request("/api/me", { method: "DELETE" });

  const former = new Visitor(server);
  await former.score("fire", "level-1");
  const formerId = (await former.request("/api/me")).json.playerId;
  await linked(server, player, former);
  await player.send("/api/me/recovery", {});

  /** The kinds of record in which any of these words stand, in a key or in a value. */
  const holding = async (...words) => {
    const text = (record) =>
      inspect(record, { depth: null, maxArrayLength: null, maxStringLength: null });
    const found = (await dump(kv)).filter((record) =>
      words.some((word) => text(record).includes(word))
    );
    return [...new Set(found.map(([[kind]]) => kind))];
  };
  return Object.assign(server, { kv, store, player, playerId, formerId, former, room, holding });
}

Deno.test("after an erasure the database holds none of the player's words, and their id only where a kind says why", async () => {
  await using site = await busySite();
  for (const secret of SECRETS) assert.notDeepEqual(await site.holding(secret), [], secret);
  await site.former.request("/api/me", { method: "DELETE" });
  assert.deepEqual(await site.holding(...SECRETS), []);
  const kinds = await site.holding(site.playerId, site.formerId);
  assert.deepEqual(kinds.filter((kind) => !LIVES.get(kind).outlastsErasure), []);
  assert.ok(!kinds.includes("player"), "They were not banned.");
});

Deno.test("after a merge the old id is left only where a kind says why", async () => {
  await using site = await busySite();
  const heir = new Visitor(site);
  await heir.score("fire", "level-1");
  await linked(site, heir, site.player);
  assert.deepEqual(
    (await site.holding(site.playerId)).filter((kind) => !LIVES.get(kind).outlastsMerge),
    [],
  );
});

Deno.test("a restore brings back each kind that has a line or is rebuilt", async () => {
  await using site = await busySite();
  const kv = await Deno.openKv(":memory:");
  await using copy = await startLocal({ kv, frozenAt: site.store.now() });
  await restoreText(copy.site.arcade.store, await exportText(site.store));
  const [before, after] = (await Promise.all([site.kv, kv].map(dump))).map((records) =>
    Map.groupBy(records, ([[kind]]) => kind)
  );
  assert.deepEqual([...before.keys()].filter((kind) => !LIVES.has(kind)), []);
  for (const [kind, { backup }] of LIVES) {
    if (backup === "left") continue;
    assert.ok(before.has(kind), `Give this test's site a record of the kind "${kind}".`);
    // Nothing is left of a removed run to rebuild its fingerprint from.
    const live = (records) =>
      records.get(kind)?.filter(([, value]) => value?.value !== 0n && value !== REMOVED).length;
    assert.equal(live(after), live(before), kind);
  }
});

Deno.test("a player's download has all their words, their team and their former ids", async () => {
  await using site = await busySite();
  const { json, text } = await site.player.request("/api/me");
  assert.deepEqual(SECRETS.filter((secret) => !text.includes(secret)), []);
  assert.equal(json.rooms.find(({ code }) => code === site.room.code).team, "Red");
  assert.deepEqual(json.formerIds, [site.formerId]);
});

Deno.test("after a merge, sharing the same draft again gives the same level", async () => {
  await using server = await startLocal();
  const [ada, heir] = [new Visitor(server), new Visitor(server)];
  const draft = provenLevel("lander");
  const { id } = (await ada.send("/api/levels", draft)).json;
  await heir.score("lander", "level-1");
  await linked(server, heir, ada);
  const { status, json } = await heir.send("/api/levels", draft);
  assert.deepEqual([status, json.id], [200, id]);
});

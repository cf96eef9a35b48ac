// Deno's real remote client, against a database that is slow, down or missing.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { sign } from "../../server/store/digest.ts";
import { startProcess } from "../../tools/rig/process.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { scoringRun, Visitor } from "../../tools/rig/visitor.ts";
import { assertAtMost } from "../support/bounds.js";
import { command } from "../support/command.js";
import { KvConnect } from "../support/kv-connect.js";
import { until } from "../support/until.js";

const QUIET = { DENO_LOG: "off" };
const statusOf = async (visitor, path) => (await visitor.request(path)).status;
const recovery = (visitor) =>
  until("it is healthy", async () => await statusOf(visitor, "/healthz") === 200);

/** A run whose ticket is signed anew with an earlier time, by way of the database's own backup. */
async function playedRun(visitor, env) {
  const { ticket, seed } = (await visitor.send("/api/tickets", { game: "lander" })).json;
  const { secrets } = JSON.parse((await command(["admin", "export"], env)).stdout.split("\n")[0]);
  const text = ticket.split(".").slice(0, 7).with(6, Date.now() - 120_000).join(".");
  const signed = `${text}.${sign(secrets[0], `ticket ${text}`)}`;
  return { ticket: signed, name: "Ada", ...scoringRun("lander", { mode: "classic", seed }) };
}

Deno.test("a slow remote database keeps scores, and a commit that is sent twice acts once", async () => {
  await using database = new KvConnect().listen();
  database.latencyMs = 30;
  await using server = await startProcess({ ...database.env, ...QUIET });
  const ada = new Visitor(server);
  const run = await playedRun(ada, database.env);
  database.mode = "deaf";
  assert.equal((await ada.send("/api/scores", run)).status, 201);
  const room = await TestRoom.open(server, 1);
  await room.addHeat();
  assert.equal((await room.view()).heats.length, 1);
  assert.equal((await room.host.request("/api/me")).json.rooms.length, 1);
  assert.equal((await room.host.request(room.path, { method: "DELETE" })).status, 204);
  assert.equal((await ada.request("/api/leaderboard/lander")).json.entries[0].name, "Ada");
  assert.match((await command(["admin", "verify"], database.env)).stdout, /1 run .* 0 faults/);
});

Deno.test("an outage leaves few calls retrying, holds up no game, and ends by itself", async () => {
  await using database = new KvConnect().listen();
  await using server = await startProcess({ ...database.env, ...QUIET });
  const ada = new Visitor(server);
  await ada.request("/fire");
  database.mode = "failing";
  const finished = [];
  const poll = async (i) => {
    await sleep(100 * i);
    assert.equal(await statusOf(ada, `/api/leaderboard/fire?limit=${i + 1}`), 503);
    finished.push("poll");
  };
  const polls = Promise.all(Array.from({ length: 20 }, (_, i) => poll(i)));
  await sleep(1000);
  for (const path of ["/", "/fire", "/lander?mode=daily&ghost=leader", "/levels/fire"]) {
    assert.equal(await statusOf(ada, path), 200, path);
  }
  assert.deepEqual(finished, [], "The pages came before any poll had timed out.");
  assert.equal((await ada.send("/api/tickets", { game: "fire" })).status, 201);
  await polls;

  // Each call that is still retrying ends here with its next try, so they can be counted.
  database.mode = "hanging";
  database.calls = 0;
  await sleep(600);
  assertAtMost(database.calls, 3, "the calls left retrying");
  database.mode = "up";
  await recovery(ada);
});

Deno.test("with its database down at the start, a server serves the games and waits", async () => {
  const database = new KvConnect().listen();
  await database[Symbol.asyncDispose]();
  await using server = await startProcess({ ...database.env, ...QUIET });
  const ada = new Visitor(server);
  assert.deepEqual([await statusOf(ada, "/fire"), await statusOf(ada, "/healthz")], [200, 503]);
  await using _ = database.listen();
  await recovery(ada);
  assert.equal((await ada.send("/api/tickets", { game: "fire" })).status, 201);
});

Deno.test("on Deploy with no database, games play and no score is taken", async () => {
  await using server = await startProcess({
    DENO_DEPLOY: "1",
    DENO_KV_DB_MODE: "memory",
    HOST: "127.0.0.1",
  });
  const ada = new Visitor(server);
  assert.deepEqual([await statusOf(ada, "/fire"), await statusOf(ada, "/healthz")], [200, 503]);
  assert.equal((await ada.send("/api/tickets", { game: "fire" })).status, 503);
  const { code, stderr } = await command([], { DENO_DEPLOY: "1", KV_PATH: ":memory:" });
  assert.deepEqual([code, /^KV_PATH must be unset or a URL/.test(stderr)], [1, true], stderr);
});

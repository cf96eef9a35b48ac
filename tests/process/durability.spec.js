// Real processes on a real database file.

import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { createArcade } from "../../server/boards/arcade.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { backdated, Visitor } from "../../tools/rig/visitor.ts";
import { command } from "../support/command.js";

const BOARD = "/api/leaderboard/lander?mode=level-1&limit=100";

/** Players with tickets from two minutes ago, so that their runs can be sent at once. */
async function crowd(path, size) {
  const arcade = createArcade(await openStore(path));
  const players = Array.from({ length: size }, (_, i) => new Visitor(undefined, `P${i}`));
  const play = (player) => backdated(arcade, player, "lander", "level-1");
  return { players, play, [Symbol.dispose]: () => arcade.store.close() };
}

function assertRanked({ entries, total }) {
  const key = ({ score }) => `${score.flightSeconds} ${score.landingSpeed}`;
  assert.equal(entries.length, total);
  assert.deepEqual(
    entries.map(({ rank }) => rank),
    entries.map((entry) => entries.map(key).indexOf(key(entry)) + 1),
  );
}

Deno.test("kill -9 under load, 20 times, loses no acknowledged score and leaves every rank right", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db"), RATE_LIMIT: "off" };
  const acknowledged = [];
  let cutOff = 0;
  for (let kill = 0; kill < 20; kill++) {
    let work;
    {
      // Closed before the server starts, so that it alone has to recover the file.
      using load = await crowd(env.KV_PATH, 4);
      work = await Promise.all(
        load.players.flatMap((player) => Array(5).fill(player)).map(async (
          player,
        ) => [player, await load.play(player)]),
      );
    }
    const server = await startProcess(env);
    const killAt = acknowledged.length + 1 + kill % 8;
    await Promise.all(work.map(async ([player, submission]) => {
      player.server = server;
      const reply = await player.send("/api/scores", submission).catch(() => void cutOff++);
      if (reply?.status === 201 && acknowledged.push(reply.json) === killAt) {
        await server.stop("SIGKILL");
      }
    }));
    assert.equal((await server.stop()).signal, "SIGKILL");
  }
  assert.ok(cutOff > 20, "The kills must land among requests in flight.");

  await using server = await startProcess(env);
  const reader = new Visitor(server);
  for (const { runId, score } of acknowledged) {
    assert.deepEqual((await reader.request(`/api/runs/${runId}`)).json.score, score);
  }
  assertRanked((await reader.request(BOARD)).json);
  assert.match((await command(["admin", "verify"], env)).stdout, /: 0 faults/);
});

Deno.test("two processes on one database agree, and take a run sent to both as once", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db"), RATE_LIMIT: "off" };
  const servers = await Promise.all([startProcess(env), startProcess(env)]);
  try {
    using load = await crowd(env.KV_PATH, 12);
    const boards = () =>
      Promise.all(servers.map(async (server) => (await new Visitor(server).request(BOARD)).json));
    for (let round = 0; round < 3; round++) {
      await boards();
      await Promise.all(load.players.map(async (player) => {
        const submission = await load.play(player);
        const replies = await Promise.all(
          servers.map((server) =>
            Object.assign(player, { server }).send("/api/scores", submission)
          ),
        );
        assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 201]);
      }));
      const [first, second] = await boards();
      assert.deepEqual([first.total, first], [12, second]);
      assertRanked(first);
    }
    assert.match((await command(["admin", "verify"], env)).stdout, /36 runs .* 0 faults/);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  Deno.test(`${signal} lets a request in flight finish, and its score survives the restart`, async () => {
    await using folder = await scratchFolder();
    const env = { KV_PATH: folder.path("db") };
    using load = await crowd(env.KV_PATH, 1);
    const [ada] = load.players;
    const text = JSON.stringify(await load.play(ada));
    ada.server = await startProcess(env);
    const { readable, writable } = new TextEncoderStream();
    const reply = ada.request("/api/scores", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: readable,
    });
    const writer = writable.getWriter();
    await writer.write(text.slice(0, 10));
    await sleep(300);
    // The server takes connections in turn, so by this answer it has the request in hand.
    await ada.request("/healthz");
    const stopped = ada.server.stop(signal);
    await sleep(300);
    await writer.write(text.slice(10));
    await writer.close();
    assert.deepEqual([(await reply).status, (await stopped).code], [201, 0]);

    await using restarted = await startProcess(env);
    assert.equal((await new Visitor(restarted).request(BOARD)).json.total, 1);
  });
}

Deno.test("a start waits for a new file that another process is still setting up", async () => {
  await using folder = await scratchFolder();
  const other = new DatabaseSync(folder.path("db"));
  other.exec("BEGIN IMMEDIATE");
  const [server] = await Promise.all([
    startProcess({ KV_PATH: folder.path("db") }),
    sleep(1000).then(() => other.close()),
  ]);
  await using _ = server;
  assert.equal((await new Visitor(server).request(BOARD)).status, 200);
});

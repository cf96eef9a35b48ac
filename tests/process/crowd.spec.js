// What must hold at any speed. The timed targets are in tools/bench/crowd.ts.

import assert from "node:assert/strict";
import { createArcade } from "../../server/boards/arcade.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { DIST, RUN, scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { backdated, Visitor } from "../../tools/rig/visitor.ts";
import { command } from "../support/command.js";
import { until } from "../support/until.js";

const connectTo = ({ url }) => Deno.connect({ hostname: "127.0.0.1", port: +new URL(url).port });

Deno.test("a class that submits and watches at once is all saved, with every rank right", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db") };
  await using server = await startProcess(env);
  const arcade = createArcade(await openStore(env.KV_PATH));
  const pupils = Array.from({ length: 120 }, (_, i) => new Visitor(server, `Pupil ${i}`));
  const runs = await Promise.all(
    pupils.map((pupil) => backdated(arcade, pupil, "lander", "classic")),
  );
  arcade.store.close();
  await Promise.all(pupils.map(async (pupil, i) => {
    const { status, json: { runId } } = await pupil.send("/api/scores", runs[i]);
    const around = await pupil.request("/api/leaderboard/lander?around=me&limit=5");
    assert.deepEqual([status, around.status], [201, 200], pupil.name);
    assert.ok(around.json.entries.some((entry) => entry.runId === runId), "They see themselves.");
  }));
  assert.match((await command(["admin", "verify"], env)).stdout, /120 runs .* 0 faults/);
});

Deno.test({
  name: "idle connections that use up the process's files do not end it",
  ignore: Deno.build.os === "windows",
  async fn() {
    const args = ["-c", 'ulimit -n 128 && exec "$@"', "sh", Deno.execPath(), ...RUN, DIST];
    await using server = await startProcess({ KV_PATH: ":memory:" }, { command: "sh", args });
    const idle = [];
    for (let i = 0; i < 140; i++) idle.push(await connectTo(server).catch(() => undefined));
    const dropped = await idle[0].read(new Uint8Array(1)).catch(() => null);
    assert.equal(dropped, null, "The idle connections are dropped.");
    const isUp = () => new Visitor(server).request("/healthz").then(({ status }) => status === 200);
    await until("it answers again", () => isUp().catch(() => false));
    for (const connection of idle) connection?.close();
  },
});

Deno.test("a body that stops arriving is given up on", async () => {
  await using server = await startProcess({ KV_PATH: ":memory:" });
  using socket = await connectTo(server);
  await socket.write(new TextEncoder().encode(
    "POST /api/scores HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n" +
      "Content-Length: 100\r\n\r\n{",
  ));
  const { value } = await socket.readable.getReader().read();
  assert.match(new TextDecoder().decode(value), /^HTTP\/1.1 400[^]*cut-short/);
});

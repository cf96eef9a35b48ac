import assert from "node:assert/strict";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";

const ROUND = { game: "fire", mode: "classic" };

Deno.test("another site cannot write, and can read the boards but not a player", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  for (
    const headers of [{ origin: "https://other.example" }, { origin: "null" }, {
      "sec-fetch-site": "cross-site",
    }, { "sec-fetch-site": "same-site" }]
  ) {
    assertProblem(await ada.send("/api/tickets", ROUND, headers), 403, /Another site/);
    assertProblem(await ada.request("/api/me", { method: "DELETE", headers }), 403, /Another site/);
    assert.equal(
      (await ada.request("/me", { method: "POST", headers, body: new URLSearchParams("erase") }))
        .status,
      403,
    );
  }
  assert.equal((await ada.send("/api/tickets", ROUND, { origin: server.url })).status, 201);
  const allowed = async (path) =>
    (await ada.request(path)).headers.get("access-control-allow-origin");
  assert.deepEqual([await allowed("/api/leaderboard/fire"), await allowed("/api/me")], ["*", null]);
});

Deno.test("every answer has a strict policy that still works over plain http", async () => {
  await using server = await startLocal();
  for (const path of ["/", "/fire", "/nothing", "/api/me", "/api/nothing", "/%"]) {
    const { headers } = await new Visitor(server).request(path);
    assert.match(
      headers.get("content-security-policy"),
      /^default-src 'none'; frame-ancestors 'none'/,
    );
    assert.doesNotMatch(headers.get("content-security-policy"), /unsafe|upgrade/);
    assert.equal(headers.get("x-content-type-options"), "nosniff");
  }
});

Deno.test("a database that is down gives 503, the games still load, and it recovers by itself", async () => {
  const kv = await Deno.openKv(":memory:");
  let down = false;
  const flaky = new Proxy(kv, {
    get: (_, name) =>
      down && name !== "atomic"
        ? () => {
          throw new Error("connection refused");
        }
        : kv[name].bind(kv),
  });
  await using server = await startLocal({ kv: flaky });
  const ada = new Visitor(server);
  const submission = await ada.play("lander", "level-1");
  down = true;
  for (
    const reply of [
      await ada.send("/api/scores", submission),
      await ada.request("/api/leaderboard/fire"),
      await ada.request("/healthz"),
    ]
  ) {
    assertProblem(reply, 503, /not answering/);
    assert.equal(reply.headers.get("retry-after"), "3");
  }
  const pages = [
    "/",
    "/fire",
    "/lander?mode=daily&ghost=leader",
    "/levels/fire",
    "/leaderboard/fire",
  ];
  assert.deepEqual(await Promise.all(pages.map(async (path) => (await ada.request(path)).status)), [
    200,
    200,
    200,
    200,
    503,
  ]);
  down = false;
  assert.equal((await ada.send("/api/scores", submission)).status, 201);
  assert.equal((await ada.request("/healthz")).status, 200);
});

Deno.test("each request logs one JSON line, and no address is logged or stored", async () => {
  const kv = await Deno.openKv(":memory:");
  await using server = await startLocal({ kv });
  const ada = new Visitor(server);
  await ada.score("lander", "level-1");
  await ada.request("/nothing?secret=1");
  await server.site.log.flush();
  const lines = server.logged.map((line) => JSON.parse(line));
  assert.deepEqual(lines.map(({ method, path, status, code }) => [method, path, status, code]), [
    ["POST", "/api/tickets", 201, undefined],
    ["POST", "/api/scores", 201, undefined],
    ["GET", "/nothing", 404, "not-found"],
  ]);
  const kept = Deno.inspect([lines, await dump(kv)], {
    depth: 9,
    iterableLimit: 1e4,
    strAbbreviateSize: 1e4,
  });
  for (const secret of ["127.0.0.1", ada.cookie.slice("player=".length)]) {
    assert.ok(!kept.includes(secret), "Neither address nor token is kept.");
  }
});

Deno.test("a fault in the server is logged with its stack, and answered without it", async () => {
  await using server = await startLocal();
  server.site.arcade.cache.get = () => Promise.reject(new TypeError("a bug"));
  for (const path of ["/api/leaderboard/fire", "/leaderboard/fire"]) {
    const { status, text } = await new Visitor(server).request(path);
    assert.deepEqual([status, text.includes("a bug")], [500, false]);
  }
  await server.site.log.flush();
  for (const line of server.logged) assert.match(JSON.parse(line).error, /a bug\n +at /);
});

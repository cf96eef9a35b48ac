import assert from "node:assert/strict";
import * as fc from "fast-check";
import { newLink, openSession } from "../../server/admin/access.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";
import { forAll } from "../support/property.js";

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

Deno.test("generated input at every route never gets a 500 or a stack trace", async () => {
  await using server = await startLocal({ env: { RATE_LIMIT: "off", TRUST_PROXY: "on" } });
  const ada = new Visitor(server);
  const { runId } = (await ada.score("lander", "classic")).json;
  const good = await ada.play("lander", "level-1");
  const odd = fc.constantFrom(
    "",
    "-0",
    "1e999",
    "NaN",
    "__proto__",
    "constructor",
    "%",
    "%zz",
    "%ff",
    "%00",
    "x".repeat(3000),
  );
  const known = fc.constantFrom(
    "fire",
    "lander",
    "daily",
    "custom",
    "level-8",
    "best",
    "leader",
    "me",
    "week",
    "time",
    "0000-01-01",
    "9999-12-31",
    "unhide",
    "unban",
    "restore-name",
    "link",
    "bots",
    runId,
  );
  const text = fc.oneof(
    known,
    known,
    odd,
    fc.string({ unit: "binary" }).map((text) => encodeURIComponent(text.toWellFormed())),
  );
  const { code } = (await ada.send("/api/rooms", { title: "Fuzz" })).json;
  const session = await openSession(
    server.site.arcade.store,
    await newLink(server.site.arcade.store),
  );
  const route = fc.constantFrom(
    ..."/ /fire /lander /me /healthz /api/me /api/tickets /api/scores /api/openapi.json /* /api/*"
      .split(" "),
    ..."/leaderboard/* /leaderboard/fire /levels/* /poster/* /replay/* /api/runs/* /api/leaderboard/* /api/leaderboard/lander"
      .split(" "),
    ..."/link /report/* /admin /admin/enter /admin/players/* /api/reports /api/me/link /api/me/recovery /api/me/devices /api/me/devices/*"
      .split(" "),
    ..."/rooms /r/* /r/ROOM /r/ROOM/play /r/ROOM/host /r/ROOM/screen /r/ROOM/results /api/rooms /api/rooms/* /api/rooms/ROOM /api/rooms/ROOM/members /api/rooms/ROOM/members/* /api/rooms/ROOM/heats /api/rooms/ROOM/heats/1 /api/rooms/ROOM/heats/* /api/rooms/ROOM/cup /api/rooms/ROOM/results.csv"
      .replaceAll("ROOM", code).split(" "),
  );
  const names =
    "mode seed ghost by period date limit cursor around gravity fuel terrain storm burn done key heat code scope find game page"
      .split(
        " ",
      );
  const query = fc.array(fc.tuple(fc.constantFrom(...names), text), { maxLength: 3 });
  const fields = fc.dictionary(
    fc.constantFrom(
      ..."ticket name inputs score game mode room heat title locked seconds settings opensAt closesAt state bot code merge runId reason"
        .split(" "),
    ),
    fc.jsonValue(),
    { maxKeys: 2 },
  );
  const body = fc.oneof(
    fc.json(),
    fc.string(),
    fc.array(
      fc.tuple(
        fc.constantFrom(..."action subject code choice make reason title name".split(" ")),
        text,
      ),
      { maxLength: 3 },
    ).map((pairs) => pairs.map((pair) => pair.join("=")).join("&")),
    fields.map((fields) =>
      JSON.stringify({
        ...good,
        ...ROUND,
        seconds: 60,
        code: "x",
        runId,
        reason: "name",
        ...fields,
      })
    ),
  );
  const headers = fc.dictionary(
    fc.constantFrom(
      "cookie",
      "origin",
      "x-forwarded-for",
      "x-forwarded-host",
      "x-forwarded-proto",
      "if-none-match",
      "accept-encoding",
    ),
    fc.string(),
    { maxKeys: 2 },
  );
  const method = fc.constantFrom(
    "GET",
    "GET",
    "GET",
    "GET",
    "POST",
    "POST",
    "PATCH",
    "HEAD",
    "PUT",
    "OPTIONS",
    "PURGE",
  );
  const statuses = new Set();
  await forAll(
    [method, route, text, query, headers, body],
    4000,
    async (method, route, part, query, headers, body) => {
      const path = `${route.replace("*", () => part)}?${
        query.map((pair) => pair.join("=")).join("&")
      }`;
      const type = !route.startsWith("/api")
        ? "application/x-www-form-urlencoded"
        : "application/json";
      const init = {
        method,
        headers: { "content-type": type, cookie: `${ada.cookie}; admin=${session}`, ...headers },
        body: /^P/.test(method) ? body : undefined,
      };
      const reply = await ada.request(path, init);
      assert.ok(
        reply.status < 500 && !/\.[jt]sx?:\d+/.test(reply.text),
        `${reply.status} ${reply.text.slice(0, 200)}`,
      );
      statuses.add(reply.status);
    },
  );
  for (const status of [200, 201, 400, 403, 404, 405, 422]) {
    assert.ok(statuses.has(status), `never got ${status}`);
  }
});

import assert from "node:assert/strict";
import * as v from "valibot";
import { findGame } from "../../game/registry.ts";
import { replay } from "../../game/replay.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import * as responses from "../../protocol/responses.ts";
import { modulesIn } from "../../server/standalone/app.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, moderate, NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";

/** The reply has this status, and exactly the fields that the OpenAPI document gives it. */
function assertAnswer(reply, status, schema) {
  assert.equal(reply.status, status, reply.text);
  assert.deepEqual(v.parse(schema, reply.json), reply.json);
  return reply.json;
}

for (const game of ["fire", "firebreak", "lander"]) {
  Deno.test(`${game}: a ticket, a score, the board, and the run that replays to it`, async () => {
    await using server = await startLocal();
    const ada = new Visitor(server);
    const ticket = await ada.send("/api/tickets", { game, mode: "classic" });
    assertAnswer(ticket, 201, responses.Ticket);
    assert.match(ticket.headers.get("set-cookie"), /^player=\w+; .*HttpOnly; SameSite=Lax$/);

    const submission = await ada.play(game, "classic");
    const receipt = assertAnswer(
      await ada.send("/api/scores", submission),
      201,
      responses.Receipt,
    );
    assert.deepEqual(
      assertAnswer(await ada.send("/api/scores", submission), 200, responses.Receipt),
      receipt,
    );

    for (const { id } of findGame(game).rankings) {
      const page = assertAnswer(
        await ada.request(`/api/leaderboard/${game}?by=${id}`),
        200,
        responses.BoardPage,
      );
      assert.deepEqual(page.entries.map(({ rank, name, score }) => [rank, name, score]), [[
        1,
        "Ada",
        submission.score,
      ]]);
      assert.match(
        (await ada.request(`/leaderboard/${game}?by=${id}`)).text,
        new RegExp(`href="/replay/${receipt.runId}"`),
      );
    }
    const run = assertAnswer(
      await new Visitor(server).request(`/api/runs/${receipt.runId}`),
      200,
      responses.PublicRun,
    );
    assert.deepEqual(replay(findGame(game), run, run.inputs).outcome.score, receipt.score);
  });
}

Deno.test("each bad submission gets its status and reason, stores nothing and spends nothing", async () => {
  const kv = await Deno.openKv(":memory:");
  await using server = await startLocal({ kv });
  const ada = new Visitor(server);
  const good = await ada.play("lander", "level-1");
  const early = (await ada.send("/api/tickets", { game: "lander", mode: "level-1" })).json.ticket;
  const before = await dump(kv);
  for (
    const [change, status, reason] of [
      [{ ticket: undefined }, 400, /"ticket": it is missing/],
      [{ ticket: good.ticket.replace(/.$/, "x") }, 400, /did not issue/],
      [{ inputs: "up" }, 400, /"inputs"/],
      [{ inputs: [[5, 1], [5, 0]] }, 400, /rising/],
      [{ inputs: [[0.5, 1]] }, 400, /"inputs.0.0"/],
      [{ inputs: [[0, 16]] }, 400, /0 to 15/],
      [{ score: { landingSpeed: "0" } }, 400, /"score"/],
      [{ name: 7 }, 400, /"name"/],
      [{ name: "x".repeat(140_000) }, 413, /128 KiB/],
      [{ score: { ...good.score, flightSeconds: 1 } }, 422, /replay to/],
      [{ inputs: [] }, 422, /Crashed/],
      [{ ticket: early }, 422, /sooner/],
      [{ name: "a\u202eb" }, 422, /direction/],
    ]
  ) assertProblem(await ada.send("/api/scores", { ...good, ...change }), status, reason);

  const raw = (body, type) =>
    ada.request("/api/scores", { method: "POST", body, headers: { "content-type": type } });
  assertProblem(await raw("{oops", "application/json"), 400, /not valid JSON/);
  assertProblem(await raw("null", "application/json"), 400, /JSON object/);
  assertProblem(await raw(new Uint8Array([0x22, 0xff, 0x22]), "application/json"), 400, /UTF-8/);
  assertProblem(await raw(JSON.stringify(good), "text/plain"), 415, /application\/json/);
  assert.deepEqual(await dump(kv), before);
  assert.equal((await raw(JSON.stringify(good), "Application/JSON; charset=utf-8")).status, 201);
});

Deno.test("a spent ticket and a copy get 409, an old ticket 410, and a banned player 403", async () => {
  await using server = await startLocal();
  const [ada, bob] = [new Visitor(server), new Visitor(server)];
  const [first, second, bobs] = [
    await ada.play("lander", "level-1"),
    await ada.play("lander", "level-1"),
    await bob.play("lander", "level-1"),
  ];
  server.pass(60_000);
  await ada.send("/api/scores", first);
  assertProblem(await ada.send("/api/scores", { ...second, ticket: first.ticket }), 409, /spent/);
  assertProblem(
    await bob.send("/api/scores", { ...first, ticket: bobs.ticket }),
    409,
    /Another player/,
  );
  await moderate(server.site.arcade.store, "ban", (await ada.request("/api/me")).json.playerId);
  assertProblem(await ada.send("/api/scores", second), 403, /banned/);
  server.pass(DAY_MS);
  assertProblem(await bob.send("/api/scores", bobs), 410, /24 hours/);
});

Deno.test("an unknown thing gets 404, an unknown method 405, and a bad parameter 400", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  for (const path of ["/api/nothing", "/api/leaderboard/pong", "/api/runs/" + "0".repeat(20)]) {
    assertProblem(await ada.request(path), 404, /Check|no such run/);
  }
  const refused = await ada.request("/api/scores");
  assertProblem(refused, 405, /POST only/);
  assert.equal(refused.headers.get("allow"), "POST");
  for (
    const query of [
      "mode=custom",
      "by=speed",
      "period=year",
      "limit=101",
      "limit=0",
      "cursor=x",
      "around=you",
      "date=2026-01-01",
      "date=2026-02-30&mode=daily",
    ]
  ) {
    assertProblem(
      await ada.request(`/api/leaderboard/fire?${query}`),
      400,
      new RegExp(`"${query.split("=")[0]}"`),
    );
  }
  assertProblem(await ada.send("/api/tickets", { game: "fire", mode: "custom" }), 400, /"mode"/);
});

Deno.test("a board pages by cursor, centres on me, and has a week and a date", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const players = Array.from({ length: 5 }, (_, i) => new Visitor(server, `P${i}`));
  for (const player of players) await player.score("lander", "level-2");
  await players[0].score("lander", "daily");
  const read = async (query, who = players[0]) =>
    (await who.request(`/api/leaderboard/lander?${query}`)).json;

  const { entries } = await read("mode=level-2");
  const first = await read("mode=level-2&limit=3");
  const second = await read(`mode=level-2&limit=3&cursor=${first.next}`);
  assert.deepEqual([[...first.entries, ...second.entries], second.next], [entries, null]);
  const fourth = players.find(({ name }) => name === entries[3].name);
  assert.deepEqual(
    (await read("mode=level-2&limit=3&around=me", fourth)).entries,
    entries.slice(2),
  );
  assert.deepEqual((await read("mode=level-2&around=me", new Visitor(server))).entries, []);

  const totals = () =>
    Promise.all(
      ["level-2", "level-2&period=week", "daily", "daily&date=2026-06-17"].map(async (mode) =>
        (await read(`mode=${mode}`)).total
      ),
    );
  assert.deepEqual(await totals(), [5, 5, 1, 1]);
  server.pass(7 * DAY_MS);
  assert.deepEqual(await totals(), [5, 0, 0, 1]);
});

Deno.test("a board's ETag holds until a score changes it", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  const headers = {
    "if-none-match": (await ada.request("/api/leaderboard/fire")).headers.get("etag"),
  };
  assert.equal((await ada.request("/api/leaderboard/fire", { headers })).status, 304);
  await ada.score("fire", "classic");
  assert.equal((await ada.request("/api/leaderboard/fire", { headers })).json.total, 1);
});

Deno.test("/api/me shows, renames and erases a player", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  assert.deepEqual(assertAnswer(await ada.request("/api/me"), 200, responses.PlayerData).runs, []);
  const { runId } = (await ada.score("lander", "daily")).json;
  assert.deepEqual((await ada.send("/api/me", { name: " Grace " }, {}, "PATCH")).json, {
    name: "Grace",
  });
  const me = assertAnswer(await ada.request("/api/me"), 200, responses.PlayerData);
  assert.deepEqual([me.name, me.runs.map((run) => run.runId)], ["Grace", [runId]]);
  assert.equal((await ada.request("/api/me", { method: "DELETE" })).status, 204);
  assert.equal(ada.cookie, "player=");
  assertProblem(await ada.request(`/api/runs/${runId}`), 404, /erased/);
});

Deno.test("the OpenAPI document lists every API route, with the limits that are enforced", async () => {
  await using server = await startLocal();
  const { openapi, paths } = (await new Visitor(server).request("/api/openapi.json")).json;
  assert.equal(openapi, "3.1.0");
  const routes = modulesIn("routes").map(([name]) =>
    `/${name.replaceAll("[", "{").replaceAll("]", "}")}`
  )
    .filter((path) => /^\/(api\/(?!openapi)|healthz)/.test(path));
  assert.deepEqual(Object.keys(paths).sort(), routes.sort());
  for (const [path, methods] of Object.entries(paths)) {
    const { headers } = await new Visitor(server).request(path.replace(/{\w+}/g, "x"), {
      method: "PURGE",
    });
    assert.deepEqual(
      headers.get("allow").replace(", HEAD", "").toLowerCase().split(", ").sort(),
      Object.keys(methods).sort(),
      path,
    );
  }
  const { schema } = paths["/api/scores"].post.requestBody.content["application/json"];
  assert.deepEqual(schema.required, ["ticket", "inputs"]);
  assert.equal(schema.properties.inputs.items.prefixItems[1].maximum, 15);
  const { level } = paths["/api/levels"].post.requestBody.content["application/json"].schema
    .properties;
  assert.deepEqual(Object.keys(level), ["description"]);
});

Deno.test("HEAD has GET's length, answers vary by encoding, and every 405 says what is allowed", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  const headers = { "accept-encoding": "identity" };
  const poster = await ada.request("/poster/fire", { headers });
  const head = await ada.request("/poster/fire", { method: "HEAD", headers });
  assert.deepEqual([head.text, +head.headers.get("content-length")], ["", poster.text.length]);
  const etag = (await ada.request("/api/leaderboard/fire")).headers.get("etag");
  const unchanged = await ada.request("/api/leaderboard/fire", {
    headers: { "if-none-match": etag },
  });
  for (const { status, headers } of [poster, unchanged]) {
    assert.match(headers.get("vary"), /accept-encoding/i, `Vary on a ${status}`);
  }
  assert.equal(
    (await ada.request("/api/scores", { method: "PURGE" })).headers.get("allow"),
    "POST",
  );
  const { paths } = (await ada.request("/api/openapi.json")).json;
  assert.deepEqual(paths["/api/scores"].post.security, [{ player: [] }]);
});

import assert from "node:assert/strict";
import { ALLOWANCES, Limiter } from "../../server/http/guards/limiter.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, NOON } from "../support/arcade.js";
import { assertAtMost } from "../support/bounds.js";
import { assertProblem } from "../support/problem.js";

const ROUND = { game: "fire", mode: "classic" };

Deno.test("the body limit is enforced while reading, before a chunked body has ended", async () => {
  await using server = await startLocal();
  using socket = await Deno.connect({
    hostname: "127.0.0.1",
    port: Number(new URL(server.url).port),
  });
  const writer = socket.writable.getWriter();
  const write = (text) => writer.write(new TextEncoder().encode(text));
  await write(
    "POST /api/scores HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n",
  );
  for (let i = 0; i < 129; i++) await write(`400\r\n${" ".repeat(1024)}\r\n`);
  const { value } = await socket.readable.getReader().read();
  assert.match(new TextDecoder().decode(value), /^HTTP\/1.1 413/);
});

Deno.test("a player who floods gets 429 for a while, and a neighbour does not", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const [ada, bob] = [new Visitor(server), new Visitor(server)];
  await ada.request("/");
  for (let i = 0; i < ALLOWANCES.playerWrites.burst; i++) {
    assert.equal((await ada.send("/api/tickets", ROUND)).status, 201);
  }
  const refused = await ada.send("/api/tickets", ROUND);
  assertProblem(refused, 429, /Wait 1 s/);
  assert.equal((await bob.send("/api/tickets", ROUND)).status, 201);
  server.pass(1000 * refused.headers.get("retry-after"));
  assert.equal((await ada.send("/api/tickets", ROUND)).status, 201);
});

Deno.test("400 pupils behind one address, restarting and watching for ten minutes, meet no limit", () => {
  let now = 0;
  const limiter = new Limiter(() => now);
  const restart = (pupil) => {
    limiter.spend("playerWrites", `pupil ${pupil}`, 2);
    limiter.spend("playerRows", `pupil ${pupil}`, 60);
    for (const kind of ["addressTickets", "addressWrites", "addressReads"]) {
      limiter.spend(kind, "school");
    }
    if (now % 30_000 === 0) limiter.spend("addressPages", "school", 3);
  };
  for (; now < 600_000; now += 2000) {
    for (let pupil = 0; pupil < 400; pupil++) assert.doesNotThrow(() => restart(pupil));
  }
});

Deno.test("a clock that is set back refuses nobody", () => {
  let now = 1e6;
  const limiter = new Limiter(() => now);
  limiter.spend("addressReads", "here");
  now -= 20_000;
  assert.doesNotThrow(() => limiter.spend("addressReads", "here"));
});

Deno.test("the limiter's memory is bounded, and a crowd does not make it forget a flooder", () => {
  const limiter = new Limiter(() => 0);
  const flood = () => limiter.spend("playerWrites", "flooder");
  for (let i = 0; i < ALLOWANCES.playerWrites.burst; i++) flood();
  for (let i = 0; i < 100_000; i++) {
    limiter.spend("playerWrites", String(i));
    if (i % 5000 === 0) assert.throws(flood, { status: 429 });
  }
  assertAtMost(limiter.size, 40_000, "buckets kept");
});

Deno.test("forwarding headers count only with TRUST_PROXY, and only the proxy's own value", async () => {
  for (
    const [TRUST_PROXY, addresses, secure] of [
      ["off", ["127.0.0.1", "127.0.0.1", "127.0.0.1"], false],
      ["on", ["192.0.2.1", "2001:db8:0:0", "2001:db8:0:0"], true],
    ]
  ) {
    await using server = await startLocal({ env: { TRUST_PROXY } });
    const charged = [];
    server.site.limiter.spend = (_, who) => charged.push(who);
    for (const forwarded of ["198.51.100.7, 192.0.2.1", "2001:db8::1", "2001:DB8:0:0:a:b:c:d"]) {
      const headers = { "x-forwarded-for": forwarded, "x-forwarded-proto": "https" };
      const reply = await new Visitor(server).send("/api/tickets", ROUND, headers);
      assert.equal(reply.headers.get("set-cookie").includes("Secure"), secure);
      assert.equal(reply.headers.has("strict-transport-security"), secure);
    }
    assert.deepEqual(charged, addresses);
  }
});

Deno.test("an address that floods gets 429, cookie or none, unless RATE_LIMIT is off", async () => {
  for (const [RATE_LIMIT, status] of [["on", 429], ["off", 201]]) {
    await using server = await startLocal({ env: { RATE_LIMIT }, frozenAt: NOON });
    const ask = () => new Visitor(server).send("/api/tickets", ROUND);
    server.site.limiter.spend("addressTickets", "127.0.0.1", ALLOWANCES.addressTickets.burst - 1);
    assert.equal((await ask()).status, 201);
    assert.equal((await ask()).status, status);
  }
});

Deno.test("pages that no cache can hold are charged by their rows, and remembered ones are not", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const ada = new Visitor(server);
  const pageAfter = (i) =>
    ada.request(
      `/api/leaderboard/fire?limit=90&cursor=1-${"0".repeat(14)}-${String(i).padStart(20, "0")}`,
    );
  server.site.limiter.spend("addressRows", "127.0.0.1", ALLOWANCES.addressRows.burst - 200);
  const statuses = [];
  for (const i of [1, 2, 3, 1]) statuses.push((await pageAfter(i)).status);
  assert.deepEqual(statuses, [200, 200, 429, 200]);
});

for (const kind of ["addressBytes", "playerBytes"]) {
  Deno.test(`past a day's ${kind}, nothing more is stored until later`, async () => {
    const kv = await Deno.openKv(":memory:");
    await using server = await startLocal({ kv, frozenAt: NOON });
    const ada = new Visitor(server);
    const run = await ada.play("lander", "level-1");
    const who = kind === "addressBytes" ? "127.0.0.1" : ada.cookie.split("=")[1];
    server.site.limiter.spend(kind, who, ALLOWANCES[kind].burst);
    const before = await dump(kv);
    assertProblem(await ada.send("/api/me", { name: "Ada" }, {}, "PATCH"), 429, /stored today/);
    const refused = await ada.send("/api/scores", run);
    assertProblem(refused, 429, /stored today/);
    assert.deepEqual(await dump(kv), before);
    server.pass(1000 * refused.headers.get("retry-after"));
    assert.equal((await ada.send("/api/scores", run)).status, 201);
  });
}

Deno.test("a rename with no cookie is refused", async () => {
  await using server = await startLocal();
  assertProblem(
    await new Visitor(server).send("/api/me", { name: "Ada" }, {}, "PATCH"),
    400,
    /cookie/,
  );
});

Deno.test("at the host's ceiling, runs wait and /healthz says so, until there is room", async () => {
  await using server = await startLocal({ env: { MAX_DATABASE_MB: "0.005" } });
  const [ada, bob] = [new Visitor(server), new Visitor(server)];
  assert.equal((await ada.score("lander", "level-1")).status, 201);
  const run = await bob.play("lander", "level-1");
  assertProblem(await bob.send("/api/scores", run), 503, /full/);
  assertProblem(await bob.request("/healthz"), 503, /full/);
  assert.equal((await bob.request("/api/leaderboard/lander")).status, 200);
  await ada.request("/api/me", { method: "DELETE" });
  server.pass(5000);
  assert.equal((await bob.send("/api/scores", run)).status, 201);
});

Deno.test("/healthz shows a full disk, with nobody writing", async () => {
  const kv = await Deno.openKv(":memory:");
  await using server = await startLocal({ kv });
  await server.site.arcade.keyring.current();
  kv.atomic = () => {
    throw new Error("database or disk is full");
  };
  assertProblem(await new Visitor(server).request("/healthz"), 503, /full/);
});

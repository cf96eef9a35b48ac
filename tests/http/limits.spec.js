import assert from "node:assert/strict";
import { ALLOWANCES, Limiter } from "../../server/limiter.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";
import { assertAtMost } from "../support/bounds.js";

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

Deno.test("40 pupils behind one address, each retrying every 2 s for an hour, never meet a limit", () => {
  let now = 0;
  const limiter = new Limiter(() => now);
  const retry = (pupil) => {
    for (const _ of ["a score", "a ticket"]) {
      limiter.spend("playerWrites", `pupil ${pupil}`);
      limiter.spend("addressWrites", "school");
    }
    for (let read = 0; read < 5; read++) limiter.spend("addressReads", "school");
  };
  for (; now < 3_600_000; now += 2000) {
    for (let pupil = 0; pupil < 40; pupil++) assert.doesNotThrow(() => retry(pupil));
  }
});

Deno.test("the limiter's memory is bounded, and a crowd does not make it forget a flooder", () => {
  const limiter = new Limiter(() => 0);
  const flood = () => limiter.spend("playerWrites", "flooder");
  for (let i = 0; i < ALLOWANCES.playerWrites.burst; i++) flood();
  for (let i = 0; i < 100_000; i++) {
    limiter.spend("addressReads", String(i));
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
    for (let i = 0; i < ALLOWANCES.addressWrites.burst; i++) await ask();
    assert.equal((await ask()).status, status);
  }
});

import assert from "node:assert/strict";
import { call } from "../../client/net/call.ts";
import { followEvents } from "../../client/net/events.ts";

const OURS = { "content-security-policy": "default-src 'none'" };
const answering = (response) => ({ fetch: () => Promise.resolve(response) });
const problem = (status, code, headers) =>
  Response.json({ type: "about:blank", status, code, detail: "Why." }, {
    status,
    headers: { ...OURS, ...headers },
  });

Deno.test("call tells a value, a refusal and an answer that is no verdict apart", async () => {
  const verdictOn = async (response) => {
    const { value, refusal, reason } = await call(answering(response), "GET /api/me/summary", {});
    return [value, refusal?.code, reason];
  };
  assert.deepEqual(await verdictOn(Response.json({ a: 1 }, { headers: OURS })), [
    { a: 1 },
    undefined,
    undefined,
  ]);
  assert.deepEqual(await verdictOn(problem(403, "banned")), [undefined, "banned", "Why."]);
  for (
    const passing of [
      problem(429, "rate-limit"),
      problem(410, "old-rules"),
      problem(400, "bad-ticket", { "retry-after": "9" }),
    ]
  ) {
    assert.deepEqual(await verdictOn(passing), [undefined, undefined, "Why."]);
  }
  for (
    const ofProxy of [
      Response.json({ ok: true }),
      new Response(null, { status: 204 }),
      new Response("<h1>Log in", { headers: OURS }),
      Response.json({ code: "not-found" }, { status: 404, headers: OURS }),
    ]
  ) {
    assert.deepEqual(await verdictOn(ofProxy), [undefined, undefined, undefined]);
  }
});

Deno.test("call puts parameters and a query into the address, as text", async () => {
  const asked = [];
  const device = { fetch: (path, { method }) => Promise.reject(asked.push(`${method} ${path}`)) };
  await call(device, "DELETE /api/rooms/{code}/members/{member}", {
    code: "AB",
    member: "../x?",
    query: { strike: "true" },
  });
  assert.deepEqual(asked, ["DELETE /api/rooms/AB/members/..%2Fx%3F?strike=true"]);
});

Deno.test("followEvents reads past comments, other line ends and pieces that split an event", async () => {
  const pieces = [': keep-alive\n\ndata: {"n"', ':1}\r\n\r\nid: 7\ndata:{"n":\ndata: 2}\n\n'];
  const response = new Response(ReadableStream.from(pieces).pipeThrough(new TextEncoderStream()));
  const events = [];
  await followEvents(
    answering(response),
    "GET /api/rooms/{code}/events",
    { code: "AB" },
    undefined,
    (event) => events.push(event),
  );
  assert.deepEqual(events, [{ n: 1 }, { n: 2 }]);
});

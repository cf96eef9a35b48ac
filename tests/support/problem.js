import assert from "node:assert/strict";

export function assertProblem(reply, status, reason) {
  assert.equal(reply.status, status, reply.text);
  assert.equal(reply.headers.get("content-type"), "application/problem+json");
  assert.equal(reply.json.status, status);
  assert.match(reply.json.detail, reason);
}

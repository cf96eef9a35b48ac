// A database that speaks KV Connect on loopback, for Deno's real remote client. It can be slow, fail
// or hang. It keeps to what the arcade uses: ranges, checks, sets, deletes and sums.

import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import protobuf from "protobufjs";

const { root } = protobuf.parse(`syntax = "proto3";
  message Range { bytes start = 1; bytes end = 2; int32 limit = 3; bool reverse = 4; }
  message Read { repeated Range ranges = 1; }
  message Entry { bytes key = 1; bytes data = 2; int32 encoding = 3; bytes stamp = 4; }
  message Found { repeated Entry entries = 1; }
  message ReadAnswer { repeated Found ranges = 1; bool strong = 4; int32 status = 8; }
  message Check { bytes key = 1; bytes stamp = 2; }
  message Value { bytes data = 1; int32 encoding = 2; }
  message Mutation { bytes key = 1; Value value = 2; int32 type = 3; }
  message Write { repeated Check checks = 1; repeated Mutation mutations = 2; }
  message WriteAnswer { int32 status = 1; bytes stamp = 2; }`);

const [SET, DELETE] = [1, 2];
const [SUCCESS, CHECK_FAILED] = [1, 2];
const hex = (bytes) => Buffer.from(bytes).toString("hex");

export class KvConnect {
  /** It is "up", "failing", "hanging", or "deaf" to answer 503 to each write that it applies. */
  mode = "up";
  latencyMs = 0;
  calls = 0;
  #entries = new Map();
  #commits = 0;
  #stop;

  listen(port = this.port ?? 0) {
    this.#stop = new AbortController();
    const options = { hostname: "127.0.0.1", port, signal: this.#stop.signal, onListen() {} };
    this.server = Deno.serve(options, (request) => this.#answer(request));
    this.port = this.server.addr.port;
    this.env = { KV_PATH: `http://127.0.0.1:${this.port}`, DENO_KV_ACCESS_TOKEN: "token" };
    return this;
  }

  async [Symbol.asyncDispose]() {
    this.mode = "up";
    this.#stop.abort();
    await this.server.finished;
  }

  async #answer(request) {
    const { pathname, origin } = new URL(request.url);
    const body = await request.bytes();
    if (pathname === "/") {
      return Response.json({
        version: 2,
        databaseId: "00000000-0000-4000-8000-000000000000",
        endpoints: [{ url: `${origin}/data`, consistency: "strong" }],
        token: "token",
        expiresAt: "2999-01-01T00:00:00Z",
      });
    }
    this.calls++;
    await sleep(this.latencyMs);
    while (this.mode === "hanging") await sleep(20);
    if (this.mode === "failing") return new Response("down", { status: 503 });
    const [kind, act] = pathname.endsWith("read") ? ["Read", this.#read] : ["Write", this.#write];
    const answer = act.call(this, root.lookupType(kind).decode(body));
    if (this.mode === "deaf" && kind === "Write" && answer.status === SUCCESS) {
      return new Response("lost", { status: 503 });
    }
    return new Response(root.lookupType(`${kind}Answer`).encode(answer).finish());
  }

  #read({ ranges }) {
    const keys = [...this.#entries.keys()].sort();
    const found = ranges.map(({ start, end, limit, reverse }) => {
      const [from, to] = [hex(start), hex(end)];
      const within = keys.filter((key) => key >= from && key < to);
      const taken = (reverse ? within.reverse() : within).slice(0, limit);
      return { entries: taken.map((key) => this.#entries.get(key)) };
    });
    return { ranges: found, strong: true, status: SUCCESS };
  }

  #write({ checks, mutations }) {
    const holds = ({ key, stamp }) => hex(this.#entries.get(hex(key))?.stamp ?? []) === hex(stamp);
    if (!checks.every(holds)) return { status: CHECK_FAILED };
    const stamp = Buffer.alloc(10);
    stamp.writeUInt32BE(++this.#commits, 4);
    for (const { key, value, type } of mutations) {
      const old = this.#entries.get(hex(key));
      if (type === DELETE) {
        this.#entries.delete(hex(key));
        continue;
      }
      const data = Buffer.from(value.data);
      if (type !== SET && old) {
        data.writeBigUInt64LE(
          BigInt.asUintN(64, data.readBigUInt64LE() + old.data.readBigUInt64LE()),
        );
      }
      this.#entries.set(hex(key), { key, data, encoding: value.encoding, stamp });
    }
    return { status: SUCCESS, stamp };
  }
}

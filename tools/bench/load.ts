// A small HTTP load generator on raw sockets. `fetch` would be the slowest part of the test.

export interface Load {
  perSecond: number;
  /** Of each request, in ms. */
  latencies: number[];
  /** Answers outside 2xx. */
  errors: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("latin1");
const HEAD_BYTES = 900;

export function rawRequest(
  path: string,
  headers: Record<string, string> = {},
  body = "",
): Uint8Array {
  const all = { Host: "localhost", ...headers, ...body && { "Content-Length": body.length } };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  return encoder.encode(`${body ? "POST" : "GET"} ${path} HTTP/1.1\r\n${lines}\r\n${body}`);
}

/** Sends requests to a loopback port over several connections, until `next` has no more. */
export async function load(
  url: string,
  connections: number,
  next: () => Uint8Array | undefined,
): Promise<Load> {
  const result = { latencies: [] as number[], errors: 0 };
  const start = performance.now();
  await Promise.all(Array.from({ length: connections }, async () => {
    using socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(url).port) });
    const buffer = new Uint8Array(64 * 1024);
    const read = async () =>
      await socket.read(buffer) ?? Promise.reject(new Error("The server hung up."));
    for (let request = next(); request; request = next()) {
      const sentAt = performance.now();
      for (let sent = 0; sent < request.length;) sent += await socket.write(request.subarray(sent));
      let received = await read();
      const head = decoder.decode(buffer.subarray(0, Math.min(received, HEAD_BYTES)));
      const length = head.indexOf("\r\n\r\n") + 4 + Number(head.match(/content-length: (\d+)/)![1]);
      while (received < length) received += await read();
      if (!head.startsWith("HTTP/1.1 2")) result.errors++;
      result.latencies.push(performance.now() - sentAt);
    }
  }));
  return { ...result, perSecond: 1000 * result.latencies.length / (performance.now() - start) };
}

/** The same request, for so many seconds. */
export function repeat(request: Uint8Array, seconds: number): () => Uint8Array | undefined {
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() < end ? request : undefined;
}

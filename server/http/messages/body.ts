import { Buffer } from "node:buffer";
import type * as v from "valibot";
import { parse } from "../../../protocol/fields.ts";
import { Problem } from "../../../protocol/problem.ts";

export const MAX_BODY_BYTES = 128 * 1024;
const BODY_WITHIN_MS = 10_000;

/** This header tells nginx, and `compress`, not to buffer a body. */
export const STREAMED = "x-accel-buffering";

export const EVENT_STREAM = "text/event-stream";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Parses a JSON body against `schema`. The body may be empty if the schema is optional. */
export async function readJson(req: Request, schema: v.GenericSchema): Promise<unknown> {
  const isEmpty = !req.body || req.headers.get("content-length") === "0";
  if (isEmpty && schema.type === "optional") return undefined;
  const text = await readText(req, "application/json");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Problem("malformed", "The body is not valid JSON. Check its quotes and brackets.");
  }
  return parse(schema, value);
}

export async function readForm(req: Request): Promise<URLSearchParams> {
  return new URLSearchParams(await readText(req, "application/x-www-form-urlencoded"));
}

/** Streams JSON, making each piece only when the client has taken the last. */
export function streamJson(pieces: Iterable<string> | AsyncIterable<string>): Response {
  const body = ReadableStream.from(pieces).pipeThrough(new TextEncoderStream());
  return new Response(body, { headers: { "content-type": "application/json", [STREAMED]: "no" } });
}

/** Streams server-sent events. `events` is given a function that says if the client has left. */
export function streamEvents(events: (hasLeft: () => boolean) => AsyncIterator<object>): Response {
  let left = false;
  const source = events(() => left);
  const encoder = new TextEncoder();
  const body = new ReadableStream({
    async pull(stream) {
      // A stream that fails just ends. The client then asks again, and is told the cause.
      const { value } = await source.next().catch(() => ({ value: undefined }));
      if (left) return;
      if (value) stream.enqueue(encoder.encode(`data: ${JSON.stringify(value)}\n\n`));
      else stream.close();
    },
    cancel() {
      left = true;
    },
  });
  return new Response(body, { headers: { "content-type": EVENT_STREAM, [STREAMED]: "no" } });
}

export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { location } });
}

/** Reads a body, and stops at the size limit, since a chunked body does not say how long it is. */
async function readText(req: Request, type: string): Promise<string> {
  const tooLarge = () => new Problem("too-large", "The body is over 128 KiB. Send less.");
  if (Number(req.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
  if (req.headers.get("content-type")?.split(";")[0].trim().toLowerCase() !== type) {
    throw new Problem("not-json", `Send the body with "Content-Type: ${type}".`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  const read = async () => {
    for await (const chunk of req.body?.values({ preventCancel: true }) ?? []) {
      length += chunk.length;
      if (length > MAX_BODY_BYTES) break;
      chunks.push(chunk);
    }
  };
  const timeUp = Promise.withResolvers();
  const timer = setTimeout(timeUp.reject, BODY_WITHIN_MS);
  try {
    await Promise.race([read(), timeUp.promise]);
  } catch {
    const headers = { connection: "close" };
    throw new Problem("cut-short", "The body did not arrive whole. Send it again.", headers);
  } finally {
    clearTimeout(timer);
  }
  if (length > MAX_BODY_BYTES) throw tooLarge();
  try {
    return utf8.decode(Buffer.concat(chunks));
  } catch {
    throw new Problem("malformed", "The body is not UTF-8. Encode it as that.");
  }
}

export function csvResponse(fileName: string, text: string): Response {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${fileName}"`,
  };
  return new Response(text, { headers });
}

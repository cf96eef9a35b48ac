import { Buffer } from "node:buffer";
import type * as v from "valibot";
import { Problem } from "../protocol/problem.ts";
import { parse } from "../protocol/fields.ts";

export const MAX_BODY_BYTES = 128 * 1024;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function readJson<Schema extends v.GenericSchema>(
  req: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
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

/** Stops at the limit, since a chunked body does not say how long it is. */
async function readText(req: Request, type: string): Promise<string> {
  const tooLarge = () => new Problem("too-large", "The body is over 128 KiB. Send less.");
  if (Number(req.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
  if (req.headers.get("content-type")?.split(";")[0].trim().toLowerCase() !== type) {
    throw new Problem("not-json", `Send the body with "Content-Type: ${type}".`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of req.body?.values({ preventCancel: true }) ?? []) {
      if ((length += chunk.length) > MAX_BODY_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Problem("cut-short", "The body did not arrive whole. Send it again.");
  }
  if (length > MAX_BODY_BYTES) throw tooLarge();
  try {
    return utf8.decode(Buffer.concat(chunks));
  } catch {
    throw new Problem("malformed", "The body is not UTF-8. Encode it as that.");
  }
}

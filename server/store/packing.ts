// A KV value holds 65,536 bytes. Larger values are compressed on write and unpacked on read.

import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";

const MAX_PLAIN_BYTES = 64_000;

/** Returns a value as it is to be stored, and its size in that form. */
export function pack(value: unknown): { stored: unknown; bytes: number } {
  const plain = serialize(value);
  if (plain.length <= MAX_PLAIN_BYTES) return { stored: value, bytes: plain.length };
  const deflated = new Uint8Array(deflateRawSync(plain));
  return { stored: { deflated }, bytes: deflated.length };
}

export function unpack<Value>(stored: Value): Value {
  const { deflated } = Object(stored);
  return deflated instanceof Uint8Array ? deserialize(inflateRawSync(deflated)) : stored;
}

export function compressedBytes(value: unknown): number {
  return deflateRawSync(serialize(value)).length;
}

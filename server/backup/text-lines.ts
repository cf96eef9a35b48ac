import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { DecodeStream, getEncoding } from "encoding-sniffer";

const UNLESS_MARKED = { transportLayerEncodingLabel: "utf-8" };

/** The lines of a text file as editors save it: UTF-8 or UTF-16, any line ending, a BOM or none. */
export function linesOf(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const input = new DecodeStream(UNLESS_MARKED);
  // Errors are ignored here, since they reach the reader of the lines through `input`.
  pipeline(bytes, input, () => {});
  return createInterface({ input, crlfDelay: Infinity });
}

export async function hasNoBadByte(bytes: AsyncIterable<Uint8Array>): Promise<boolean> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of bytes) {
      decoder ??= new TextDecoder(getEncoding(chunk, UNLESS_MARKED), { fatal: true });
      decoder.decode(chunk, { stream: true });
    }
    return true;
  } catch {
    return false;
  }
}

import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";

/** The lines of a text file as editors save it: UTF-8 or UTF-16, any line ending, a BOM or none. */
export function linesOf(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const input = new DecodeStream({ transportLayerEncodingLabel: "utf-8" });
  // An error reaches whoever reads the lines, by way of `input`.
  pipeline(bytes, input, () => {});
  return createInterface({ input, crlfDelay: Infinity });
}

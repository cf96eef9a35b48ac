import { gzipSync } from "node:zlib";
import { EVENT_STREAM, STREAMED } from "./body.ts";

export const MIN_COMPRESSED_BYTES = 1000;

const TEXT = /^text\/|json|javascript|svg/;

export function accepts(req: Request, encoding: "br" | "gzip"): boolean {
  return !!req.headers.get("accept-encoding")?.split(",")
    .some((offer) => offer.trim().split(";")[0] === encoding && !/q=0(\.0*)?\s*$/.test(offer));
}

/** Gzips text, unless the response has chosen its own encoding, which it shows by its Vary header. */
export async function compress(req: Request, response: Response): Promise<Response> {
  const { headers } = response;
  if (headers.get("vary")?.includes("accept-encoding")) return response;
  const type = headers.get("content-type") ?? "";
  // Gzip would hold each event back until it had a block's worth.
  if (!TEXT.test(type) || type === EVENT_STREAM) return response;
  // Caches need Vary on every such response, even one that happens not to be compressed.
  headers.append("vary", "accept-encoding");
  if (!accepts(req, "gzip") || !response.body) return response;
  if (headers.has(STREAMED)) {
    headers.set("content-encoding", "gzip");
    return new Response(response.body.pipeThrough(new CompressionStream("gzip")), response);
  }
  const bytes = await response.bytes();
  if (bytes.length < MIN_COMPRESSED_BYTES) return new Response(bytes, response);
  headers.set("content-encoding", "gzip");
  headers.delete("content-length");
  return new Response(new Uint8Array(gzipSync(bytes)), response);
}

import { Buffer } from "node:buffer";
import { gunzipSync, gzipSync } from "node:zlib";
import { accepts, EVENT_STREAM, MIN_COMPRESSED_BYTES, STREAMED } from "../http/body.ts";

/** A file is in base64, so that dist/server.js can carry it. Text is compressed at build time. */
export type AssetFile = { type: string } & ({ gzip: string; br: string } | { plain: string });

export interface Assets {
  /** The files by URL. A compressed file's URL holds a hash of its content. */
  files: Record<string, AssetFile>;
  /** The URL of each file under static/. */
  urls: Record<string, string>;
  /** The URL of each island's script. */
  scripts: Record<string, string>;
}

export function assetResponse(req: Request, file: AssetFile): Response {
  if ("plain" in file) {
    const headers = { "content-type": file.type, "cache-control": "public, max-age=86400" };
    return new Response(new Uint8Array(Buffer.from(file.plain, "base64")), { headers });
  }
  const encoding = (["br", "gzip"] as const).find((encoding) => accepts(req, encoding));
  const bytes = Buffer.from(file[encoding ?? "gzip"], "base64");
  return new Response(new Uint8Array(encoding ? bytes : gunzipSync(bytes)), {
    headers: {
      "content-type": file.type,
      "cache-control": "public, max-age=31536000, immutable",
      "vary": "accept-encoding",
      ...encoding && { "content-encoding": encoding },
    },
  });
}

/** For what routes answer with, all of which is text. */
export async function compress(req: Request, response: Response): Promise<Response> {
  const { headers } = response;
  // The route has seen to it.
  if (headers.has("vary")) return response;
  // A cache must know this of every answer, also of one that happens not to be compressed.
  headers.append("vary", "accept-encoding");
  // Gzip would hold each event back until it had a block's worth.
  const isLive = headers.get("content-type") === EVENT_STREAM;
  if (!accepts(req, "gzip") || !response.body || isLive) return response;
  if (headers.has(STREAMED)) {
    headers.set("content-encoding", "gzip");
    return new Response(response.body.pipeThrough(new CompressionStream("gzip")), response);
  }
  const bytes = await response.bytes();
  if (bytes.length < MIN_COMPRESSED_BYTES) return new Response(bytes, response);
  headers.set("content-encoding", "gzip");
  return new Response(new Uint8Array(gzipSync(bytes)), response);
}

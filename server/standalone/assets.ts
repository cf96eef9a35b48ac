import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { accepts } from "../http/messages/compress.ts";

/** A file is in base64, so that dist/server.js can carry it. Text is compressed at build time. */
export type AssetFile = { type: string } & ({ gzip: string; br?: string } | { plain: string });

export interface Assets {
  /** The files by URL. A compressed file's URL holds a hash of its content. */
  files: Record<string, AssetFile>;
  /** The URL of each file under static/. */
  urls: Record<string, string>;
  /** The URL of each island's script. */
  scripts: Record<string, string>;
}

/** A response copies what it is given, so a large file is sent in pieces of one shared copy. */
const PIECE_BYTES = 256 * 1024;

const decoded = new WeakMap<AssetFile, Record<string, Uint8Array<ArrayBuffer>>>();

/** A file's bytes, compressed as `encoding` says. They must not be changed. */
export function bytesOf(file: AssetFile, encoding?: "br" | "gzip"): Uint8Array<ArrayBuffer> {
  let forms = decoded.get(file);
  if (!forms) decoded.set(file, forms = {});
  if ("plain" in file) return forms.plain ??= new Uint8Array(Buffer.from(file.plain, "base64"));
  if (!encoding) return forms.plain ??= new Uint8Array(gunzipSync(bytesOf(file, "gzip")));
  return forms[encoding] ??= new Uint8Array(Buffer.from(file[encoding]!, "base64"));
}

export function assetResponse(req: Request, file: AssetFile): Response {
  if ("plain" in file) {
    return new Response(bytesOf(file), { headers: { "content-type": file.type } });
  }
  const encoding = (["br", "gzip"] as const).find((name) => name in file && accepts(req, name));
  const bytes = bytesOf(file, encoding);
  const pieces = Array.from(
    { length: Math.ceil(bytes.length / PIECE_BYTES) },
    (_, i) => bytes.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES),
  );
  return new Response(pieces.length > 1 ? ReadableStream.from(pieces) : bytes, {
    headers: {
      "content-type": file.type,
      "cache-control": "public, max-age=31536000, immutable",
      "vary": "accept-encoding",
      ...encoding && { "content-encoding": encoding },
    },
  });
}

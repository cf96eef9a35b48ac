import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { accepts } from "../http/messages/compress.ts";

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
    const headers = { "content-type": file.type };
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

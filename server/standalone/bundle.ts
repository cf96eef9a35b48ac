// Builds what browsers load: a bundle for each island, and each file at the top of static/.

import { Buffer } from "node:buffer";
import { basename, extname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { UNHASHED } from "../http/messages/headers.ts";
import { filesIn, modulesIn, ROOT } from "./app.ts";
import type { Assets } from "./assets.ts";
import { bootScript } from "./islands.ts";
import { pythonAssets } from "./python-assets.ts";

const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
  ".webmanifest": "application/manifest+json",
};

const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");

export const BUNDLING = {
  absWorkingDir: ROOT,
  bundle: true,
  write: false,
  format: "esm",
  charset: "utf8",
  jsx: "automatic",
  jsxImportSource: "preact",
} as const satisfies esbuild.BuildOptions;

const FOR_BROWSERS = {
  ...BUNDLING,
  target: ["chrome111", "firefox125", "safari16.4"],
  minify: true,
  outdir: "assets",
  loader: { ".svg": "copy" },
} as const satisfies esbuild.BuildOptions;

/** A high quality of Brotli takes seconds, which only a build that is kept is worth. */
export async function buildAssets(quality = 1): Promise<Assets> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  const assets: Assets = { files: pythonAssets(), urls: {}, scripts: {} };

  /** Builds one file, and returns its URL. */
  const build = async (name: string, options: esbuild.BuildOptions) => {
    const { outputFiles: [{ path, contents }] } = await esbuild
      .build({ ...options, ...FOR_BROWSERS, entryNames: `${name}-[hash]` });
    const url = `/assets/${basename(path)}`;
    assets.files[url] = {
      type: TYPES[extname(path)],
      gzip: base64(gzipSync(contents, { level: 9 })),
      br: base64(brotliCompressSync(contents, { params })),
    };
    return url;
  };

  // Each island is bundled apart: shared chunks would cost a first visit more bytes than they save
  // a second.
  for (const [name, path] of modulesIn("islands")) {
    const stdin = { contents: bootScript(name, path), resolveDir: ROOT };
    assets.scripts[name] = await build(name, { stdin });
  }
  for (const file of filesIn("static").filter((path) => !path.includes("/"))) {
    if (UNHASHED.test(`/${file}`)) {
      const bytes = Deno.readFileSync(join(ROOT, "static", file));
      assets.files[`/${file}`] = { type: TYPES[extname(file)], plain: base64(bytes) };
      continue;
    }
    const name = basename(file, extname(file));
    assets.urls[`/${file}`] = await build(name, { entryPoints: [`static/${file}`] });
  }
  await esbuild.stop();
  return assets;
}

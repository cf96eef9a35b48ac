// Python's two files, from Pyodide's package. Both adapters serve them from here.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { PYTHON_URLS } from "../http/features/sandbox.ts";
import type { Assets } from "./assets.ts";

/**
 * Each is read at once, since a running server may not read files. It is compressed when it is
 * first needed, which takes half a second.
 */
function fileOf(name: string, type: string): Assets["files"][string] {
  let gzip: string | undefined;
  const bytes = readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));
  return {
    type,
    get gzip() {
      return gzip ??= gzipSync(bytes).toString("base64");
    },
  };
}

export function pythonAssets(): Assets["files"] {
  return {
    [PYTHON_URLS.interpreter]: fileOf("pyodide.asm.wasm", "application/wasm"),
    [PYTHON_URLS.library]: fileOf("python_stdlib.zip", "application/zip"),
  };
}

// Where a page finds what it needs to run pilots.

import pyodide from "pyodide/package.json" with { type: "json" };
import type { SandboxUrls } from "../../../protocol/pilots.ts";
import type { Context } from "../context.ts";

/** Python's address has its version, so that a browser keeps it from one release to the next. */
export const PYTHON_URLS = {
  interpreter: `/assets/python-${pyodide.version}.wasm`,
  library: `/assets/python-${pyodide.version}.zip`,
};

export function sandboxUrls({ state: { asset } }: Context): SandboxUrls {
  return {
    javascript: asset("/pilot-worker.js"),
    python: asset("/python-worker.js"),
    pace: asset("/pace-worker.js"),
    ...PYTHON_URLS,
  };
}

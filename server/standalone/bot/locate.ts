// Finds the file and the line that an error came from, among a pilot's own files.

import { realpathSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Locate } from "../../../client/pilot/errors.ts";

const PLACE = /(file:\/\/.+?):(\d+):\d+/g;

/**
 * The paths of our own code: two files in dist/, or three folders in the source, where a pilot may
 * lie beside them.
 */
function ownPaths(): string[] {
  const isBuilt = import.meta.url.endsWith(".js");
  const paths = isBuilt
    ? ["pilot-worker.js", "kit.js"]
    : ["./", "../../../game/", "../../../client/pilot/"];
  return paths.map((path) => pathOf(new URL(path, import.meta.url).href));
}

/** The real path of a URL in a stack trace, which may or may not have escapes or symbolic links. */
function pathOf(url: string): string {
  const path = fileURLToPath(
    url.replace(/%(?![\da-f]{2})/gi, "%25").replace(/[#?]/g, encodeURIComponent),
  );
  try {
    return realpathSync(path) + (url.endsWith("/") ? "/" : "");
  } catch {
    return path;
  }
}

export function locator(pilotUrl: string): Locate {
  const pilot = pathOf(pilotUrl);
  return ({ stack = "" }) => {
    const own = ownPaths();
    for (const [, url, line] of stack.matchAll(PLACE)) {
      const path = pathOf(url);
      if (path === pilot) return { line: Number(line) };
      if (own.some((start) => path.startsWith(start)) || path.includes("node_modules")) continue;
      return { file: relative(dirname(pilot), path), line: Number(line) };
    }
    return {};
  };
}

// The frame in which a browser runs pilots. It only starts workers, which inherit its policy.

import { createHash } from "node:crypto";

/** The frame's script. Any message ends the last worker, and one with no script is only a ping. */
const SCRIPT = `
let worker, url;
onmessage = ({ source, data: { script, request }, ports }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (!script) return ports[0].postMessage(true);
  // In a plain worker, the script's own names would be globals that a pilot could use.
  url ??= URL.createObjectURL(new Blob(['"use strict";(() => {', script, "\\n})()"]));
  worker = new Worker(url);
  worker.postMessage(request, [...ports]);
};`;

const HASH = createHash("sha256").update(SCRIPT).digest("base64");

export const SANDBOX_POLICY =
  "sandbox allow-scripts; default-src 'none'; frame-ancestors 'self'; " +
  `script-src 'sha256-${HASH}' 'wasm-unsafe-eval' blob:; worker-src blob:`;

export const SANDBOX_PAGE = `<!DOCTYPE html><title>Sandbox</title><script>${SCRIPT}</script>`;

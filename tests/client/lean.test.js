import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { frameWatcher } from "../../client/play/lean.ts";

function isLeanAfter(gapAt) {
  const lean = signal(false);
  const watch = frameWatcher(lean);
  for (let frame = 0, ms = 0; frame < 1800; frame++) watch(ms += gapAt(frame));
  return lean.value;
}

Deno.test("decoration is shed when one frame in ten is missed, and not for hiccups or pauses", () => {
  const FRAME = 1000 / 60;
  assert.equal(isLeanAfter((frame) => frame % 10 ? FRAME : 2 * FRAME), true);
  assert.equal(isLeanAfter((frame) => frame % 200 < 3 ? 80 : FRAME), false);
  assert.equal(isLeanAfter((frame) => frame % 10 ? FRAME : 3000), false);
  assert.equal(isLeanAfter(() => 1000 / 144), false);
});

// What an open board costs. These are counts on a clock that jumps, and no times.

import assert from "node:assert/strict";
import { BoardWatch } from "../../client/page/board-watch.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { meteredKv } from "../../tools/rig/metered-kv.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";
import { assertAtMost } from "../support/bounds.js";
import { TestDevice } from "../support/device.js";

Deno.test("a board that is left alone is asked about at most 60 times an hour, and is live at a touch", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const device = new TestDevice(server);
  const watch = new BoardWatch(device, "lander", {}, { entries: [] });
  for (let second = 0; second < 3600; second++) {
    device.pass(1000);
    await watch.tend();
  }
  assertAtMost(device.requests.length, 60, "requests");
  await new Visitor(server).score("lander", "classic");
  watch.touch();
  await watch.tend();
  assert.deepEqual([watch.page.value.total, watch.isResting.value], [1, false]);
});

Deno.test("polls share a read for a moment, and any other request is exact at once", async () => {
  const { kv, meter } = await meteredKv();
  await using server = await startLocal({ kv, frozenAt: NOON });
  const ada = new Visitor(server);
  const run = await ada.play("lander", "classic");
  await ada.request("/api/leaderboard/lander?poll=1");
  await ada.send("/api/scores", run);
  meter.calls = 0;
  for (let i = 0; i < 100; i++) await new Visitor(server).request("/api/leaderboard/lander?poll=1");
  assert.equal(meter.calls, 0);
  assert.equal((await ada.request("/api/leaderboard/lander")).json.total, 1);
});

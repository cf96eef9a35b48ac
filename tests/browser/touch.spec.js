// Steering with fingers: on the stage, and on the pads.

import assert from "node:assert/strict";
import { PHONE, reachPhase, runFrames, runToResult, TICK_MS } from "../../tools/rig/driver.ts";
import {
  browserTest,
  flames,
  open,
  phaseOf,
  placeOf,
  realFrame,
  start,
  startWithPads,
} from "../support/browser.js";

const MEADOW = "/fire?mode=level-1";

/** Real touches. Each call names the pads that have a finger on them. */
async function fingers(page, context) {
  const cdp = await context.newCDPSession(page);
  return async (type, ...pads) => {
    const touchPoints = await Promise.all(pads.map(async (pad, id) => {
      const { x, y, width, height } = await page.locator(
        pad === "pause" ? "[aria-label=Pause]" : `.pads .${pad}`,
      ).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    }));
    await cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.waitForTimeout(50);
    await realFrame(page);
    await runFrames(page, 3 * TICK_MS);
  };
}

browserTest(
  "touch: two fingers at once, a slide to the next pad, and a cancel that lets go",
  async (page, context) => {
    const touch = await fingers(page, context);
    await open(page, "/lander?seed=1");
    await page.getByRole("button", { name: "Start" }).tap();
    await reachPhase(page, "playing");
    await touch("touchStart", "left", "up");
    assert.deepEqual(await flames(page), ["up", "left"]);
    await touch("touchMove", "right", "up");
    assert.deepEqual(await flames(page), ["up", "right"]);
    await touch("touchCancel");
    assert.deepEqual(await flames(page), []);
  },
  PHONE,
);

browserTest(
  "touch: quick taps on the pads walk and do not zoom, and a long press selects nothing",
  async (page, context) => {
    const touch = await fingers(page, context);
    await startWithPads(page, MEADOW);
    for (let i = 0; i < 4; i++) {
      await touch("touchStart", "down");
      await touch("touchEnd");
    }
    assert.deepEqual(await placeOf(page, "hero"), [42, 52]);
    const cdp = await context.newCDPSession(page);
    for (const selector of ["[data-stat=time]", ".stage", ".pads .up"]) {
      const { x, y } = await page.locator(selector).boundingBox();
      const point = { x: x + 12, y: y + 12, gestureSourceType: "touch" };
      await cdp.send("Input.synthesizeTapGesture", { ...point, tapCount: 2 });
      await cdp.send("Input.synthesizeTapGesture", { ...point, duration: 900 });
      assert.deepEqual(await page.evaluate(() => [visualViewport.scale, String(getSelection())]), [
        1,
        "",
      ]);
    }
  },
  PHONE,
);

browserTest("touch: a second finger pauses", async (page, context) => {
  const touch = await fingers(page, context);
  await start(page, "/lander?seed=1");
  await touch("touchStart", "up");
  await touch("touchStart", "up", "pause");
  await touch("touchEnd");
  assert.equal(await phaseOf(page), "paused");
}, PHONE);

browserTest("touch: a late tap on a pad does not land on the result", async (page) => {
  await startWithPads(page, "/fire?seed=1");
  const pads = await page.$$eval(
    ".pads button",
    (all) => all.map((pad) => pad.getBoundingClientRect().toJSON()),
  );
  // Timers stand still, as they would seem to on a machine of any speed.
  await page.evaluate(() => globalThis.setTimeout = () => 0);
  await runToResult(page);
  for (const { x, y, width, height } of pads) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  assert.deepEqual([await phaseOf(page), new URL(page.url()).pathname], ["over", "/fire"]);
}, PHONE);

/** A real thumb. Each call moves it through these places, and then lets `ms` of the round pass. */
async function thumbOn(page, context) {
  const cdp = await context.newCDPSession(page);
  let seconds = Date.now() / 1000;
  return async (type, places, ms) => {
    for (const place of places) {
      const touchPoints = place ? [{ x: place[0], y: place[1] }] : [];
      await cdp.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: seconds += 0.008,
      });
      await realFrame(page);
    }
    seconds += ms / 1000;
    await runFrames(page, ms);
  };
}

browserTest("touch: a flick anywhere is one step, however it slants", async (page, context) => {
  const thumb = await thumbOn(page, context);
  await start(page, MEADOW);
  const flicks = [[60, 200, 1, 0], [330, 760, 0, -1], [300, 400, -1, 0], [100, 600, 0, 1]];
  for (const [x, y, dx, dy] of flicks) {
    const before = await placeOf(page, "hero");
    await thumb("touchStart", [[x, y]], 20);
    await thumb(
      "touchMove",
      [20, 50].map((far) => [x + far * (dx - 0.8 * dy), y + far * (dy + 0.8 * dx)]),
      100,
    );
    await thumb("touchEnd", [undefined], 400);
    assert.deepEqual(await placeOf(page, "hero"), [before[0] + dx, before[1] + dy]);
  }
}, PHONE);

browserTest(
  "touch: a thumb that stays runs, turns without lifting, and stops as it lifts",
  async (page, context) => {
    const thumb = await thumbOn(page, context);
    const wayIn = async (...stroke) => {
      await thumb(...stroke);
      const before = await placeOf(page, "hero");
      await runFrames(page, 8 * TICK_MS);
      return (await placeOf(page, "hero")).map((at, axis) => at - before[axis]);
    };
    await start(page, MEADOW);
    const { y, height } = await page.locator(".stage").boundingBox();
    assert.equal(
      Math.round(y + height),
      PHONE.viewport.height,
      "No pad takes room from the ground.",
    );
    assert.deepEqual(await wayIn("touchStart", [[100, 500]], 300), [0, 0]);
    assert.deepEqual(await wayIn("touchMove", [[130, 500], [300, 505]], 300), [2, 0]);
    assert.deepEqual(await wayIn("touchMove", [[300, 540]], 300), [1, 1]);
    assert.deepEqual(await wayIn("touchMove", [[300, 580], [300, 640]], 300), [0, 2]);
    assert.deepEqual(await wayIn("touchMove", [[298, 580]], 300), [0, -2]);
    assert.deepEqual(await wayIn("touchEnd", [undefined], 100), [0, 0]);
  },
  PHONE,
);

browserTest("touch: a brush of a second finger does not stop the thumb", async (page, context) => {
  const cdp = await context.newCDPSession(page);
  await start(page, MEADOW);
  const [before] = await placeOf(page, "hero");
  const [thumb, brush] = [{ id: 0, x: 100, y: 500 }, { id: 1, x: 300, y: 300 }];
  for (
    const [type, ...touchPoints] of [["touchStart", thumb], ["touchStart", thumb, brush], [
      "touchEnd",
      brush,
    ], ["touchMove", { ...thumb, x: 160 }]]
  ) {
    await cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await realFrame(page);
  }
  await runFrames(page, 100);
  assert.equal((await placeOf(page, "hero"))[0], before + 1);
}, PHONE);

browserTest(
  "touch: Lander's sides and middle are its thrusters, either way up",
  async (page, context) => {
    const thumb = await thumbOn(page, context);
    await start(page, "/lander?seed=1");
    for (const [width, height] of [[390, 844], [568, 320]]) {
      await page.setViewportSize({ width, height });
      for (const [share, flame] of [[0.1, "left"], [0.5, "up"], [0.9, "right"]]) {
        await thumb("touchStart", [[share * width, height / 2]], 50);
        assert.deepEqual(await flames(page), [flame]);
        await thumb("touchEnd", [undefined], 50);
      }
    }
  },
  PHONE,
);

browserTest("touch: the choice of pads holds in every game, until it is undone", async (page) => {
  await startWithPads(page, MEADOW);
  await start(page, "/firebreak");
  assert.equal(await page.locator(".apart button:visible").count(), 4);
  await page.getByRole("button", { name: "Pause" }).tap();
  await page.getByRole("button", { name: "Arrow pads" }).tap();
  await start(page, "/fire");
  assert.deepEqual([await page.locator(".pads button").count(), await page.isVisible(".stick")], [
    0,
    true,
  ]);
}, PHONE);

browserTest(
  "touch: the second tap of a pair does not land on the next panel",
  async (page, context) => {
    await start(page, "/fire?seed=1");
    await runToResult(page);
    const cdp = await context.newCDPSession(page);
    const menu = page.getByRole("button", { name: "Menu" });
    await menu.tap({ trial: true });
    // Animations stand still, as they would seem to on a machine of any speed.
    await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await menu.tap();
    const { x, y, width, height } = await page.locator(".ways-in .primary").boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    assert.equal(await phaseOf(page), "ready");
    await cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await page.locator(".ways-in .primary").tap();
    await reachPhase(page, "playing");
  },
  PHONE,
);

// The player and the goal, or a pointer to it, are never hidden.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LEFT, RIGHT, UP } from "../../game/game.ts";
import { DESKTOP, PHONE, pressInputs, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { browserTest, open, placeOf, realFrame, start } from "../support/browser.js";
import { layoutFaults } from "../../tools/rig/layout.ts";
import { forAll, seeds } from "../support/property.js";

const windows = fc.oneof(
  fc.constantFrom([390, 844], [844, 390], [1280, 720], [320, 568], [640, 360]),
  fc.tuple(fc.integer({ min: 320, max: 1700 }), fc.integer({ min: 570, max: 1100 })),
);
const paths = fc.constantFrom(
  "/lander?",
  "/lander?",
  "/lander?mode=level-16&",
  "/fire?mode=level-2&",
);

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  browserTest(
    `${device}: player and goal show in every phase, on any ground in any window`,
    (page) =>
      forAll(
        [paths, seeds, windows, fc.constantFrom(0, UP, LEFT, UP | RIGHT)],
        6,
        async (path, seed, [width, height], held) => {
          const check = async (when) => assert.deepEqual(await layoutFaults(page), [], when);
          await page.setViewportSize({ width, height });
          await open(page, `${path}seed=${seed}`);
          await check("before the round");
          await start(page);
          await pressInputs(page, [[0, held]], 240);
          await check("after 4 s");
          await page.keyboard.press("p");
          await check("while paused");
          await page.keyboard.press("p");
          await runToResult(page);
          await check("on the result");
        },
      ),
    { ...options, hertz: 10 },
  );
}

browserTest("the minimap leaves the corner that the hero walks into", async (page) => {
  await start(page, "/fire?mode=custom&terrain=meadow&storm=off&seed=1");
  await pressInputs(page, [[0, UP], [230, RIGHT]], 300);
  for (let second = 0; second < 4; second++) {
    await runFrames(page, 1000);
    assert.deepEqual(await layoutFaults(page), [], `At ${await placeOf(page, "hero")}`);
  }
  assert.deepEqual(await placeOf(page, "hero"), [99, 0]);
}, { ...PHONE, hertz: 10 });

browserTest("a map shows the world only while the pad is off the stage", async (page) => {
  await start(page, "/lander?mode=level-12");
  await realFrame(page);
  assert.equal(await page.locator("[data-overview]").count(), 1);
  await page.setViewportSize({ width: 1280, height: 720 });
  await realFrame(page);
  await runFrames(page, 300);
  assert.equal(await page.locator("[data-overview]").count(), 0);
}, { ...PHONE, hertz: 10 });

for (const [hertz, isLean] of [[60, false], [20, true]]) {
  browserTest(
    `at ${hertz} Hz all information is drawn, and decoration is ${isLean ? "shed" : "kept"}`,
    async (page) => {
      const count = (selector) => page.locator(selector).count();
      await start(page, "/firebreak?mode=level-1&ghost=gold");
      await runFrames(page, 6000);
      assert.equal(await count("[data-lean]"), isLean ? 1 : 0);
      assert.equal(
        await count(".flicker path[fill='#ff8a1e']"),
        isLean ? 0 : 2,
        "tongues of flame",
      );
      assert.match(await page.getAttribute("#flames", "d"), /h\d/);
      for (const shown of [".minimap", "[data-pointer]", "[data-ghost]"]) {
        assert.equal(await count(shown), 1, shown);
      }
    },
    { ...PHONE, hertz },
  );
}

import assert from "node:assert/strict";
import { firebreak } from "../../game/firebreak/mod.ts";
import { replay } from "../../game/replay.ts";
import { runFrames, runToResult } from "../../tools/rig/driver.ts";
import { browserTest, myData, outboxIs, placeOf, server, start, stat } from "../support/browser.js";

/** Holds a key until the hero has come to a column or a row. */
async function walkTo(page, key, axis, value) {
  await page.keyboard.down(key);
  while ((await placeOf(page, "hero"))[axis] !== value) await runFrames(page, 50);
  await page.keyboard.up(key);
}

browserTest(
  "a plain box round level 1's first fire shows its gap, closes, and is saved",
  async (page) => {
    await start(page, "/firebreak?mode=level-1");
    const caption = () => page.textContent(".captions");
    assert.match(await caption(), /will start at the mark/);
    await walkTo(page, "ArrowLeft", 0, 23);
    await walkTo(page, "ArrowUp", 1, 35);
    await walkTo(page, "ArrowRight", 0, 37);
    await walkTo(page, "ArrowDown", 1, 46);
    await runFrames(page, 100);
    assert.match(await caption(), /Close the gap/);
    assert.equal(await page.getAttribute("[data-gap]", "data-gap"), "3");
    assert.equal(await stat(page, "loose"), 1);

    await walkTo(page, "ArrowDown", 1, 49);
    await runFrames(page, 100);
    assert.equal(await page.locator("[data-contained]").count(), 1);
    assert.equal(await stat(page, "loose"), 0);

    await server.pass(45_000);
    await runToResult(page);
    await outboxIs(page, "unlisted");
    const { runs: [{ score, inputs }] } = await myData(page);
    assert.equal(score.woodlandSaved, await stat(page, "woodland"));
    const burnt = (inputs) =>
      replay(firebreak, { mode: "level-1", seed: 1 }, inputs).state.caught.toLocaleString("en");
    assert.match(
      await page.textContent(".aftermath"),
      new RegExp(`With you ${burnt(inputs)} trees.*Without you ${burnt([])} trees`),
    );
  },
);

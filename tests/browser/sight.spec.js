// The player and the goal, or a pointer to it, are never hidden.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LEFT, RIGHT, UP } from "../../game/game.ts";
import { GAMES } from "../../game/registry.ts";
import { DESKTOP, PHONE, pressInputs, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { layoutFaults } from "../../tools/rig/layout.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import {
  browserTest,
  open,
  outboxIs,
  placeOf,
  playThrough,
  realFrame,
  server,
  start,
} from "../support/browser.js";
import { forAll, seeds } from "../support/property.js";
import { until } from "../support/until.js";

const windows = fc.oneof(
  fc.constantFrom([390, 844], [844, 390], [1280, 720], [320, 568], [568, 320], [640, 360]),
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
        await count(".flicker path[fill='#ff8f17']"),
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

/** Whether all of each match can be seen, with nothing scrolled and nothing cut short. */
const hiddenOf = (page, selector) =>
  page.$$eval(
    selector,
    (all) =>
      Promise.all(all.map((each) =>
        new Promise((resolve) =>
          new IntersectionObserver(([{ intersectionRatio }]) => {
            const isCut = each.clientWidth > 0 && each.scrollWidth > each.clientWidth;
            resolve(intersectionRatio > 0.97 && !isCut ? [] : each.outerHTML.slice(0, 60));
          }).observe(each)
        )
      )).then((hidden) =>
        all.length > 0 ? hidden.flat() : ["nothing matches"]
      ),
  );

for (const game of GAMES) {
  browserTest(
    `${game.id} on the smallest phone shows its title, the dials, a rival and the score`,
    async (page) => {
      const assertShown = async (...selectors) => {
        for (const each of selectors) assert.deepEqual(await hiddenOf(page, each), [], each);
      };
      await open(page, `/${game.id}?mode=custom`);
      await assertShown("h1", ".dials :is(input, select)", ".primary");
      const { runId } = (await new Visitor(server).score(game.id, "level-2")).json;
      await open(page, `/${game.id}?ghost=${runId}`);
      await assertShown("h1", ".race p", ".primary");
      await start(page);
      await playThrough(page, game, 2);
      await outboxIs(page, "unlisted");
      await assertShown(".score dd", ".about .cold", "#name", ".ways-on > :is(a, button)");
      await page.setViewportSize({ width: 320, height: 568 });
      await assertShown(".score dd", ".about .cold", "#name", ".ways-on > :is(a, button)");
    },
    { ...PHONE, viewport: { width: 568, height: 320 }, hertz: 10 },
  );
}

browserTest(
  "in a race on the narrowest phone, a fire that is out of hand leaves the strip readable",
  async (page) => {
    await start(page, "/fire?mode=level-4&ghost=silver");
    await runFrames(page, 14_000);
    await page.getByRole("button", { name: "Restart" }).waitFor();
    const spill = await page.$eval(".captions", (strip) => strip.scrollHeight - strip.clientHeight);
    assert.equal(spill, 0);
  },
  { ...PHONE, viewport: { width: 320, height: 568 }, hertz: 10 },
);

browserTest("the narrowest phone shows a lobby's link and Start together", async (page) => {
  await open(page, "/lander?mode=level-1");
  await page.getByRole("button", { name: "Play together" }).click();
  await page.waitForSelector("[data-invite]");
  for (const each of ["[data-invite]", ".lobby .primary"]) {
    assert.deepEqual(await hiddenOf(page, each), []);
  }
}, { ...PHONE, viewport: { width: 320, height: 568 }, hertz: 0 });

browserTest(
  "the narrowest phone shows How to play as it opens, and a first name whole",
  async (page) => {
    await new Visitor(server, "Maximiliana Okonkwo").score("lander", "level-1");
    await open(page, "/lander?mode=level-1");
    await page.getByText("How to play").click();
    await until(
      "its text is in view",
      async () => !(await hiddenOf(page, ".about details p:first-child")).length,
    );

    await page.goto("/leaderboard/lander?mode=level-1");
    const lines = await page.getByText("Maximiliana").first().evaluate(({ firstChild: name }) => {
      const range = new Range();
      range.setStart(name, 0);
      range.setEnd(name, name.data.indexOf(" "));
      return range.getClientRects().length;
    });
    assert.equal(lines, 1);
  },
  { ...PHONE, viewport: { width: 320, height: 568 }, hertz: 0, ownServerOnly: true },
);

browserTest("Other boards stays open after each choice that is made in it", async (page) => {
  await page.goto("/leaderboard/lander");
  assert.equal(await page.isVisible("text=This week"), false);
  await page.getByText("Other boards").click();
  for (const name of ["This week", "Bots", "Daily"]) {
    await page.getByRole("link", { name }).first().click();
    await page.locator(`details[open] [aria-current=page]:has-text("${name}")`).waitFor();
  }
}, { hertz: 0 });

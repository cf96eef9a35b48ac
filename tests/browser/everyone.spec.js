// Accessibility, and every size of window.

import assert from "node:assert/strict";
import { lander } from "../../game/lander/mod.ts";
import { GAMES } from "../../game/registry.ts";
import { DESKTOP, PHONE, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { furnishedPlayer } from "../../tools/rig/every-page.ts";
import { layoutFaults } from "../../tools/rig/layout.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { assertAccessible } from "../support/accessible.js";
import { assertAtLeast } from "../support/bounds.js";
import {
  arriveAt,
  browserTest,
  open,
  outboxIs,
  playAgain,
  playThrough,
  server,
  start,
  startWithPads,
  stat,
  submitAs,
} from "../support/browser.js";

const SIZES = {
  desktop: [[360, 640], [1366, 768], [1920, 1080]],
  phone: [[320, 568], [390, 844], [568, 320], [640, 360], [844, 390], [820, 1180]],
};

/** Calls `check` in each phase of a game, at its fullest. */
async function eachPhase(page, game, check) {
  for (const query of ["custom&burn=99&fuel=0", "daily", "level-4&ghost=leader"]) {
    await open(page, `/${game.id}?mode=${query}`);
    await check();
  }
  await start(page);
  await runFrames(page, 4000);
  await check();
  await page.keyboard.press("Escape");
  await check();
  await page.keyboard.press("r");
  await playThrough(page, game, 4);
  await check();
  await submitAs(page, "Wolfeschlegelsteinha");
  await outboxIs(page, "saved");
  await check();
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  browserTest(`${device}: no page has an axe violation, or scrolls sideways`, async (page) => {
    await new Visitor(server, "W".repeat(20)).score("lander", "classic");
    if (device === "phone") await page.setViewportSize({ width: 320, height: 568 });
    const check = async (path) => {
      await page.goto(path);
      await page.$$eval("main > details", (all) => all.forEach((each) => each.open = true));
      await assertAccessible(page);
      const [width, broken] = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        [...document.images].filter((image) => image.complete && !image.naturalWidth).length,
      ]);
      assert.deepEqual([width, broken], [page.viewportSize().width, 0], path);
    };
    const ofNewcomer =
      "/me /nothing /leaderboard/lander /leaderboard/fire?around=me /leaderboard/fire?limit=0";
    for (const path of ofNewcomer.split(" ")) await check(path);
    const { cookies, paths } = await furnishedPlayer(server);
    await page.context().addCookies(cookies);
    for (const path of paths) await check(path);
  }, { ...options, hertz: 0, ownServerOnly: true });

  for (const game of GAMES) {
    browserTest(
      `${device}: ${game.id} has no axe violation and fits every window, in every phase`,
      async (page) => {
        await eachPhase(page, game, async () => {
          for (const [width, height] of SIZES[device]) {
            await page.setViewportSize({ width, height });
            assert.deepEqual(await layoutFaults(page), [], `${page.url()} at ${width} × ${height}`);
          }
          await page.setViewportSize(options.viewport);
          await assertAccessible(page);
        });
      },
      { ...options, hertz: 20 },
    );
  }
}

browserTest(
  "on a small phone, the navigation is one line and a board opens on scores",
  async (page) => {
    await new Visitor(server, "Owl").score("lander", "level-12");
    await page.goto("/leaderboard/lander?mode=level-12");
    const bottomOf = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().bottom);
    assert.equal(
      await bottomOf("header nav :first-child"),
      await bottomOf("header nav :last-child"),
    );
    assertAtLeast(568 - await bottomOf("tbody tr"), 100, "the room under the first row");
  },
  { ...PHONE, viewport: { width: 320, height: 568 } },
);

browserTest("touch pads are thumb-sized and off the stage, either way up", async (page) => {
  for (const path of GAMES.map(({ id }) => `/${id}`)) {
    await page.setViewportSize(PHONE.viewport);
    await startWithPads(page, path);
    for (const [width, height] of SIZES.phone) {
      await page.setViewportSize({ width, height });
      const [stage, ...pads] = await page.$$eval(
        ".stage, .pads button",
        (all) => all.map((each) => each.getBoundingClientRect().toJSON()),
      );
      assertAtLeast(pads.length, 3, "touch buttons");
      for (const pad of pads) {
        assertAtLeast(Math.min(pad.width, pad.height), 56, "a button's shorter side");
        assert.ok(
          pad.top >= stage.bottom || pad.right <= stage.left || pad.left >= stage.right,
          "A button is off the stage.",
        );
      }
    }
  }
}, PHONE);

browserTest(
  "focus follows the round, and a screen reader hears its start and result and no more",
  async (page) => {
    await open(page, "/lander?mode=level-1");
    await page.evaluate(() => {
      globalThis.said = [];
      const region = document.querySelector("main > [role=status]");
      new MutationObserver(() => said.push(region.textContent)).observe(region, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    });
    const focused = () =>
      page.evaluate(() => document.activeElement.id || document.activeElement.className);
    await start(page);
    assert.equal(await focused(), "stage");
    await playThrough(page, lander, 1);
    assert.equal(await focused(), "button primary");
    await submitAs(page, "Ada");
    await outboxIs(page, "saved");
    assert.equal(await focused(), "button primary");
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle),
      "solid",
    );
    await playAgain(page);
    await runToResult(page);
    assert.equal(await focused(), "primary");
    assert.match(
      (await page.evaluate(() => said)).join("|"),
      /^Round under way\.\|Landed: [^|]+\|Round under way\.\|Crashed[^|]+$/,
    );
    await assertAccessible(page);
  },
);

for (const [reducedMotion, animations] of [["no-preference", ["shake"]], ["reduce", []]]) {
  browserTest(
    `a crash shakes the scene unless motion is reduced (${reducedMotion})`,
    async (page) => {
      await start(page, "/lander?seed=1");
      await runToResult(page);
      const names = await page.$$eval(
        "*",
        (all) => all.map((each) => getComputedStyle(each).animationName),
      );
      // A panel's arrival moves nothing: it only holds off a second tap.
      assert.deepEqual(
        [...new Set(names)].filter((name) => !["none", "arriving"].includes(name)).sort(),
        animations,
      );
    },
    { reducedMotion },
  );
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  browserTest(`${device}: nothing shifts while a game page loads`, async (page) => {
    // The page must have been painted before its script runs.
    await page.route("**/*.js", (route) => setTimeout(() => route.continue().catch(() => {}), 200));
    for (
      const path of [
        "/fire",
        "/fire?mode=level-5",
        "/firebreak",
        "/lander",
        "/lander?mode=daily",
        "/lander?mode=custom",
      ]
    ) {
      await open(page, path);
      await page.waitForTimeout(300);
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map((
          { value, sources },
        ) => [value, sources.map(({ node }) => node?.nodeName)]);
      });
      assert.deepEqual(shifts, [], path);
    }
  }, { ...options, hertz: 0 });
}

browserTest(
  "with 32 px text on a phone, scores, the name field and boards still fit",
  async (page, context) => {
    const cdp = await context.newCDPSession(page);
    await cdp.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 32 } });
    await start(page, "/lander?mode=level-1");
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
    await playThrough(page, lander, 1);
    const [first, second, field] = await page.$$eval(
      ".score b, #name",
      (all) => all.map((each) => each.getBoundingClientRect().toJSON()),
    );
    assert.ok(first.right <= second.left || first.bottom <= second.top, "The scores are apart.");
    assert.ok(field.width >= 150, `The field is ${field.width} px wide.`);
    await submitAs(page, "W".repeat(20));
    await outboxIs(page, "saved");
    for (
      const path of ["/", "/me", "/levels/fire", "/leaderboard/lander?mode=level-1&period=week"]
    ) {
      await page.goto(path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, path);
    }
    await page.goto("/me");
    await submitAs(page, "x".repeat(21));
    await arriveAt(page.getByText("at most 20 characters"));
    const reason = await page.getByText("at most 20 characters").boundingBox();
    assert.ok(reason.y >= 0 && reason.y < 844, "A refused name's reason is on the screen.");
  },
  PHONE,
);

browserTest("on a translated page, figures move and old messages go", async (page) => {
  // As browsers do it, each text node is swapped for an element, here with its words in capitals.
  await page.addInitScript(() => {
    globalThis.translatePage = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(({ parentElement: { translate } }) => translate)) {
        const font = Object.assign(document.createElement("font"), { translate: false });
        font.append(node.data.toUpperCase());
        node.replaceWith(font);
      }
    };
  });
  const translate = () => page.evaluate(() => translatePage());
  await start(page, "/lander?mode=level-1");
  await translate();
  await runFrames(page, 9010);
  assert.ok(await stat(page, "time") > 8.9, "The clock moves.");
  assert.match(await page.textContent(".captions"), /^Falling too fast/);

  await page.route("**/api/scores", (route) => route.abort());
  await playAgain(page);
  await playThrough(page, lander, 1);
  await outboxIs(page, "waiting");
  await translate();
  await page.unrouteAll();
  await outboxIs(page, "unlisted");
  assert.doesNotMatch(await page.textContent(".run-status"), /NOT SAVED/);
});

// Back, over every page, once the browser is somebody else. Playwright cannot drive a browser that
// has its back/forward cache on, so this uses Puppeteer.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { ensureChromium } from "../../tools/rig/chromium.ts";
import { furnishedPlayer } from "../../tools/rig/every-page.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { testAssets } from "../support/assets.js";
import { until } from "../support/until.js";

const assets = await testAssets();

function backTest(name, isCached, test) {
  const options = {
    ignore: Deno.env.has("BASE_URL"),
    sanitizeOps: false,
    sanitizeResources: false,
  };
  Deno.test(
    `${name}, with the back/forward cache ${isCached ? "on" : "off"}`,
    options,
    async () => {
      await using server = await startLocal({ assets, env: { RATE_LIMIT: "off" } });
      await using browser = await puppeteer.launch({
        executablePath: await ensureChromium(),
        args: [
          isCached ? "--enable-bfcache" : "--disable-features=BackForwardCache",
          ...Deno.uid() === 0 ? ["--no-sandbox"] : [],
        ],
      });
      const world = await furnishedPlayer(server);
      const page = await browser.newPage();
      await page.setCookie(...world.cookies);
      let restored = 0;
      (await page.createCDPSession()).on("Page.frameNavigated", ({ type }) => {
        if (type === "BackForwardCacheRestore") restored++;
      }).send("Page.enable");
      await test(page, { ...world, url: server.url });
      assert.equal(restored > 0, isCached, "The cache was used");
    },
  );
}

/** It is undefined while the page is loading or being replaced. */
const contentOf = (page) =>
  page.evaluate(() => document.readyState === "complete" ? document.body.innerHTML : undefined)
    .catch(() => {});

async function goBack(page, to) {
  // The page can be gone before it has answered.
  await page.evaluate(() => history.back()).catch(() => {});
  await until(`Back led to ${to}`, async () => {
    const path = await page.evaluate(() => location.pathname).catch(() => {});
    return path === to.split(/[?#]/)[0];
  });
}

async function press(page, label) {
  await page.$$eval("button", (all, label) => {
    globalThis.wasPressed = true;
    all.find((it) => it.innerText === label).click();
  }, label);
  // Puppeteer would take the page's own `replaceState` for the navigation.
  await until(
    `${label} led on`,
    () =>
      page.evaluate(() => !globalThis.wasPressed && document.readyState === "complete").catch(
        () => {},
      ),
  );
}

const WAYS_OUT = {
  async "signing out"(page, { url, player }) {
    await player.send("/api/me/recovery", {});
    await page.goto(`${url}/me`);
    await press(page, "Sign out");
  },
  // The cookie stays the same, so no cache can tell.
  async "linking to another player"(page, { url, stranger }) {
    await page.goto(`${url}/link?code=${(await stranger.send("/api/me/link", {})).json.code}`);
    await press(page, "Link without merging");
  },
};

for (const isCached of [true, false]) {
  for (const [way, leave] of Object.entries(WAYS_OUT)) {
    backTest(
      `after ${way}, Back shows no page of the first player`,
      isCached,
      async (page, world) => {
        const { url, paths, playerId } = world;
        // The admin's pages name every player, and say whose they are in their island's props.
        const inProps = new RegExp(`(playerId&quot;:&quot;|\\\\")${playerId}`);
        for (const path of paths) {
          await page.goto(url + path);
          assert.ok(inProps.test(await contentOf(page)), `${path} says whose it is`);
        }
        await leave(page, world);
        await goBack(page, way === "signing out" ? "/me" : "/link");
        for (const path of paths.toReversed()) {
          await until("the page has settled", () => contentOf(page));
          await goBack(page, path);
          await until(`${path} is drawn anew`, async () => {
            const content = await contentOf(page);
            return content && !inProps.test(content);
          });
        }
      },
    );
  }

  backTest(
    "after a medal, Back shows it in the picker",
    isCached,
    async (page, { url, player }) => {
      await page.goto(`${url}/levels/lander`);
      const bests = async () => (await contentOf(page))?.match(/Race your best/g)?.length;
      assert.equal(await bests(), 2);
      await page.goto(`${url}/lander?mode=level-3`);
      await player.score("lander", "level-3");
      await goBack(page, "/levels/lander");
      await until("the third best is shown", async () => await bests() === 3);
    },
  );
}

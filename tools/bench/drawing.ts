import * as esbuild from "esbuild";
import type { Browser, Page } from "playwright-core";
import { roundPath } from "../../client/play/share.ts";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import type { Round } from "../../game/game.ts";
import { buildAssets, BUNDLING } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { DESKTOP, reachPhase, runFrames, stopFrames, TICK_MS } from "../rig/driver.ts";
import { type Server, startLocal } from "../rig/local.ts";
import { ms, percentile, type Row, times } from "./row.ts";
import { frameCosts } from "./trace.ts";

/** Classic's terrain, with a spread step on every sixth of a second. */
const BLAZE: Round = {
  mode: "custom",
  seed: 1,
  settings: { burn: 6, lightning: 40, storm: 0, terrain: 0 },
};
const SPREAD_MS = 1000 / 6;
const STEPS = 25;

export async function* benchDrawing(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  await using browser = await launchChromium();
  yield await spreadStep(browser, server);
}

async function spreadStep(browser: Browser, server: Server): Promise<Row> {
  const state = fire.start(BLAZE.mode, BLAZE.seed, BLAZE.settings);
  while (state.burning < 3000) fire.step(state, 0);

  /** Each real frame plays half the time to the next spread step, so the dearer of two has it. */
  const measure = async (open: (page: Page) => Promise<void>) => {
    await using page = await browser.newPage(DESKTOP);
    await page.addInitScript("globalThis.realFrame = requestAnimationFrame.bind(globalThis)");
    await open(page);
    await runFrames(page, (state.tick + 0.5) * TICK_MS);
    await page.waitForTimeout(500);
    const costs = await frameCosts(browser, page, () =>
      page.evaluate(`(async () => {
        for (let i = 0; i < ${2 * STEPS}; i++) {
          await new Promise((done) => realFrame(() => done(runFrames(${SPREAD_MS / 2}))));
          await new Promise((done) => setTimeout(done, 120));
        }
      })()`));
    const median = (pick: (a: number, b: number) => number) =>
      percentile(
        Array.from({ length: STEPS }, (_, i) => pick(costs[2 * i], costs[2 * i + 1])),
        0.5,
      );
    return [median(Math.max), median(Math.min)];
  };

  const [ours, between] = await measure(async (page) => {
    await stopFrames(page, 12);
    await page.goto(server.url + roundPath(courseOf(fire, BLAZE.mode), BLAZE));
    await reachPhase(page, "ready");
    await page.keyboard.press("Enter");
  });
  const { outputFiles: [script] } = await esbuild.build({
    ...BUNDLING,
    entryPoints: ["tools/bench/cell-board.tsx"],
    format: "iife",
    globalName: "baseline",
    minify: true,
  });
  await esbuild.stop();
  const [baseline] = await measure(async (page) => {
    await page.goto("about:blank");
    await page.addScriptTag({ content: script.text });
    await page.evaluate(
      `void (globalThis.runFrames = baseline.showCellBoard(${JSON.stringify(BLAZE)}))`,
    );
  });
  return {
    what: "Fire: a spread step, 3,000 or more cells burning",
    ours: `${ms(ours)}; ${ms(between)} with no step`,
    baseline: `${ms(baseline)}, an element per cell`,
    result: `${times(baseline / ours)} less`,
    target: "10× less",
    met: baseline / ours >= 10,
  };
}

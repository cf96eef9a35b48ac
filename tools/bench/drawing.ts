import * as esbuild from "esbuild";
import type { Browser, Page } from "playwright-core";
import { roundPath } from "../../client/share.ts";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { DIRECTIONS, type Game, type Round } from "../../game/game.ts";
import { lander } from "../../game/lander/mod.ts";
import { levelOf, type RankedMode } from "../../game/modes.ts";
import { SKILLS } from "../../game/skill.ts";
import { buildAssets, BUNDLING } from "../../host/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { ARROWS, DESKTOP, reachPhase, runFrames, stopFrames, TICK_MS } from "../rig/driver.ts";
import { type Server, startLocal } from "../rig/local.ts";
import { scoringRun, Visitor } from "../rig/visitor.ts";
import { ms, percentile, type Row, times, whole } from "./row.ts";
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
  yield await slowFrames(browser, server, fire, "level-7");
  yield await slowFrames(browser, server, lander, "level-4");
  yield await floorFrames(browser);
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
    return percentile(
      Array.from({ length: STEPS }, (_, i) => Math.max(costs[2 * i], costs[2 * i + 1])),
      0.5,
    );
  };

  const ours = await measure(async (page) => {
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
  const baseline = await measure(async (page) => {
    await page.goto("about:blank");
    await page.addScriptTag({ content: script.text });
    await page.evaluate(
      `void (globalThis.runFrames = baseline.showCellBoard(${JSON.stringify(BLAZE)}))`,
    );
  });
  return {
    what: "Fire: a spread step, 3,000 or more cells burning",
    ours: ms(ours),
    baseline: `${ms(baseline)}, an element per cell`,
    result: `${times(baseline / ours)} less`,
    target: "10× less",
    met: baseline / ours >= 10,
  };
}

/** A whole round in real time, with sound, against a ghost, on a weak bot's keys. */
async function slowFrames(
  browser: Browser,
  server: Server,
  game: Game,
  mode: RankedMode,
): Promise<Row> {
  const { runId } = (await new Visitor(server).score(game.id, mode)).json;
  const { inputs } = scoringRun(
    game.id,
    { mode, seed: levelOf(game.levels, mode)!.seed },
    SKILLS.weak,
  );
  await using page = await browser.newPage(DESKTOP);
  await page.goto(`${server.url}/${game.id}?ghost=${runId}`);
  await reachPhase(page, "ready");
  await page.keyboard.press("Enter");
  const row = await slowed(
    browser,
    page,
    () =>
      page.evaluate(async ([inputs, codes, buttons, tickMs]) => {
        const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));
        for (const [tick, held] of inputs) {
          sleep(tick * tickMs).then(() =>
            codes.forEach((code, i) =>
              dispatchEvent(new KeyboardEvent(held & buttons[i] ? "keydown" : "keyup", { code }))
            )
          );
        }
        while (!document.querySelector("[data-phase=over]")) await sleep(500);
      }, [inputs, ARROWS, DIRECTIONS, TICK_MS] as const),
  );
  return { ...row, what: `${game.title} with a ghost, CPU slowed 4×` };
}

/** What the machine charges for next to nothing. */
async function floorFrames(browser: Browser): Promise<Row> {
  await using page = await browser.newPage(DESKTOP);
  await page.setContent(`
    <p id="box" style="will-change: transform; contain: strict; width: 4em; height: 1em">0</p>
    <script>
      (function draw(ms) {
        box.style.transform = "translate(" + ms % 900 + "px)";
        box.firstChild.data = Math.round(ms);
        requestAnimationFrame(draw);
      })(0);
    </script>`);
  const row = await slowed(browser, page, () => page.waitForTimeout(15_000));
  return {
    ...row,
    what: "A page with one moving number, CPU slowed 4×",
    target: "",
    met: undefined,
  };
}

async function slowed(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<Omit<Row, "what">> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const costs = await frameCosts(browser, page, work);
  const within = costs.filter((cost) => cost <= TICK_MS).length / costs.length;
  return {
    ours: `median ${ms(percentile(costs, 0.5))}, p99 ${ms(percentile(costs, 0.99))}`,
    baseline: "16.7 ms",
    result: `${(100 * within).toFixed(1)}% of ${whole(costs.length)} frames`,
    target: "99% within it",
    met: within >= 0.99,
  };
}

import { GAMES } from "../../game/registry.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import {
  DESKTOP,
  pressInputs,
  reachPhase,
  runFrames,
  runToResult,
  stopFrames,
} from "../rig/driver.ts";
import { startLocal } from "../rig/local.ts";
import { scoringRun } from "../rig/visitor.ts";
import { type Row, whole } from "./row.ts";

/** Less than one round's state, were each kept. */
const HEAP_NOISE_BYTES = 100_000;

/** Plays and submits 50 rounds on one page. */
export async function* benchLeaks(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  // Compiled code lives on the heap too, and would hide what the page itself keeps.
  await using browser = await launchChromium("--js-flags=--jitless");
  for (const game of GAMES) {
    await using page = await browser.newPage(DESKTOP);
    const cdp = await page.context().newCDPSession(page);
    await stopFrames(page, 10);
    await page.goto(`${server.url}/${game.id}?mode=level-1`);
    await reachPhase(page, "ready");
    const run = scoringRun(game.id, { mode: "level-1", seed: game.levels[0].seed });
    const samples: { heap: number; nodes: number }[] = [];
    for (let round = 1; round <= 50; round++) {
      await page.keyboard.press("r");
      server.pass(run.ms);
      await pressInputs(page, run.inputs, run.ticks);
      await runToResult(page);
      if (round === 1) {
        await page.getByLabel("Name").fill("Bot").then(() => page.keyboard.press("Enter"));
      }
      await page.locator("[data-outbox=saved]").waitFor();
      if (round !== 5 && round !== 50) continue;
      await runFrames(page, 3000);
      // Sounds end in real time.
      await page.waitForTimeout(3000);
      for (let i = 0; i < 3; i++) await cdp.send("HeapProfiler.collectGarbage");
      const { usedSize } = await cdp.send("Runtime.getHeapUsage");
      samples.push({ heap: usedSize, nodes: (await cdp.send("Memory.getDOMCounters")).nodes });
    }
    const [early, late] = samples;
    const show = ({ heap, nodes }: typeof early) => `${whole(heap / 1000)} KB, ${nodes} nodes`;
    yield {
      what: `${game.title}: heap and DOM after 50 rounds`,
      ours: show(late),
      baseline: `${show(early)} after 5`,
      result: `${whole((late.heap - early.heap) / 1000)} KB, ${late.nodes - early.nodes} nodes`,
      target: "no growth",
      met: late.heap - early.heap < HEAP_NOISE_BYTES && late.nodes <= early.nodes,
    };
  }
}

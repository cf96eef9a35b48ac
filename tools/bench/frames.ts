// What a frame costs the main thread, against a page that does next to nothing.

import type { Browser } from "playwright-core";
import { DIRECTIONS, type Game } from "../../game/game.ts";
import { MEDALS } from "../../game/modes.ts";
import { GAMES } from "../../game/registry.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { ARROWS, DESKTOP, reachPhase, TICK_MS } from "../rig/driver.ts";
import { type Server, startLocal } from "../rig/local.ts";
import { scoringRun } from "../rig/visitor.ts";
import { ms, percentile, type Row, times } from "./row.ts";
import { frameCosts } from "./trace.ts";

const LEVEL = 4;
const LONGEST_MS = 20_000;
const FLOOR_MS = 6000;

export async function* benchFrames(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  await using browser = await launchChromium();
  for (const game of GAMES) {
    const before = await floorFrames(browser);
    const costs = await raceFrames(browser, server, game);
    // On both sides of the game, since a machine's speed drifts.
    const floor = [...before, ...await floorFrames(browser)];
    for (const [name, share, target] of [["median", 0.5, 1.5], ["p99", 0.99, 4]] as const) {
      const [ours, bare] = [costs, floor].map((each) => percentile(each, share));
      yield {
        what: `${game.title}: a frame with three ghosts, ${name}`,
        ours: ms(ours),
        baseline: `${ms(bare)}, one moving number`,
        result: times(ours / bare),
        target: `${target}×`,
        met: ours / bare <= target,
      };
    }
  }
}

/** Plays a level in real time, with sound, on a bot's keys. */
async function raceFrames(browser: Browser, server: Server, game: Game): Promise<number[]> {
  await using page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
  const round = { mode: `level-${LEVEL}`, seed: game.levels[LEVEL - 1].seed } as const;
  const run = scoringRun(game.id, round);
  const ghosts = MEDALS.map((medal) => `&ghost=${medal}`).join("");
  await page.goto(`${server.url}/${game.id}?mode=${round.mode}${ghosts}`);
  await reachPhase(page, "ready");
  await page.keyboard.press("Enter");
  await page.evaluate(([inputs, codes, buttons, tickMs]) => {
    for (const [i, [tick, held]] of inputs.entries()) {
      const changed = held ^ (inputs[i - 1]?.[1] ?? 0);
      setTimeout(() =>
        codes.forEach((code, key) => {
          if (!(changed & buttons[key])) return;
          dispatchEvent(new KeyboardEvent(held & buttons[key] ? "keydown" : "keyup", { code }));
        }), tick * tickMs);
    }
  }, [run.inputs, ARROWS, DIRECTIONS, TICK_MS] as const);
  // It stops short of the end, which these keys may bring a little sooner than they did for the bot.
  const playMs = Math.min(0.85 * run.ms, LONGEST_MS);
  return await frameCosts(browser, page, () => page.waitForTimeout(playMs));
}

async function floorFrames(browser: Browser): Promise<number[]> {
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
  return await frameCosts(browser, page, () => page.waitForTimeout(FLOOR_MS));
}

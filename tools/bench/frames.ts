// How the games run on a slow device, for which Chromium with its CPU slowed four times stands in.

import type { Browser, Page } from "playwright-core";
import { fire } from "../../game/fire/mod.ts";
import { DIRECTIONS, type Game, type Round } from "../../game/game.ts";
import { levelMode } from "../../game/modes.ts";
import { GAMES } from "../../game/registry.ts";
import { pages } from "../../protocol/paths.ts";
import { launchChromium } from "../rig/chromium.ts";
import { ARROWS, reachPhase, TICK_MS } from "../rig/driver.ts";
import { startProcess } from "../rig/process.ts";
import { scoringRun } from "../rig/visitor.ts";
import { percentile, type Row, times } from "./row.ts";

const LEVEL = 4;
const RUNS = 3;
const LONGEST_MS = 26_000;
const FLOOR_MS = 5000;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

const ROUNDS: { game: Game; round: Round; label: string }[] = [
  ...GAMES.map((game) => (
    {
      game,
      round: { mode: levelMode(LEVEL - 1), seed: game.levels[LEVEL - 1].seed },
      label: `level ${LEVEL}`,
    }
  )),
  // Its fire grows to over 3,000 cells, which is the most that any game has to draw.
  { game: fire, round: { mode: "classic", seed: 11 }, label: "Classic" },
];

export async function* benchFrames(): AsyncGenerator<Row> {
  await using server = await startProcess({ KV_PATH: ":memory:" });
  await using browser = await launchChromium();
  for (const { game, round, label } of ROUNDS) {
    const runs = [];
    for (let i = 0; i < RUNS; i++) {
      await using page = await slowPage(browser);
      const playMs = await startRace(page, server.url, game, round);
      const ours = await frameRate(page, playMs);
      const isLean = await page.locator("[data-lean]").count() > 0;
      await page.close();
      runs.push({ ours, isLean, floor: await floorRate(browser) });
    }
    const [{ ours, floor }] = runs.sort((a, b) => a.ours / a.floor - b.ours / b.floor);
    const lean = runs.filter(({ isLean }) => isLean).length;
    yield {
      what: `${game.title}, ${label}: frames a second, the worst of ${RUNS} runs`,
      ours: `${ours.toFixed(1)}; decoration shed in ${lean}`,
      baseline: `${floor.toFixed(1)}, one moving number`,
      result: times(ours / floor),
      target: "0.95×",
      met: ours / floor >= 0.95,
    };
  }
  for (const game of GAMES) {
    const [slow, bare] = [[], []] as number[][];
    for (let i = 0; i < RUNS; i++) {
      slow.push(await arrivalMs(browser, `${server.url}/${game.id}`, "[data-phase=ready]"));
      bare.push(await arrivalMs(browser, `${server.url}/healthz`, "body"));
    }
    const [ready, least] = [percentile(slow, 0.5), percentile(bare, 0.5)];
    yield {
      what: `${game.title}: ready to play, on a slow network`,
      ours: `${(ready / 1000).toFixed(2)} s`,
      baseline: `${(least / 1000).toFixed(2)} s, one small answer`,
      result: times(ready / least),
      target: "1.9 s",
      met: ready <= 1900,
    };
  }
}

export async function slowPage(browser: Browser): Promise<Page> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** Races a ghost in real time, with sound, on a bot's keys. It answers with how long to watch. */
async function startRace(page: Page, origin: string, game: Game, round: Round): Promise<number> {
  const run = scoringRun(game.id, round);
  await page.goto(
    origin + pages.play(game.id, { mode: round.mode, seed: round.seed, ghost: "silver" }),
  );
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
  return Math.min(0.85 * run.ms, LONGEST_MS);
}

export function frameRate(page: Page, ms: number): Promise<number> {
  return page.evaluate(async (ms) => {
    const start = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, start];
    for (; now - start < ms; frames++) now = await new Promise(requestAnimationFrame);
    return 1000 * frames / (now - start);
  }, ms);
}

export async function floorRate(browser: Browser): Promise<number> {
  await using page = await slowPage(browser);
  await page.setContent(`
    <p id="box" style="will-change: transform; contain: strict; width: 4em; height: 1em">0</p>
    <script>
      (function draw(ms) {
        box.style.transform = "translate(" + ms % 900 + "px)";
        box.firstChild.data = Math.round(ms);
        requestAnimationFrame(draw);
      })(0);
    </script>`);
  return await frameRate(page, FLOOR_MS);
}

/** From asking for an address, with nothing cached, until `selector` is on its page. */
async function arrivalMs(browser: Browser, url: string, selector: string): Promise<number> {
  await using page = await slowPage(browser);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.goto(url, { waitUntil: "commit" });
  return await page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now();
  }, selector);
}

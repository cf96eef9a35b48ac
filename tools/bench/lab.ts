// How long the lab takes to show a round, and a host's browser to run a tournament.

import type { Page } from "playwright-core";
import { type GameId, GAMES, idOf } from "../../game/registry.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { DESKTOP, enterBy, press } from "../rig/driver.ts";
import { openLab, write } from "../rig/lab.ts";
import { startLocal } from "../rig/local.ts";
import { lessonSolution, TestRoom } from "../rig/room.ts";
import { ms, type Row, timed, times } from "./row.ts";

/** The first lesson of each game whose solution plays a whole level. */
const SIMPLE: Record<GameId, number> = { fire: 3, firebreak: 5, lander: 4 };
const IDLE = "export default () => 0;";
const [RUNS, BOTS, ROUNDS] = [7, 30, 10];

export async function* benchLab(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  await using browser = await launchChromium();
  for (const game of GAMES) {
    const source = lessonSolution(game.id, SIMPLE[idOf(game)]);
    await using page = await browser.newPage({ ...DESKTOP, baseURL: server.url });
    await openLab(page, `${game.id}?mode=level-1`);
    const [simple, idle] = [await slowestRun(page, source), await slowestRun(page, IDLE)];
    yield {
      what: `${game.title}: from Run to the round on screen, the slowest of ${RUNS}`,
      ours: ms(simple),
      baseline: `${ms(idle)}, a pilot that does nothing`,
      result: times(simple / idle),
      target: "500 ms",
      met: simple <= 500,
    };

    const room = await TestRoom.open(server, BOTS);
    const heat = await room.addHeat({ game: game.id, mode: "classic", bots: true, rounds: ROUNDS });
    for (const member of room.members) await room.handIn(member, heat, source);
    await room.endHeat(heat);
    await enterBy(page, room.hostUrl);
    const stalls = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map(({ duration }) => duration))
      ).observe({ type: "longtask" });
      return durations;
    });
    const whole = await timed(async () => {
      await press(page, "Run the tournament");
      await page.getByText("its results are in").waitFor({ timeout: 300_000 });
    });
    const stall = Math.max(...await stalls.jsonValue());
    yield {
      what: `${game.title}: ${BOTS} bots on ${ROUNDS} grounds; the page's longest stall`,
      ours: `${(whole / 1000).toFixed(1)} s; ${stall ? ms(stall) : "under 50 ms"}`,
      baseline: `${(BOTS * ROUNDS * simple / 1000).toFixed(1)} s for as many of the lab's Runs`,
      result: times(whole / (BOTS * ROUNDS * simple)),
      target: "60 s",
      met: whole <= 60_000,
    };
  }
}

/** Timed in the page, from the press to the frame that has the round's verdict. */
async function slowestRun(page: Page, source: string): Promise<number> {
  await write(page, source);
  const samples = [];
  for (let i = 0; i < RUNS; i++) {
    samples.push(
      await page.getByRole("button", { name: "Run", exact: true }).evaluate(async (run) => {
        const start = performance.now();
        (run as HTMLElement).click();
        do await new Promise(requestAnimationFrame); while (
          !document.querySelector("[data-verdict]")
        );
        return performance.now() - start;
      }),
    );
    // A second press within half a second would be taken for a double click.
    await page.waitForTimeout(700);
  }
  return Math.max(...samples);
}

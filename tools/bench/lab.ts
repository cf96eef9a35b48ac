// How long the lab takes to show a round, and a host's browser to run a tournament.

import type { Page } from "playwright-core";
import { type GameId, GAMES, idOf } from "../../game/registry.ts";
import { LADDERS } from "../../protocol/lessons/ladders.ts";
import type { LanguageId } from "../../protocol/pilots.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { DESKTOP, enterBy, press } from "../rig/driver.ts";
import { openLab, runCode, write } from "../rig/lab.ts";
import { type LocalServer, startLocal } from "../rig/local.ts";
import { lessonSolution, TestRoom } from "../rig/room.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";

/** The first lesson of each game whose solution plays a whole level. */
const SIMPLE: Record<GameId, number> = { fire: 3, firebreak: 5, lander: 4 };
const [RUNS, LESSON_RUNS, BOTS, ROUNDS] = [7, 5, 30, 10];

const BUSY_PROGRAMS = 4;
const TOO_SLOW = `import { firstStep } from "slow-burn";
export default ({ board, hero }) => {
  for (let i = 0; i < 300; i++) firstStep(board, hero.cell, () => false);
  return 0;
};`;

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export async function* benchLab(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  await using browser = await launchChromium();
  for (const game of GAMES) {
    const [id, { title }] = [idOf(game), game];
    await using page = await browser.newPage({ ...DESKTOP, baseURL: server.url });
    await openLab(page, `${id}?mode=level-1&language=javascript`);
    const slowest = Math.max(...await timeRuns(page, lessonSolution(id, SIMPLE[id]), RUNS));
    const idle = Math.max(...await timeRuns(page, "export default () => 0;", RUNS));
    yield {
      what: `${title}: from Run to the verdict, the slowest of ${RUNS}`,
      ours: ms(slowest),
      baseline: `${ms(idle)}, a pilot that does nothing`,
      result: times(slowest / idle),
      target: "500 ms",
      met: slowest <= 500,
    };

    const script = await timeLessons(page, id, "javascript");
    const python = await timeLessons(page, id, "python");
    const worst = Math.max(...python.lessons.map((time, i) => time / script.lessons[i]));
    yield {
      what: `${title}: each lesson in Python, which loaded in ${
        seconds(python.loading)
      }; the worst ratio`,
      ours: python.lessons.map(ms).join(", "),
      baseline: `${script.lessons.map(ms).join(", ")} in JavaScript`,
      result: times(worst),
      target: "2×",
      met: worst <= 2,
    };
  }
}

export async function* benchTournaments(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  await using browser = await launchChromium();
  await using page = await browser.newPage({ ...DESKTOP, baseURL: server.url });
  for (const game of GAMES) {
    const inScript = await timeTournament(page, server, idOf(game), "javascript");
    yield {
      what: `${game.title}: ${BOTS} bots on ${ROUNDS} grounds; the page's longest stall`,
      ours: `${seconds(inScript.whole)}; ${inScript.stall ? ms(inScript.stall) : "under 50 ms"}`,
      baseline: "",
      result: "",
      target: "60 s",
      met: inScript.whole <= 60_000,
    };
    const inPython = await timeTournament(page, server, idOf(game), "python");
    yield {
      what: `${game.title}: the same in Python, with its loading`,
      ours: seconds(inPython.whole),
      baseline: `${seconds(inScript.whole)} in JavaScript`,
      result: times(inPython.whole / inScript.whole),
      target: "3×",
      met: inPython.whole <= 3 * inScript.whole,
    };
  }
  const [alone, crowded] = [await ticksAllowed(page, 0), await ticksAllowed(page, BUSY_PROGRAMS)];
  yield {
    what: `The ticks that a slow pilot gets through, beside ${BUSY_PROGRAMS} busy programs`,
    ours: String(crowded),
    baseline: `${alone} on an idle computer`,
    result: times(crowded / alone),
    target: "0.8× to 1.25×",
    met: crowded >= 0.8 * alone && crowded <= 1.25 * alone,
  };
}

/** The time to the first verdict, and then the median time of each lesson's solution. */
async function timeLessons(page: Page, game: GameId, language: LanguageId) {
  const loading = await timed(async () => {
    await openLab(page, `${game}?language=${language}`);
    await page.getByLabel("What Run plays").selectOption("lesson-1");
    await runCode(page, lessonSolution(game, 1, language));
  });
  const lessons = [];
  for (let number = 1; number <= LADDERS[game].length; number++) {
    await page.getByLabel("What Run plays").selectOption(`lesson-${number}`);
    const samples = await timeRuns(page, lessonSolution(game, number, language), LESSON_RUNS);
    lessons.push(percentile(samples, 0.5));
  }
  return { loading, lessons };
}

/** Timed in the page, from the press to the frame that has the verdict. */
async function timeRuns(page: Page, source: string, count: number): Promise<number[]> {
  await write(page, source);
  const samples = [];
  for (let i = 0; i < count; i++) {
    // A second press within half a second would be taken for a double click.
    await page.waitForTimeout(700);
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
  }
  return samples;
}

async function timeTournament(page: Page, server: LocalServer, game: GameId, language: LanguageId) {
  const room = await TestRoom.open(server, BOTS);
  const heat = await room.addHeat({ game, mode: "classic", bots: true, rounds: ROUNDS });
  const source = lessonSolution(game, SIMPLE[game], language);
  for (const member of room.members) await room.handIn(member, heat, source, language);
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
  return { whole, stall: Math.max(...await stalls.jsonValue()) };
}

async function ticksAllowed(page: Page, programs: number): Promise<number> {
  await openLab(page, "fire?mode=level-1");
  const spinner = new Deno.Command(Deno.execPath(), { args: ["eval", "for (;;);"] });
  const busy = Array.from({ length: programs }, () => spinner.spawn());
  try {
    return Number((await runCode(page, TOO_SLOW)).match(/after tick (\d+)/)?.[1]);
  } finally {
    for (const program of busy) program.kill();
  }
}

// What the costliest levels that the limits allow cost the server, and what painting costs a frame.

import { blockingFault, readDesign } from "../../game/designs.ts";
import { MAX_HOMES } from "../../game/firebreak/state.ts";
import { CELL_COUNT, pointOf, WATER, WOOD } from "../../game/forest/board.ts";
import { groundText, type Painting } from "../../game/forest/ground.ts";
import type { Game } from "../../game/game.ts";
import { SEGMENTS } from "../../game/lander/terrain.ts";
import { LEVEL_LIMITS as MOST } from "../../game/level-limits.ts";
import { type Design, designOf } from "../../game/modes.ts";
import { draftRound } from "../../game/proof.ts";
import { type GameId, idOf } from "../../game/registry.ts";
import { type Inputs, replay } from "../../game/replay.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { DESKTOP } from "../rig/driver.ts";
import { Easel } from "../rig/easel.ts";
import { startLocal } from "../rig/local.ts";
import { frameRate } from "./frames.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";
import { CASES } from "./verifying.ts";

const PAINTING_MS = 5000;

const many = <Item>(length: number, item: (i: number) => Item) =>
  Array.from({ length }, (_, i) => item(i));

const cells = (isWater: (x: number, y: number) => boolean) =>
  groundText(Uint8Array.from(many(CELL_COUNT, (cell) => isWater(...pointOf(cell)) ? WATER : WOOD)));

const GROUNDS: Record<string, Painting> = {
  "all wood": [],
  "the most rows": [{
    paint: "wood",
    discs: many(Math.floor(MOST.paintedRows / 201), () => [50, 50, 100]),
  }],
  "the most shapes": [{
    paint: "wood",
    blocks: many(MOST.shapes, () => [0, 0, 100, MOST.paintedRows / MOST.shapes]),
  }],
  "the longest text": cells((x, y) => x % 2 === 1 && y > 0),
  "the most islands": cells((x, y) => y > 1 && (x + y) % 2 === 0),
  "a far shore": cells((x, y) => x > 10 || y > 10),
};

const onEachGround = (layouts: object[]) =>
  Object.entries(GROUNDS).flatMap(([name, ground]) =>
    layouts.map((each) => ({ name, ground, ...each }))
  );

/** Each pushes everything that costs to its limit. */
const EXTREMES: Record<GameId, object[]> = {
  fire: onEachGround([[], many(MOST.routePoints, (i) => [i % 2 * 99, 99])].map((route) => ({
    route,
    forecast: { spread: 0.1, gap: 0.5, warning: 10, radius: MOST.cloudRadius, forkEvery: 1 },
  }))),
  firebreak: onEachGround([0.3, 1, 5].map((spread) => ({
    blaze: { spread, warning: 15, radius: 8, embers: 2 },
    start: [0, 0],
    fires: many(
      MOST.fires,
      (i) => [i < MOST.fires - 1 ? 1 : 44, 10 + i % 5 * 20, 12 + Math.floor(i / 5) * 25],
    ),
    winds: many(MOST.winds, (i) => [2 * i, i % 2 ? 3 : -3, 3]),
    homes: many(MAX_HOMES, (i) => [3 * i, 50]),
  }))),
  lander: [{
    name: "every mission at once",
    conditions: {
      startX: 100,
      startVx: 0,
      padX: 100,
      heights: many(SEGMENTS, (i) => 2 + i % 2 * 10),
      mission: {
        roof: { left: 30, right: 90, gap: 40, thickness: 2 },
        sway: { reach: 3, seconds: 10 },
        canisters: many(MOST.missionParts, (i) => ({ at: -90 + i, height: 5, fuel: 1 })),
        crew: many(MOST.missionParts, (i) => ({ at: -90 + 9 * i, width: 9 })),
        vents: many(MOST.missionParts, (i) => ({ at: i - 4, lift: 0, push: 0 })),
      },
    },
  }],
};

export async function* benchLevels(): AsyncGenerator<Row> {
  for (const { game, busy } of CASES) {
    const costliest = async (designs: Design[]) => {
      const costs = [];
      for (const design of designs) {
        const cost = await costOf(game, design, busy(draftRound(design), game).inputs);
        costs.push({ name: design.name, cost });
      }
      return costs.reduce((a, b) => a.cost > b.cost ? a : b);
    };
    const builtIn = await costliest(game.levels.map(designOf));
    const made = await costliest(
      EXTREMES[idOf(game)].map((each) => ({ name: "", idea: "", seed: 1, ...each })),
    );
    yield {
      what: `${game.title}: checking and replaying the costliest level (${made.name})`,
      ours: ms(made.cost),
      baseline: `${ms(builtIn.cost)}, ${builtIn.name}`,
      result: times(made.cost / builtIn.cost),
      target: "10×",
      met: made.cost / builtIn.cost <= 10,
    };
  }
  yield* painting();
}

async function costOf(game: Game, level: Design, inputs: Inputs): Promise<number> {
  const text = JSON.stringify(level);
  const work = () => {
    const { design, fault = blockingFault(game, design!) } = readDesign(game, JSON.parse(text));
    if (fault) throw new Error(`${level.name} is no valid level: ${fault.field}, ${fault.text}`);
    replay(game, draftRound(design!), inputs);
  };
  const samples = [];
  for (let i = 0; i < 41; i++) samples.push(await timed(work));
  return percentile(samples, 0.5);
}

/** The first tool is dragged in circles over a level's remix, and lifted once a second. */
async function* painting(): AsyncGenerator<Row> {
  await using server = await startLocal({ assets: await buildAssets() });
  await using browser = await launchChromium();
  for (const { game } of CASES) {
    await using page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
    const easel = await new Easel(page, idOf(game)).open("?remix=level-4", server.url);
    const [x, y] = await easel.onScreen([50, 50]);
    const idle = await frameRate(page, PAINTING_MS);
    const counting = frameRate(page, PAINTING_MS);
    for (let step = 0, end = performance.now() + PAINTING_MS; performance.now() < end; step++) {
      const radius = 40 + step / 3;
      await page.mouse.move(x + radius * Math.cos(step / 9), y + radius * Math.sin(step / 9));
      if (step % 60 === 0) await page.mouse.down();
      if (step % 60 === 59) await page.mouse.up();
    }
    const painted = await counting;
    yield {
      what: `${game.title}: frames a second while painting`,
      ours: painted.toFixed(1),
      baseline: `${idle.toFixed(1)}, at rest`,
      result: times(painted / idle),
      target: "0.95×",
      met: painted / idle >= 0.95,
    };
  }
}

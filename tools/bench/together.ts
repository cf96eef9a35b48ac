// Live play: how soon a press is seen, how the pages run with 40 in view, and what a round costs.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { MAX_HANDS } from "../../game/firebreak/crew/rules.ts";
import { LEFT, RIGHT, toMs, toTicks } from "../../game/game.ts";
import { DONE } from "../../game/together/moves.ts";
import { roomPages } from "../../protocol/paths.ts";
import type { HeatPlan } from "../../protocol/rooms.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { launchChromium } from "../rig/chromium.ts";
import { crewMoves, playOnWires, Wire } from "../rig/live.ts";
import { type Server, startLocal } from "../rig/local.ts";
import { meteredKv } from "../rig/metered-kv.ts";
import { peakMegabytes, scratchFolder, startProcess } from "../rig/process.ts";
import { TestRoom } from "../rig/room.ts";
import type { Visitor } from "../rig/visitor.ts";
import { floorRate, frameRate, slowPage } from "./frames.ts";
import { ms, percentile, type Row, times, units, whole } from "./row.ts";

const ROUND = { mode: "level-1", seed: 7 } as const;
const ROOMS = 25;
const PRESSES = 40;
const PRESS_GAP_MS = 430;
const FRAMES_MS = 12_000;

interface Playing {
  room: TestRoom;
  heat: HeatPlan;
  wires: Wire[];
}

/** Opens a crew's heat, with a wire for each member but the first `others`. */
async function openRound(room: TestRoom, others = 0): Promise<Playing> {
  const heat = await room.addHeat({ game: "firebreak", ...ROUND, crew: true });
  return {
    room,
    heat,
    wires: await Promise.all(
      room.members.slice(others).map((member) => Wire.open(room, heat, member)),
    ),
  };
}

async function visit(
  page: Page,
  { server: { url }, cookie }: Visitor,
  path: string,
): Promise<void> {
  await page.context().addCookies([{ name: "player", value: cookie.split("=")[1], url }]);
  await page.goto(url + path);
}

/** One hand steps to and fro, and a page notes when it moves its marker. */
async function pressDelay(page: Page, wire: Wire, name: string): Promise<number> {
  wire.send([[Math.max(Math.ceil(wire.tick), 0), 0]]);
  await page.waitForSelector(`[data-rival][data-name="${name}"][data-x]`, { state: "attached" });
  await sleep(Math.max(-toMs(wire.tick), 0) + 1000);
  const seen = await page.evaluateHandle((name) => {
    const times: number[] = [];
    new MutationObserver((changes) => {
      for (const { target, oldValue } of changes) {
        if (oldValue && (target as HTMLElement).dataset.name === name) times.push(Date.now());
      }
    }).observe(document.body, {
      subtree: true,
      attributeFilter: ["data-x"],
      attributeOldValue: true,
    });
    return times;
  }, name);
  const presses: number[] = [];
  for (let i = 0; i < PRESSES; i++) {
    const tick = Math.floor(wire.tick);
    presses.push(Date.now());
    wire.send([[tick, i % 2 ? LEFT : RIGHT], [tick + 1, 0]]);
    await sleep(PRESS_GAP_MS + i % 7);
  }
  await sleep(1000);
  const moved = await seen.jsonValue();
  return percentile(presses.map((at, i) => (moved[i] ?? Infinity) - at), 0.95);
}

/** The page watches from the first server, and every other hand plays on the last. */
async function delayAmong(
  browser: Browser,
  servers: Server[],
  moves: ReturnType<typeof crewMoves>,
  rooms = 1,
) {
  const opened = await Promise.all(
    Array.from({ length: rooms }, () => TestRoom.open(servers.at(-1)!, MAX_HANDS)),
  );
  const [watcher, presser] = opened[0].members;
  await using page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  watcher.server = servers[0];
  await visit(page, watcher, roomPages.room(opened[0].code));
  const [stop, rounds, playing] = [new AbortController(), [] as Playing[], [] as Promise<void>[]];
  for (const room of opened.toReversed()) {
    const round = await openRound(room, room === opened[0] ? 2 : 0);
    rounds.unshift(round);
    playing.push(playOnWires(round.wires.map((wire, i) => [wire, moves[i]]), stop.signal));
  }
  const wire = await Wire.open(opened[0], rounds[0].heat, presser);
  await page.keyboard.press("ArrowUp", { delay: 50 });
  const p95 = await pressDelay(page, wire, presser.name);
  await page.keyboard.press("ArrowUp", { delay: 50 });
  if (rooms === 1) stop.abort();
  await Promise.all(playing);
  wire.send([[Math.ceil(wire.tick), DONE]]);
  let stored = 0;
  for (let tries = 0; rooms > 1 && stored < rooms * MAX_HANDS && tries < 30; tries++) {
    await sleep(1000);
    stored = (await Promise.all(opened.map((room) => room.view()))).reduce(
      (sum, { heats }) => sum + heats[0].finishers,
      0,
    );
  }
  await Promise.all([wire, ...rounds.flatMap(({ wires }) => wires)].map((wire) => wire.close()));
  return { p95, stored };
}

export async function* benchTogether(): AsyncGenerator<Row> {
  await using browser = await launchChromium();
  await using folder = await scratchFolder();
  const moves = crewMoves(ROUND, MAX_HANDS);
  // All 1,000 players come from one address, which no class does.
  const env = { KV_PATH: folder.path("db"), RATE_LIMIT: "off" };
  await using server = await startProcess(env);
  const { p95: one } = await delayAmong(browser, [server], moves);
  const what = "From a press to another's page, p95";
  yield { what, ours: ms(one), baseline: "", result: "", target: "100 ms", met: one <= 100 };
  {
    await using other = await startProcess(env);
    const { p95 } = await delayAmong(browser, [server, other], moves);
    yield {
      what: `${what}, across two processes`,
      ours: ms(p95),
      baseline: "",
      result: "",
      target: "600 ms",
      met: p95 <= 600,
    };
  }
  const { p95, stored } = await delayAmong(browser, [server], moves, ROOMS);
  const [peak, players] = [await peakMegabytes(server), ROOMS * MAX_HANDS];
  yield {
    what: `${what}, with ${ROOMS} rooms of 40`,
    ours: ms(p95),
    baseline: ms(one),
    result: times(p95 / one),
    target: "2×",
    met: p95 <= 2 * one,
  };
  yield {
    what: "Their results that are stored; peak memory",
    ours: `${whole(stored)} of ${whole(players)}; ${whole(peak)} MB`,
    baseline: "",
    result: "",
    target: "all; 400 MB",
    met: stored === players && peak < 400,
  };
}

export async function* benchCrewFrames(): AsyncGenerator<Row> {
  const { kv, meter } = await meteredKv();
  await using server = await startLocal({ kv, assets: await buildAssets() });
  await using browser = await launchChromium();
  const [floor, moves] = [await floorRate(browser), crewMoves(ROUND, MAX_HANDS)];
  const room = await TestRoom.open(server, MAX_HANDS);
  const before = { ...meter };
  const { wires } = await openRound(room, 1);
  const playing = playOnWires(wires.map((wire, i) => [wire, moves[i]]));
  for (
    const [what, who, path] of [
      ["a player's page", room.members[0], roomPages.room(room.code)],
      ["the projector", room.host, roomPages.screen(room.code)],
    ] as const
  ) {
    await using page = await slowPage(browser);
    await visit(page, who, path);
    await page.waitForSelector("[data-rival]", { state: "attached" });
    await sleep(Math.max(toMs(toTicks(3) - wires[0].tick), 2000));
    const ours = await frameRate(page, FRAMES_MS);
    yield {
      what: `Frames a second in a crew of 40, on ${what}`,
      ours: ours.toFixed(1),
      baseline: `${floor.toFixed(1)}, one moving number`,
      result: times(ours / floor),
      target: "0.95×",
      met: ours / floor >= 0.95,
    };
  }
  await playing;
  const rate = wires[0].received / toMs(wires[0].tick);
  yield {
    what: "Received by one of a crew of 40",
    ours: `${rate.toFixed(1)} KB a second`,
    baseline: "",
    result: "",
    target: "20 KB",
    met: rate <= 20,
  };
  while ((await room.view()).heats[0].finishers === 0) await sleep(1000);
  await Promise.all(wires.map((wire) => wire.close()));
  const spent = {
    readUnits: meter.readUnits - before.readUnits,
    writeUnits: meter.writeUnits - before.writeUnits,
  };
  yield {
    what: "The whole round, on one instance",
    ours: units(spent),
    baseline: "",
    result: "",
    target: "",
  };
}

// A full room behind one address, with the limits on, against a server in a process of its own.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { roomPages } from "../../protocol/paths.ts";
import { launchChromium } from "../rig/chromium.ts";
import { enterBy } from "../rig/driver.ts";
import { scratchFolder, startProcess } from "../rig/process.ts";
import { TestRoom } from "../rig/room.ts";
import { frameRate } from "./frames.ts";
import { ms, percentile, type Row, timed } from "./row.ts";

const CROWD = 200;
const CLASS = 40;
const FRAMES_MS = 8000;

export async function* benchRooms(): AsyncGenerator<Row> {
  await using folder = await scratchFolder();
  await using server = await startProcess({ KV_PATH: folder.path("db") });
  yield await allAtOnce(await TestRoom.open(server, CROWD));

  await using browser = await launchChromium();
  const projector = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const room = await TestRoom.open(server, CLASS);
  await enterBy(projector, room.hostUrl);
  await projector.goto(server.url + roomPages.screen(room.code));
  for (const game of ["lander", "firebreak"]) {
    const heat = await room.addHeat({ game });
    if (game === "lander") yield await reachingTheProjector(room, projector);
    else await room.playAll(heat);
    await room.endHeat(heat);
    yield await replaying(projector, heat.label);
  }
}

/** Each member has their stream open, as their page would. */
async function allAtOnce(room: TestRoom): Promise<Row> {
  const { members, code, host: { server } } = room;
  const leave = new AbortController();
  for (const { cookie } of members) {
    const init = { headers: { cookie }, signal: leave.signal };
    const { body } = await fetch(server.url + `/api/rooms/${code}/events`, init);
    body!.pipeTo(new WritableStream()).catch(() => {});
  }
  const heat = await room.addHeat();
  const runs = await Promise.all(members.map((member) => room.play(member, heat)));
  await sleep(Math.max(...runs.map(({ ms }) => ms)));
  let refused = 0;
  const tookMs = await timed(() =>
    Promise.all(members.map(async (member, i) => {
      await sleep(i * 1000 / CROWD);
      if ((await member.send("/api/scores", runs[i])).status !== 201) refused++;
    }))
  );
  leave.abort();
  return {
    what: `${CROWD} members submit within 1 s`,
    ours: `saved in ${ms(tookMs)}`,
    baseline: "",
    result: `${refused} refused`,
    target: "none refused",
    met: refused === 0,
  };
}

/** From sending a run to its score being in the projector's page. */
async function reachingTheProjector(room: TestRoom, projector: Page): Promise<Row> {
  const { heats: [heat], standings } = await room.view();
  const runs = await Promise.all(room.members.map((member) => room.play(member, heat)));
  await sleep(Math.max(...runs.map(({ ms }) => ms)));
  const delays = await Promise.all(room.members.map(async (member, i) => {
    await sleep(i * 230);
    const { member: id } = standings.find(({ name }) => name === member.name)!;
    return await timed(async () => {
      await member.send("/api/scores", runs[i]);
      await projector.waitForFunction(
        (id) => document.querySelector(`[data-member="${id}"] .number`)?.textContent,
        id,
      );
    });
  }));
  const p95 = percentile(delays, 0.95);
  return {
    what: "A run reaches the projector, p95",
    ours: ms(p95),
    baseline: "",
    result: "",
    target: "2 s",
    met: p95 <= 2000,
  };
}

async function replaying(projector: Page, label: string): Promise<Row> {
  await projector.waitForSelector(`.runners > :nth-child(${CLASS})`, { state: "attached" });
  await sleep(1000);
  const rate = await frameRate(projector, FRAMES_MS);
  return {
    what: `The projector replays ${CLASS} runs of ${label.split(":")[0]}`,
    ours: `${rate.toFixed(1)} frames a second`,
    baseline: "",
    result: "",
    target: "60",
    met: rate >= 59,
  };
}

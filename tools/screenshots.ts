// Makes the pictures in docs/images/ from rounds that bots play in a real browser, and the icons.

import { join } from "node:path";
import { fire } from "../game/fire/mod.ts";
import { firebreak } from "../game/firebreak/mod.ts";
import { type Game, UP } from "../game/game.ts";
import { lander } from "../game/lander/mod.ts";
import { levelMode, sharedMode } from "../game/modes.ts";
import type { Inputs } from "../game/replay.ts";
import { SKILLS } from "../game/skill.ts";
import { roomPages } from "../protocol/paths.ts";
import { SHIPPED } from "../server/levels/catalogue.ts";
import { ROOT } from "../server/standalone/app.ts";
import { buildAssets } from "../server/standalone/bundle.ts";
import { makeIcons } from "./icons.ts";
import { launchChromium } from "./rig/chromium.ts";
import { DESKTOP, enterBy, PHONE, pressInputs, reachPhase, stopFrames } from "./rig/driver.ts";
import { Easel } from "./rig/easel.ts";
import { openLab, runCode } from "./rig/lab.ts";
import { asHands, crewMoves, playByRequests } from "./rig/live.ts";
import { startLocal } from "./rig/local.ts";
import { lessonSolution, TestRoom } from "./rig/room.ts";
import { scoringRun } from "./rig/visitor.ts";

interface Shot {
  game: Game;
  level: number;
  /** The tick to take it on. */
  moment(inputs: Inputs): number;
}

const SHOTS: Shot[] = [
  {
    game: fire,
    level: 3,
    moment: () => fire.start("level-3", fire.levels[2].seed).strikes[6].tick + 3,
  },
  { game: firebreak, level: 5, moment: () => 1640 },
  {
    game: lander,
    level: 12,
    moment: (inputs) => inputs.find(([tick, held]) => tick > 1050 && held & UP)![0] + 2,
  },
];

await using server = await startLocal({ assets: await buildAssets() });
await using browser = await launchChromium();
for (const { game, level, moment } of SHOTS) {
  const mode = levelMode(level - 1);
  const { inputs } = scoringRun(game.id, { mode, seed: game.levels[level - 1].seed }, SKILLS.weak);
  for (const [suffix, device] of [["", DESKTOP], ["-phone", PHONE]] as const) {
    await using page = await browser.newPage(device);
    await stopFrames(page);
    await page.goto(`${server.url}/${game.id}?mode=${mode}`);
    await reachPhase(page, "ready");
    await page.keyboard.press("Enter");
    await pressInputs(page, inputs, moment(inputs));
    await page.screenshot({ path: join(ROOT, "docs", "images", `${game.id}${suffix}.png`) });
  }
}

await using home = await browser.newPage({ viewport: { width: 1366, height: 820 } });
await home.goto(server.url, { waitUntil: "networkidle" });
await home.screenshot({ path: join(ROOT, "docs", "images", "home.png") });

await using editor = await browser.newPage(DESKTOP);
const [{ id }] = SHIPPED.values().filter(({ game }) => game === "firebreak");
const easel = await new Easel(editor, "firebreak").open(`?remix=${sharedMode(id)}`, server.url);
await easel.scrubTo(16);
await editor.screenshot({ path: join(ROOT, "docs", "images", "editor.png") });

await using lab = await browser.newPage({
  ...DESKTOP,
  baseURL: server.url,
  reducedMotion: "reduce",
});
await openLab(lab, "lander?mode=level-4");
await runCode(lab, lessonSolution("lander", 6));
await lab.getByLabel("Position").fill("600");
await lab.screenshot({ path: join(ROOT, "docs", "images", "lab.png") });

await using projector = await browser.newPage(DESKTOP);
const room = await TestRoom.open(server, 40);
// A projector on a network has no warning that only this computer can join.
server.site.networkOrigin = "http://192.168.1.20:8000";
await room.playAll(await room.addHeat({ game: "firebreak", mode: "level-5" }));
await enterBy(projector, room.hostUrl);
await projector.goto(server.url + roomPages.screen(room.code));
await projector.screenshot({ path: join(ROOT, "docs", "images", "projector.png") });

const crewed = await TestRoom.open(server, 30);
// The link has the address that is only for show.
await enterBy(projector, crewed.hostUrl.replace(server.site.networkOrigin, server.url));
const round = { mode: "level-2", seed: 4 } as const;
const moves = crewMoves(round, 30);
const heat = await crewed.addHeat({ game: "firebreak", ...round, crew: true });
await playByRequests(
  crewed,
  heat,
  (await asHands(crewed)).map((member, i) => [member, moves[i].filter(([tick]) => tick < 1900)]),
);
await projector.goto(server.url + roomPages.screen(crewed.code));
await projector.waitForSelector("[data-rival][data-side=left]");
await projector.screenshot({ path: join(ROOT, "docs", "images", "crew.png") });
await projector.close();

await makeIcons(browser, server.url);

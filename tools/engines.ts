// Checks that other JavaScript engines agree with V8, and plays each game through in Firefox.

import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import puppeteer, { type Browser } from "puppeteer-core";
import { botPlay } from "../game/bots.ts";
import { modesOf } from "../game/course.ts";
import type { Game } from "../game/game.ts";
import { integer, MAX_SEED } from "../game/random.ts";
import { type GameId, GAMES } from "../game/registry.ts";
import { SKILLS } from "../game/skill.ts";
import { orExit } from "../server/http/listen.ts";
import { buildAssets, BUNDLING } from "../server/standalone/bundle.ts";
import { finalStates, type Sample } from "./final-state.ts";
import { onPath } from "./rig/chromium.ts";
import { DESKTOP } from "./rig/driver.ts";
import { startLocal } from "./rig/local.ts";
import { scratchFolder } from "./rig/process.ts";
import { type AnyPage, followCoach, walkAbout } from "./rig/screen-players.ts";

const RUNS = 1000;

const PLAYERS: Record<GameId, (page: AnyPage) => Promise<void>> = {
  fire: walkAbout,
  firebreak: walkAbout,
  lander: followCoach,
};

function samplesOf(game: Game): Sample[] {
  const random = { seed: 1 };
  const modes = modesOf(game);
  return Array.from({ length: RUNS }, (_, i) => {
    const settings = Object.fromEntries(
      game.dials.map((
        { id, min, max, step },
      ) => [id, min + step * integer(random, 0, Math.round((max - min) / step))]),
    );
    const round = { mode: modes[i % modes.length], seed: integer(random, 0, MAX_SEED), settings };
    return [game.id, round, botPlay(game, round, Object.values(SKILLS)[i % 3], i).inputs];
  });
}

async function compareEngines(firefox: Browser, jsc: string): Promise<void> {
  const samples = GAMES.flatMap(samplesOf);
  const { outputFiles: [bundle] } = await esbuild
    .build({
      ...BUNDLING,
      entryPoints: ["tools/final-state.ts"],
      format: "iife",
      globalName: "core",
    });
  const script = `(() => { ${bundle.text}; return core.finalStates(${
    JSON.stringify(samples)
  }); })()`;

  await using folder = await scratchFolder();
  await Deno.writeTextFile(folder.path("runs.js"), `print(JSON.stringify(${script}))`);
  const { stdout } = await new Deno.Command(jsc, { args: [folder.path("runs.js")] }).output();
  const results = {
    JavaScriptCore: JSON.parse(new TextDecoder().decode(stdout)),
    SpiderMonkey: await (await firefox.newPage()).evaluate(script),
  };
  const expected = finalStates(samples);
  for (const [engine, hashes] of Object.entries(results)) {
    assert.deepEqual(hashes, expected, `${engine} disagrees with V8.`);
    console.log(`${engine}: all ${samples.length} runs end in the same state as in V8.`);
  }
}

/** Leaves a picture of each result in `folder`, if one is given. */
async function playIn(firefox: Browser, folder?: string): Promise<void> {
  await using server = await startLocal({ assets: await buildAssets() });
  for (const [game, play] of Object.entries(PLAYERS)) {
    const page = await (await firefox.createBrowserContext()).newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport(DESKTOP.viewport);
    await page.goto(`${server.url}/${game}?mode=level-1`);
    await page.waitForSelector("[data-phase=ready]");
    await page.keyboard.press("Enter");
    await play(page as AnyPage);
    await page.type("#name", "Firefox");
    await page.keyboard.press("Enter");
    await page.waitForSelector("[data-outbox=saved]");
    assert.deepEqual(errors, []);
    if (folder) await page.screenshot({ path: `${folder}/${game}.png` });
    await page.close();
    console.log(`Firefox: played ${game}, and the server accepted the score.`);
  }
}

await orExit(async () => {
  const [executablePath, jsc] = [onPath("firefox-esr", "firefox"), onPath("jsc")];
  if (!executablePath || !jsc) {
    throw new Error(
      "Needs Firefox and jsc. On Debian: apt install firefox-esr libjavascriptcoregtk-4.0-bin",
    );
  }
  await using firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  await compareEngines(firefox, jsc);
  await playIn(firefox, Deno.args[0]);
});

// Checks that other JavaScript engines agree with V8, plays each game and runs a pilot in Firefox
// and in WebKit, and checks WebKit's layout of every page.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import * as esbuild from "esbuild";
import puppeteer, { type Browser } from "puppeteer-core";
import { botPlay } from "../game/bots.ts";
import { modesOf } from "../game/course.ts";
import type { Game } from "../game/game.ts";
import { integer, MAX_SEED } from "../game/random.ts";
import { type GameId, GAMES } from "../game/registry.ts";
import { SKILLS } from "../game/skill.ts";
import { orExit } from "../server/http/process/listen.ts";
import { buildAssets, BUNDLING } from "../server/standalone/bundle.ts";
import { finalStates, type Sample } from "./final-state.ts";
import { onPath } from "./rig/chromium.ts";
import { DESKTOP } from "./rig/driver.ts";
import { furnishedPlayer } from "./rig/every-page.ts";
import { layoutFaults, overlaps } from "./rig/layout.ts";
import { startLocal } from "./rig/local.ts";
import { scratchFolder } from "./rig/process.ts";
import { type AnyPage, followCoach, walkAbout } from "./rig/screen-players.ts";
import { launchWebKit, type WebKit } from "./rig/webkit.ts";

const RUNS = 1000;
/** WebKit's test window can be made no narrower than the second. */
const WINDOWS = [[1280, 720], [500, 844]];

const PLAYERS: Record<GameId, (page: AnyPage) => Promise<void>> = {
  fire: walkAbout,
  firebreak: walkAbout,
  lander: followCoach,
};

/** It passes Lander's first lesson only if it has no way to the network. */
const SEALED_PILOT = `export default () => typeof fetch === "undefined" ? 1 : 0;`;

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

/** An engine can lay something out and still not paint it, so this goes by the pixels. */
async function assertPlayerIsDrawn(page: AnyPage, picture: () => Promise<string>): Promise<void> {
  const toggle = () =>
    page.evaluate(() => {
      const { style } = document.querySelector<SVGElement>("[data-ship], [data-hero]")!;
      style.display = style.display ? "" : "none";
    });
  await sleep(1000);
  const shown = await picture();
  await toggle();
  assert.ok(await picture() !== shown, "The player is not drawn.");
  await toggle();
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
    await assertPlayerIsDrawn(page as AnyPage, () => page.screenshot({ encoding: "base64" }));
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

async function playInWebKit(webkit: WebKit, folder?: string): Promise<void> {
  await using server = await startLocal({ assets: await buildAssets() });
  const { driver } = webkit;
  const find = (css: string) =>
    driver.findElement({ css }).catch(() => assert.fail(`WebKit never showed ${css}.`));
  const pressEnter = () => webkit.keyboard.down("Enter").then(() => webkit.keyboard.up("Enter"));
  await webkit.resize(1280, 720);
  for (const [game, play] of Object.entries(PLAYERS)) {
    await driver.get(`${server.url}/${game}?mode=level-1`);
    await find("[data-phase=ready]");
    await assertPlayerIsDrawn(webkit, () => driver.takeScreenshot());
    assert.deepEqual(await layoutFaults(webkit), []);
    await pressEnter();
    await play(webkit);
    if (game === GAMES[0].id) await (await find("#name")).sendKeys("WebKit").then(pressEnter);
    await find("[data-outbox=saved]");
    assert.deepEqual(await layoutFaults(webkit), []);
    if (folder) await webkit.screenshot(`${folder}/webkit-${game}.png`);
    console.log(`WebKit: played ${game}, and the server accepted the score.`);
  }
}

/** `open` loads an address in the engine's page. */
async function runPilotIn(
  engine: string,
  page: { evaluate(script: string): Promise<unknown>; open(url: string): Promise<unknown> },
): Promise<void> {
  await using server = await startLocal({ assets: await buildAssets() });
  await page.open(`${server.url}/lab/lander`);
  const verdict = await page.evaluate(`(${openAndRun})(${JSON.stringify(SEALED_PILOT)})`);
  assert.equal(verdict, "passed", `${engine} did not pass the lesson.`);
  console.log(`${engine}: a pilot with no network passed a lesson in the lab.`);
}

/** This runs in the page. */
async function openAndRun(source: string): Promise<string | null | undefined> {
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const press = async (name: string) => {
    await pause(1000);
    [...document.querySelectorAll("button")].find((each) => each.innerText.startsWith(name))!
      .click();
  };
  await press("Versions");
  await pause(200);
  const [input, chosen] = [document.querySelector("input[type=file]")!, new DataTransfer()];
  chosen.items.add(new File([source], "pilot.js"));
  Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change"));
  await press("Run");
  await pause(3000);
  return document.querySelector("[data-verdict]")?.getAttribute("data-verdict");
}

async function checkPagesInWebKit(webkit: WebKit, folder?: string): Promise<void> {
  await using server = await startLocal({ assets: await buildAssets() });
  const { cookies, paths } = await furnishedPlayer(server);
  await webkit.driver.get(`${server.url}/healthz`);
  for (const { name, value } of cookies) await webkit.driver.manage().addCookie({ name, value });
  const faults = [];
  for (const [width, height] of WINDOWS) {
    await webkit.resize(width, height);
    for (const [i, path] of paths.entries()) {
      await webkit.driver.get(server.url + path);
      await sleep(500);
      faults.push(...(await overlaps(webkit)).map((fault) => `${path} at ${width}: ${fault}`));
      if (folder) await webkit.screenshot(`${folder}/webkit-${width}-${i}.png`);
    }
  }
  assert.deepEqual(faults, []);
  console.log(`WebKit: nothing overlaps or overflows on ${paths.length} pages, at two sizes.`);
}

await orExit(async () => {
  const [executablePath, jsc] = [onPath("firefox-esr", "firefox"), onPath("jsc")];
  if (!executablePath || !jsc || !onPath("WebKitWebDriver") || !onPath("Xvfb")) {
    throw new Error(
      "Needs Firefox, jsc and WebKit. On Debian: " +
        "apt install firefox-esr libjavascriptcoregtk-4.0-bin webkit2gtk-driver xvfb",
    );
  }
  const [folder] = Deno.args;
  await using webkit = await launchWebKit();
  await checkPagesInWebKit(webkit, folder);
  await playInWebKit(webkit, folder);
  await runPilotIn("WebKit", {
    open: (url) => webkit.driver.get(url),
    evaluate: (script) => webkit.driver.executeScript(`return ${script}`),
  });
  await using firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  await compareEngines(firefox, jsc);
  await playIn(firefox, folder);
  const tab = await firefox.newPage();
  await runPilotIn("Firefox", {
    open: (url) => tab.goto(url),
    evaluate: (script) => tab.evaluate(script),
  });
});

// Browser tests run against BASE_URL if it is set, and otherwise against a server of their own.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../tools/rig/chromium.ts";
import {
  DESKTOP,
  reachPhase,
  runToResult,
  sendInputs,
  stopFrames,
} from "../../tools/rig/driver.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { playUnlikeBefore, scoringRun } from "../../tools/rig/visitor.ts";
import { testAssets } from "./assets.js";
import { until } from "./until.js";

export let server;
let browser;

Deno.test.beforeAll(async () => {
  const url = Deno.env.get("BASE_URL")?.replace(/\/$/, "");
  if (url) playUnlikeBefore();
  server = url ? { url, pass: sleep } : await startLocal({ assets: await testAssets() });
  browser = await launchChromium();
});

Deno.test.afterAll(async () => {
  await browser?.close();
  await server?.[Symbol.asyncDispose]?.();
});

/** Takes away what some of the browsers in docs/playing.md lack, since the build cannot supply it. */
function likeAnOldBrowser() {
  const lacking = [
    [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf union"],
    [Map, "groupBy"],
    [Object, "groupBy"],
    [Array, "fromAsync"],
    [Promise, "try withResolvers"],
    [RegExp, "escape"],
    [URL, "canParse parse"],
    [AbortSignal, "any"],
  ];
  for (const [holder, names] of lacking) for (const name of names.split(" ")) delete holder[name];
}

/**
 * Runs `test` with the page of a new player. Its frames move only by `runFrames`, unless `hertz` is
 * 0. A script error, a breach of the content security policy or a request to another site fails it.
 */
export async function inNewBrowser(test, { hertz = 60, ownOrigin, refusals, ...options } = {}) {
  await using context = await browser.newContext({
    ...DESKTOP,
    baseURL: server.url,
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(15_000);
  await context.addInitScript(likeAnOldBrowser);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    const isExpected = [/Failed to load resource/, refusals].some((words) =>
      words?.test(message.text())
    );
    if (message.type() === "error" && !isExpected) faults.push(message.text());
  });
  context.on(
    "request",
    (request) =>
      [server.url, "blob:"].some((start) => request.url().startsWith(start)) ||
      ownOrigin?.test(request.url()) ||
      faults.push(request.url()),
  );
  const page = await context.newPage();
  if (hertz) await stopFrames(page, hertz);
  await test(page, context);
  assert.deepEqual(faults, []);
}

export function browserTest(name, test, { ownServerOnly, ...options } = {}) {
  const ignore = ownServerOnly && Deno.env.has("BASE_URL");
  Deno.test(
    { name, ignore, sanitizeOps: false, sanitizeResources: false },
    () => inNewBrowser(test, options),
  );
}

export const become = (context, { cookie }) =>
  context.addCookies([{ name: "player", value: cookie.split("=")[1], url: server.url }]);

export async function open(page, path) {
  await page.goto(path);
  await reachPhase(page, "ready");
}

/**
 * Waits for something on the page that a press has led to, and then for that page's scripts. Its
 * text is there before they have run, and only `goto` and `reload` wait for them by themselves.
 */
export async function arriveAt(locator) {
  await locator.waitFor();
  await locator.page().waitForLoadState();
}

export async function start(page, path) {
  if (path) await open(page, path);
  await page.keyboard.press("Enter");
  await reachPhase(page, "playing");
}

export async function startWithPads(page, path) {
  await open(page, path);
  const choice = page.getByRole("button", { name: "Arrow pads" });
  if (await choice.getAttribute("aria-pressed") === "false") await choice.tap();
  await start(page);
}

/** Waits for the browser's own next frame, which delivers touches and tells a stage its size. */
export const realFrame = (page) =>
  page.evaluate(() =>
    new Promise((resolve) =>
      new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body)
    )
  );

export const phaseOf = (page) => page.getAttribute("[data-game]", "data-phase");
export const stat = async (page, name) => Number(await page.textContent(`[data-stat=${name}]`));
export const placeOf = (page, what) =>
  page.$eval(`[data-${what}]`, ({ dataset }) => [Number(dataset.x), Number(dataset.y)]);
export const flames = (page) =>
  page.$$eval("[data-flame]", (all) => all.map(({ dataset }) => dataset.flame));

/** Plays the round that has just started, as a bot would. `level` is its number. */
export async function playThrough(page, game, level) {
  const mode = `level-${level}`;
  const run = scoringRun(game.id, { mode, seed: game.levels[level - 1].seed });
  await server.pass(run.ms);
  await sendInputs(page, run.inputs, run.ticks);
  await runToResult(page);
  return run;
}

export async function submitAs(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

/** Enter is held off for a moment after a name, so that a second press does not skip the rank. */
export const playAgain = (page) => page.keyboard.press("r");

export const outboxIs = (page, state) =>
  page.waitForSelector(`[data-outbox=${state}]`, { timeout: 30_000 });
export const myData = async (page) => (await page.request.get("/api/me")).json();

/** It fails, where `serviceWorker.ready` would wait for ever. */
export const installed = (page) =>
  until(
    "the offline copy is kept",
    () => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration())?.active),
  );

// Whole rounds, from the home page to the leaderboard.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { lander } from "../../game/lander/mod.ts";
import { reachPhase, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { followCoach, walkAbout } from "../../tools/rig/screen-players.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import {
  browserTest,
  myData,
  open,
  outboxIs,
  playAgain,
  playThrough,
  server,
  start,
  stat,
} from "../support/browser.js";
import { assertAbove } from "../support/bounds.js";

async function assertOnBoard(page, name, values) {
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await page.getByRole("link", { name: "Around me" }).click();
  const row = await page.textContent("tr[aria-current]");
  for (const text of [name, ...values]) assert.ok(row.includes(text), `${text} in ${row}`);
}

browserTest(
  "a whole Fire round on the real clock, with a pause in it, reaches the leaderboard",
  async (page) => {
    await page.goto("/");
    await page.getByRole("link", { name: "Classic", exact: true }).first().click();
    await reachPhase(page, "ready");
    await start(page);
    await page.keyboard.press("p");
    await reachPhase(page, "paused");
    const timeLeft = await stat(page, "time");
    await sleep(500);
    assert.equal(await stat(page, "time"), timeLeft);
    await page.keyboard.press("Space");
    await walkAbout(page);

    const score = {
      noFireSeconds: await stat(page, "no-fire"),
      burntCount: await stat(page, "burnt"),
    };
    await page.keyboard.type("nWilma Jakdis");
    await page.keyboard.press("Enter");
    await outboxIs(page, "saved");
    assert.match(
      await page.textContent("[data-outbox]"),
      /Personal best in burnt count! Rank \d+ of \d+/,
    );
    const { runs: [run] } = await myData(page);
    assert.deepEqual(run.score, score);
    assertAbove(run.inputs.length, 10, "changes of buttons");
    await assertOnBoard(page, "Wilma Jakdis", [score.noFireSeconds.toFixed(2)]);
  },
  { hertz: 0 },
);

browserTest(
  "a crash, one key, and a landing by the coach's words that reaches the board",
  async (page) => {
    const wait = async (ms) => {
      await server.pass(ms);
      await runFrames(page, ms);
    };
    await open(page, "/lander?mode=level-1");
    await page.keyboard.press("Space");
    await runToResult(page);
    assert.match(await page.textContent(".panel"), /Crashed off the pad/);
    assert.equal(await page.getByLabel("Name").count(), 0, "A crash asks for no name.");

    await start(page);
    // A server that outlives this test would take the very same flight for a copy.
    await wait(Deno.env.has("BASE_URL") ? Math.random() * 1000 : 0);
    await followCoach(page, wait);
    const speed = await stat(page, "speed");
    assert.ok(speed <= await stat(page, "max-speed"));
    await page.keyboard.type("nNeil");
    await page.keyboard.press("Enter");
    await outboxIs(page, "saved");
    assert.equal((await myData(page)).runs.length, 1);
    await assertOnBoard(page, "Neil", [speed.toFixed(3)]);
  },
);

browserTest("a friend's link to a first level coaches until it has been finished", async (page) => {
  const { runId } = (await new Visitor(server).score("lander", "level-1")).json;
  await start(page, `/lander?ghost=${runId}`);
  assert.match(await page.textContent(".captions"), /dotted line/);
  await playThrough(page, lander, 1);
  await outboxIs(page, "unlisted");
  await playAgain(page);
  await page.locator("[data-lead]").waitFor();
});

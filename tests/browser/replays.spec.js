// The reasons to come back: replays, ghosts, sharing, custom rounds and live boards.

import assert from "node:assert/strict";
import { fire } from "../../game/fire/mod.ts";
import { RIGHT, toMs } from "../../game/game.ts";
import { lander } from "../../game/lander/mod.ts";
import { SKILLS } from "../../game/skill.ts";
import { pressInputs, reachPhase, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { longestRun, Visitor } from "../../tools/rig/visitor.ts";
import {
  become,
  browserTest,
  myData,
  open,
  outboxIs,
  placeOf,
  playThrough,
  server,
  start,
  stat,
  submitAs,
} from "../support/browser.js";
import { until } from "../support/until.js";

const addressMatches = (page, pattern) =>
  page.waitForFunction((pattern) => pattern.test(location.href), pattern, { polling: 50 });

browserTest(
  "a board's entry opens its replay, which plays, pauses, speeds up and scrubs to one score",
  async (page) => {
    const { runId, score } = (await new Visitor(server).score("fire", "level-7")).json;
    await page.goto("/leaderboard/fire?mode=level-7");
    await page.click(`[href="/replay/${runId}"]`);
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await runFrames(page, 2040);
    await page.getByLabel("Speed").selectOption("4");
    await runFrames(page, 1000);
    await page.getByRole("button", { name: "Pause" }).click();
    await runFrames(page, 1000);
    assert.equal(await stat(page, "time"), 24);
    for (const ticks of [[1800], [0, 1800], [900, 30, 1799, 1200, 1800]]) {
      for (const tick of ticks) await page.getByLabel("Position").fill(String(tick));
      assert.deepEqual({
        noFireSeconds: await stat(page, "no-fire"),
        burntCount: await stat(page, "burnt"),
      }, score);
    }
  },
);

for (const game of [fire, lander]) {
  browserTest(
    `${game.id}: a ghost shows who is ahead, and changes nothing in my own round`,
    async (page) => {
      const { runId } =
        (await new Visitor(server, "Casper").score(game.id, "level-2", SKILLS.middling)).json;
      await open(page, `/${game.id}?ghost=${runId}`);
      await page.getByText("Racing Casper").waitFor();
      await start(page);
      // Idle in Fire, and climbing away in Lander.
      if (game === lander) await page.keyboard.down("ArrowUp");
      await runFrames(page, 20_000);
      assert.ok(await page.locator("[data-ghost]").count() > 0);
      assert.equal(await page.getAttribute("[data-lead]", "data-lead"), "behind");
      await page.keyboard.up("ArrowUp");

      await page.keyboard.press("r");
      const { score } = await playThrough(page, game, 2);
      await page.getByText(/You (beat|lost to|tied with) Casper/).waitFor();
      await submitAs(page, "Ada");
      await outboxIs(page, "saved");
      assert.deepEqual((await myData(page)).runs[0].score, score);
    },
  );
}

browserTest("among several ghosts, a line for each says where I stand", async (page) => {
  await start(page, "/fire?mode=level-2&ghost=bronze&ghost=silver&ghost=gold");
  await runFrames(page, 25_000);
  const lines = await page.locator("[data-lead]").allTextContents();
  assert.deepEqual(lines.map((line) => line.replace(/^[\d.]+ s /, "")), [
    "behind the bronze bot",
    "behind the silver bot",
    "behind the gold bot",
  ]);
  for (const [width, height] of [[360, 640], [640, 360]]) {
    await page.setViewportSize({ width, height });
    const strip = await page.locator(".captions").boundingBox();
    for (const line of await page.locator("[data-lead]").all()) {
      assert.ok((await line.boundingBox()).height <= strip.height, `${width} wide`);
    }
  }
});

browserTest(
  "Share uses the share sheet, else the clipboard, with a link that races that run",
  async (page) => {
    await start(page, "/lander?mode=level-1");
    const { score } = await playThrough(page, lander, 1);
    await submitAs(page, "Ada");
    await outboxIs(page, "saved");
    const link = `${server.url}/lander?ghost=${(await myData(page)).runs[0].runId}`;
    const shareWith = async (setUp) => {
      await page.evaluate(setUp);
      await page.getByRole("button", { name: "Share" }).click();
      const shared = () => page.evaluate(() => read());
      await until("the link is shared", async () => (await shared()).includes(link));
      const text = await shared();
      assert.ok(text.includes(score.flightSeconds.toFixed(2)) && text.endsWith(link), text);
    };
    await shareWith(() =>
      void (navigator.share = ({ text, url }) => globalThis.read = () => `${text} ${url}`)
    );
    await shareWith(() => {
      navigator.share = undefined;
      globalThis.read = navigator.clipboard.readText.bind(navigator.clipboard);
    });
    await page.getByText("Copied").waitFor();
    // As over plain http.
    await shareWith(async () => {
      await navigator.clipboard.writeText("");
      Object.defineProperty(navigator, "clipboard", { value: undefined });
    });
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest(
  "Send it back names the score that was beaten, and links to the answer",
  async (page) => {
    const ada = new Visitor(server);
    const { ticket } = (await ada.send("/api/tickets", { game: "lander", mode: "level-1" })).json;
    await server.pass(toMs(lander.maxTicks));
    const { runId, score } =
      (await ada.send("/api/scores", { ticket, name: "Ada", inputs: longestRun(1) })).json;
    await start(page, `/lander?ghost=${runId}`);
    await playThrough(page, lander, 1);
    await page.evaluate(() => void (navigator.share = (shared) => globalThis.shared = shared));
    await page.getByRole("button", { name: "Send it back" }).click();
    const { text, url } = await page.evaluate(() => shared);
    assert.equal(
      text.split("\n")[0].replace(/\s/g, " "),
      `I beat your ${score.flightSeconds.toFixed(2)} s. Your turn!`,
    );
    assert.equal(url, `${server.url}/lander?ghost=${(await myData(page)).runs[0].runId}`);
  },
  { ownServerOnly: true },
);

browserTest(
  "custom settings and the seed live in the URL, which deals the same round again",
  async (page) => {
    await open(page, "/lander?mode=custom&gravity=99");
    await page.getByText("Gravity “99” is not in 0.5 to 10").waitFor();
    await page.getByLabel("Wind").fill("-1.2");
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.getByText("Using 10").count(), 0);
    await addressMatches(page, /mode=custom&seed=\d+&gravity=10&drag=1&wind=-1.1&/);
    const fall = async () => {
      await start(page);
      await runToResult(page);
      return [await placeOf(page, "ship"), await stat(page, "speed")];
    };
    const first = await fall();
    await open(page, page.url());
    assert.deepEqual(await fall(), first);

    await open(page, "/fire?mode=custom");
    const before = await page.getAttribute("#bricks", "d");
    await page.getByLabel("Terrain").selectOption("maze");
    await addressMatches(page, /storm=on&terrain=maze$/);
    assert.notEqual(await page.getAttribute("#bricks", "d"), before);
    await page.getByLabel("Terrain").focus();
    await start(page);
    await open(page, page.url());
    await page.getByRole("button", { name: "New seed" }).click();
    await start(page);
  },
);

browserTest("an open board shows a new score within 5 s, without a reload", async (page) => {
  const visitor = new Visitor(server, "Newcomer");
  const submission = await visitor.play("lander", "level-8");
  await page.goto("/leaderboard/lander?mode=level-8&limit=100");
  const { runId } = (await visitor.send("/api/scores", submission)).json;
  await page.waitForSelector(`[href="/replay/${runId}"]`, { timeout: 5000 });
}, { hertz: 0 });

browserTest("the daily counts down, and its board leads to past days", async (page) => {
  await open(page, "/fire?mode=daily");
  const shown = await page.getByRole("timer").textContent();
  await page.getByRole("timer").filter({ hasNotText: shown }).waitFor();
  await page.getByRole("link", { name: "Scores" }).click();
  await page.getByText("Other boards").click();
  await page.getByRole("link", { name: /^\d{4}-/ }).click();
  await page.getByText("This day is over").waitFor();
});

browserTest(
  "without JavaScript, a player reads boards, renames, downloads and erases",
  async (page, context) => {
    const ada = new Visitor(server);
    await ada.score("lander", "level-3");
    await become(context, ada);
    await page.goto("/me");
    await submitAs(page, "\u200b");
    await page.getByText("That name is invisible").waitFor();
    await submitAs(page, "Grace");
    await page.getByText("Your name is changed").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download it all").click(),
    ]);
    assert.equal(JSON.parse(await Deno.readTextFile(await download.path())).runs[0].name, "Grace");

    await page.goto("/leaderboard/lander?mode=level-3&around=me");
    assert.match(await page.textContent("tr[aria-current]"), /Grace/);
    await page.goto("/me");
    await page.getByLabel("Remove my name").check();
    await page.getByRole("button", { name: "Erase" }).click();
    await page.getByText("Your data is erased").waitFor();
    assert.deepEqual((await ada.request("/api/me")).json.runs, []);
  },
  { javaScriptEnabled: false },
);

browserTest("a medal leads on to the next level", async (page) => {
  await page.goto("/levels/lander");
  await page.getByRole("link", { name: "First Light" }).click();
  await reachPhase(page, "ready");
  await start(page);
  await playThrough(page, lander, 1);
  assert.equal(await page.locator(".chart").count(), 2);
  await page.getByRole("link", { name: "Next level" }).click();
  await page.getByRole("heading", { name: "Postage Stamp", exact: true }).waitFor();
});

for (const game of ["fire", "firebreak"]) {
  browserTest(`${game}: playing again keeps nothing of earlier rounds`, async (page, context) => {
    const cdp = await context.newCDPSession(page);
    await open(page, `/${game}?mode=level-1&seed=9`);
    const counts = [];
    for (let round = 0; round < 5; round++) {
      await page.keyboard.press("r");
      await pressInputs(page, [[0, RIGHT], [40, 0]], 1800);
      await runToResult(page);
      for (let i = 0; i < 3; i++) {
        await cdp.send("HeapProfiler.collectGarbage");
      }
      counts.push((await cdp.send("Memory.getDOMCounters")).nodes);
    }
    // A leak grows with every round. On a busy machine the count can also rise once, by a few nodes.
    const rises = counts.slice(2).filter((count, i) => count > counts[i + 1]);
    assert.ok(rises.length <= 1 && counts[4] - counts[1] <= 10, `${counts}`);
  }, { hertz: 10 });
}

browserTest(
  "a custom round's address and Copy link keep up with 300 slider steps",
  async (page) => {
    await open(page, "/lander?mode=custom");
    await page.getByLabel("Fuel").evaluate((slider) => {
      for (let step = 0; step <= 300; step++) {
        slider.value = step === 300 ? 77 : 3 + step % 50;
        slider.dispatchEvent(new Event("input"));
      }
    });
    await page.getByRole("button", { name: "Copy link" }).click();
    await addressMatches(page, /fuel=77/);
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await until("the link is copied", async () => (await copied()).includes("mode=custom"));
    await until("the address has arrived", () => page.url().includes("fuel=77"));
    assert.equal(await copied(), page.url());
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest(
  "in a replay, a click on the slider plays on, and an arrow key moves a second",
  async (page) => {
    const { runId } = (await new Visitor(server).score("fire", "classic")).json;
    await page.goto(`/replay/${runId}`);
    await page.getByRole("button", { name: "Pause" }).waitFor();
    const slider = page.getByLabel("Position");
    await slider.click();
    const clicked = Number(await slider.inputValue());
    await page.keyboard.press("ArrowRight");
    assert.equal(Number(await slider.inputValue()), clicked + 60);
    await runFrames(page, 1000);
    assert.ok(Number(await slider.inputValue()) > clicked + 100, "It is still playing.");
  },
);

browserTest(
  "Around me brings my row into view, and a board says when it is stale",
  async (page, context) => {
    const players = Array.from({ length: 24 }, (_, i) => new Visitor(server, `P${i}`));
    const runs = await Promise.all(players.map((player) => player.play("lander", "level-5")));
    const last = runs.reduce((a, b) => a.score.flightSeconds > b.score.flightSeconds ? a : b);
    await Promise.all(players.map((player, i) => player.send("/api/scores", runs[i])));
    await become(context, players[runs.indexOf(last)]);
    await page.goto("/leaderboard/lander?mode=level-5&around=me");
    await page.waitForFunction(() => you.getBoundingClientRect().bottom < innerHeight);
    await context.setOffline(true);
    await page.getByText("may be out of date").waitFor();
    await context.setOffline(false);
    await page.getByText("may be out of date").waitFor({ state: "detached" });
  },
  { hertz: 0 },
);

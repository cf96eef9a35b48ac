import assert from "node:assert/strict";
import { fire } from "../../game/fire/mod.ts";
import { replay } from "../../game/replay.ts";
import { lander } from "../../game/lander/mod.ts";
import { reachPhase, runToResult } from "../../tools/rig/driver.ts";
import {
  browserTest,
  myData,
  open,
  outboxIs,
  phaseOf,
  playThrough,
  server,
  start,
  submitAs,
} from "../support/browser.js";

const LEVEL = "/lander?mode=level-1";
const stored = (page) => page.evaluate(() => Object.keys(localStorage).length);

async function land(page, path) {
  await start(page, path);
  return await playThrough(page, lander, 1);
}

browserTest(
  "the name is asked for once, a refused one says why, and later runs need none",
  async (page) => {
    await land(page, LEVEL);
    await submitAs(page, "x".repeat(21));
    await page.getByText("at most 20 characters").waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.value), "x".repeat(21));
    await submitAs(page, "<i>Zoë</i> 🚀");
    await outboxIs(page, "saved");
    for (const path of [undefined, LEVEL]) {
      await land(page, path);
      await outboxIs(page, "saved");
    }
    const { name, runs } = await myData(page);
    assert.deepEqual([name, runs.length, await stored(page)], ["<i>Zoë</i> 🚀", 3, 0]);
  },
);

browserTest(
  "a run waits out a dead server, retries with backoff, and survives a reload",
  async (page) => {
    const tries = [];
    await page.route("**/api/scores", (route) => {
      tries.push(Date.now());
      return tries.length % 2 ? route.abort() : route.fulfill({ status: 502, body: "Bad gateway" });
    });
    const { score } = await land(page, LEVEL);
    await submitAs(page, "Ada");
    await page.getByText("kept on this device").waitFor();
    while (tries.length < 3) await page.waitForTimeout(100);
    assert.ok(tries[1] - tries[0] >= 700 && tries[2] - tries[1] >= 1400);

    await open(page, "/fire");
    await page.getByText("1 run waiting to be sent").waitFor();
    await page.unrouteAll();
    await outboxIs(page, "saved");
    assert.deepEqual([(await myData(page)).runs.map((run) => run.score), await stored(page)], [[
      score,
    ], 0]);
  },
);

browserTest("a run whose answer was lost is stored once", async (page) => {
  await page.route("**/api/scores", async (route) => (await route.fetch(), route.abort()), {
    times: 1,
  });
  await land(page, LEVEL);
  await submitAs(page, "Ada");
  await page.getByText("Personal best!").waitFor();
  assert.equal((await myData(page)).runs.length, 1);
});

browserTest("a run that was never named is sent when a name is given later", async (page) => {
  await land(page, LEVEL);
  await page.keyboard.press("Escape");
  await page.getByText("1 run waiting for your name").waitFor();
  await land(page, LEVEL);
  await page.getByRole("button", { name: "Mute" }).click();
  assert.equal(await page.evaluate(() => document.activeElement.id), "name");
  await submitAs(page, "Ada");
  await outboxIs(page, "saved");
  assert.equal((await myData(page)).runs.length, 2);
});

browserTest("a refused run says why, and is not tried again", async (page, context) => {
  await land(page, LEVEL);
  await context.clearCookies();
  await submitAs(page, "Ada");
  await page.getByText(/Not ranked.*Allow cookies/).waitFor();
  assert.equal(await stored(page), 0);
});

browserTest(
  "with the server down a round starts at once, and says beforehand that it is unranked",
  async (page) => {
    await open(page, "/lander");
    await page.route("**/api/**", (route) => route.abort());
    await start(page);
    await page.keyboard.press("r");
    assert.equal(await phaseOf(page), "ready");
    await page.getByText("The next round is unranked").waitFor();
    await start(page);
    await runToResult(page);
    assert.ok(await page.getByText("The next round is unranked").isVisible());
    await page.unrouteAll();
    await page.getByText("The next round is unranked").waitFor({ state: "detached" });
  },
);

browserTest("a page left open for days does not start a round on a dead ticket", async (page) => {
  await open(page, "/lander");
  await page.route("**/api/**", (route) => route.abort());
  await page.evaluate(() => {
    const later = Date.now() + 3 * 86_400_000;
    Date.now = () => later;
  });
  await page.getByText("The next round is unranked").waitFor();
});

browserTest(
  "across a deploy, a page needs no old asset, keeps its run, and asks for a reload if the rules changed",
  async (page) => {
    await open(page, LEVEL);
    await page.route(
      "**/*",
      (route) =>
        route.request().url().endsWith("/api/tickets")
          ? route.fulfill({
            status: 201,
            json: { ticket: "new", seed: 1, rulesVersion: 2, startWithinMs: 1e6 },
          })
          : route.fulfill({ status: 404 }),
    );
    await land(page);
    await submitAs(page, "Ada");
    await outboxIs(page, "waiting");
    await page.unrouteAll();
    await page.getByRole("link", { name: "reload" }).click();
    await reachPhase(page, "ready");
    await outboxIs(page, "saved");
    assert.equal((await myData(page)).runs.length, 1);
  },
);

for (
  const [state, sabotage] of [
    ["blocked", () =>
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new Error("denied");
        },
      })],
    ["full", () =>
      Storage.prototype.setItem = () => {
        throw new Error("quota");
      }],
    ["corrupt", () =>
      ["{", "null", "7", "[]", '{"ticket":"4"}'].forEach((junk, i) => {
        for (const key of [`run:${i}`, "muted"]) localStorage.setItem(`slow-burn:${key}`, junk);
      })],
  ]
) {
  browserTest(`with browser storage ${state}, a round still plays and is ranked`, async (page) => {
    await page.addInitScript(sabotage);
    await land(page, LEVEL);
    await page.getByRole("button", { name: "Mute" }).click();
    await submitAs(page, "Ada");
    await outboxIs(page, "saved");
  });
}

browserTest("what release 1 left in browser storage is still read", async (page) => {
  const { ticket } =
    await (await page.request.post("/api/tickets", { data: { game: "fire", mode: "level-1" } }))
      .json();
  const { score } = replay(fire, { mode: "level-1", seed: fire.levels[0].seed }, []).outcome;
  await page.addInitScript((run) => {
    localStorage.setItem(`slow-burn:run:${run.ticket}`, JSON.stringify(run));
    localStorage.setItem("slow-burn:muted", "true");
  }, { ticket, inputs: [], score, name: "Ada" });
  await server.pass(30_000);
  await open(page, "/lander");
  await outboxIs(page, "saved");
  assert.equal(await page.getAttribute("[aria-label=Mute]", "aria-pressed"), "true");
});

browserTest("a name given in another tab is not asked for again", async (page) => {
  await open(page, LEVEL);
  await page.request.patch("/api/me", { data: { name: "Ada" } });
  await land(page);
  await outboxIs(page, "saved");
});

browserTest("a run that was waiting does not undo a later rename", async (page) => {
  await page.route("**/api/scores", (route) => route.abort());
  await land(page, LEVEL);
  await submitAs(page, "Ada");
  await outboxIs(page, "waiting");
  await page.goto("/me");
  await page.unrouteAll();
  await submitAs(page, "Grace");
  await page.getByText("Your name is changed").waitFor();
  await open(page, LEVEL);
  await outboxIs(page, "saved");
  assert.equal((await myData(page)).name, "Grace");
});

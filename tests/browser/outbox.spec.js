import assert from "node:assert/strict";
import { fire } from "../../game/fire/mod.ts";
import { replay } from "../../game/replay.ts";
import { lander } from "../../game/lander/mod.ts";
import { reachPhase } from "../../tools/rig/driver.ts";
import {
  browserTest,
  myData,
  open,
  outboxIs,
  playAgain,
  playThrough,
  server,
  start,
  submitAs,
} from "../support/browser.js";

const LEVEL = "/lander?mode=level-1";
const stored = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("run:")).length);

async function land(page, path) {
  if (path) await open(page, path);
  await playAgain(page);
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

for (const path of ["/", "/me", "/levels/lander", "/leaderboard/lander", "/nothing", "/fire"]) {
  browserTest(`${path} shows a run that is waiting, and sends it`, async (page, context) => {
    await context.route("**/api/scores", (route) => route.abort());
    await land(page, LEVEL);
    await outboxIs(page, "waiting");
    await page.goto(path);
    await page.getByText("1 run waiting to be sent").waitFor();
    await context.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByText("1 waiting run saved").waitFor();
    assert.equal((await myData(page)).runs.length, 1);
    // The page around the notice catches up too.
    if (path === "/levels/lander") await page.getByText("Race your best").waitFor();
    if (path === "/me") await page.locator(".bests .number").first().waitFor();
  });
}

browserTest(
  "a cookie that is cleared in mid-round is named in a player's words",
  async (page, context) => {
    await start(page, LEVEL);
    await context.clearCookies();
    await playThrough(page, lander, 1);
    await page.getByText(/Not saved: this browser’s cookie was cleared/).waitFor();
    assert.equal(await stored(page), 0);
  },
);

browserTest(
  "Back from the leaderboard comes back to the result, with unspent tickets",
  async (page) => {
    const { score } = await land(page, LEVEL);
    await submitAs(page, "Ada");
    await outboxIs(page, "saved");
    await page.getByRole("link", { name: "Leaderboard" }).click();
    await page.getByRole("table").waitFor();
    await page.goBack();
    await reachPhase(page, "over");
    await outboxIs(page, "saved");
    assert.ok((await page.textContent(".score")).includes(score.flightSeconds.toFixed(2)));
    await page.getByText("The next round is unranked").waitFor({ state: "detached" });
    await land(page);
    await outboxIs(page, "saved");
    assert.equal((await myData(page)).runs.length, 2);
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
  await page.getByText("1 waiting run saved").waitFor();
  assert.equal(await page.getAttribute("[aria-label=Mute]", "aria-pressed"), "true");
});

browserTest("a name given in another tab takes the field off the result", async (page, context) => {
  await land(page, LEVEL);
  await outboxIs(page, "unlisted");
  const other = await context.newPage();
  await other.goto("/me");
  await submitAs(other, "Ada");
  await outboxIs(page, "saved");
  assert.equal(await page.getByLabel("Name").count(), 0);
});

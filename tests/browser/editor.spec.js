import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { BRICK, cellAt, WATER, WOOD } from "../../game/forest/board.ts";
import { paintedBoard } from "../../game/forest/ground.ts";
import { draftRound } from "../../game/proof.ts";
import { GAMES } from "../../game/registry.ts";
import { enterBy, PHONE, reachPhase, runToResult, sendInputs } from "../../tools/rig/driver.ts";
import { Easel } from "../../tools/rig/easel.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { scoringRun, Visitor } from "../../tools/rig/visitor.ts";
import { assertAccessible } from "../support/accessible.js";
import { moderate } from "../support/arcade.js";
import { assertAbove, assertNear } from "../support/bounds.js";
import { browserTest, open, outboxIs, server, submitAs } from "../support/browser.js";

const kindsAt = async (easel, ...places) => {
  const board = paintedBoard((await easel.saved()).ground);
  return places.map((place) => board[cellAt(...place)]);
};

const picturesLoad = (page) =>
  page.$$eval(
    "main img",
    (all) => Promise.all(all.map((image) => (image.loading = "eager", image.decode()))),
  );

for (const { id: game } of GAMES) {
  browserTest(
    `${game}: a level is drawn, proved, shared, and played from its link`,
    async (page, context) => {
      const easel = await new Easel(page, game).open();
      await easel.drag([5, 30], [12, 34], [20, 30]);
      const level = await easel.saved();
      await easel.prove();
      await easel.press("Share the level…");
      await assertAccessible(page);
      await easel.set("The level’s name", "Ponds");
      await easel.set("Your name", "Ada");
      await page.getByRole("button", { name: "Share it, and get the link" }).dblclick();
      await page.waitForURL(/\/l\/\w+$/);
      assert.match(await page.textContent("main"), /Ponds.*level by Ada/);
      await picturesLoad(page);

      await context.clearCookies();
      await page.getByRole("link", { name: /^Race the author’s ghost/ }).click();
      await reachPhase(page, "ready");
      await page.keyboard.press("Enter");
      await page.waitForSelector("[data-ghost]", { state: "attached" });
      const { inputs, ticks, ms } = scoringRun(game, draftRound(level));
      await server.pass(ms);
      await sendInputs(page, inputs, ticks);
      await runToResult(page);
      await submitAs(page, "Bo");
      await outboxIs(page, "saved");
      const mode = new URL(page.url()).searchParams.get("mode");
      const { entries } = await (await page.request.get(`/api/leaderboard/${game}?mode=${mode}`))
        .json();
      assert.deepEqual(entries.map(({ name }) => name), ["Bo"]);
    },
    { hertz: 10 },
  );
}

browserTest(
  "each painting tool paints, and undo lasts through a test play and a reload",
  async (page) => {
    const easel = await new Easel(page, "fire").open();
    await easel.take("rectangle");
    await easel.drag([10, 10], [20, 20]);
    await page.getByRole("button", { name: "Brick" }).click();
    await easel.take("line");
    await easel.drag([70, 10], [99, 60], [70, 30]);
    assert.deepEqual(await kindsAt(easel, [15, 15], [70, 20], [90, 45]), [WATER, BRICK, WOOD]);
    await easel.take("fill");
    await easel.drag([12, 12]);
    assert.deepEqual(await kindsAt(easel, [20, 20], [21, 21]), [BRICK, WOOD]);

    await page.keyboard.press("t");
    await reachPhase(page, "playing");
    await page.keyboard.press("t");
    await reachPhase(page, "editing");
    await page.keyboard.press("Control+z");
    await page.reload();
    await reachPhase(page, "editing");
    await page.keyboard.press("Control+z");
    assert.deepEqual(await kindsAt(easel, [15, 15], [70, 20]), [WATER, WOOD]);
    await easel.press("Redo");
    assert.deepEqual(await kindsAt(easel, [15, 15], [70, 20]), [WATER, BRICK]);
  },
);

browserTest("keys alone paint, place, pick, move and remove", async (page) => {
  const easel = await new Easel(page, "firebreak").open();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("Space Shift+ArrowRight Shift+ArrowRight Space");
  assert.deepEqual(await kindsAt(easel, [55, 50], [70, 50]), [WATER, WOOD]);
  await type("Shift+ArrowDown 6 Space Shift+ArrowDown Space");
  assert.deepEqual((await easel.saved()).homes, [[60, 55], [60, 60]]);
  await type("Delete 9 n Space ArrowLeft Space");
  const { homes, start } = await easel.saved();
  assert.deepEqual([homes, start], [[[60, 55]], [43, 56]]);
});

browserTest(
  "a finger reshapes the ground, and a second finger takes the stroke back",
  async (page, context) => {
    const easel = await new Easel(page, "lander").open();
    const screen = await context.newCDPSession(page);
    const touch = async (type, ...places) => {
      const spots = await Promise.all(places.map((place) => easel.onScreen(place)));
      const touchPoints = spots.map(([x, y], id) => ({ x, y, id }));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", [15, 60]);
    await touch("touchMove", [45, 60]);
    await touch("touchEnd");
    await page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
    const drawn = await easel.saved();
    assertNear(drawn.conditions.heights[20], 60, 1, "the height");
    await touch("touchStart", [150, 80]);
    await touch("touchStart", [150, 80], [170, 80]);
    await touch("touchEnd");
    assert.deepEqual(await easel.saved(), drawn);
  },
  PHONE,
);

browserTest(
  "the timeline shows what would burn, and a fault is shown in place and stops play",
  async (page) => {
    const easel = await new Easel(page, "firebreak").open();
    const drawn = () => page.$eval(".sheet", (sheet) => sheet.innerHTML.length);
    const atFirst = await drawn();
    await easel.scrubTo(30);
    assertAbove(await drawn(), atFirst + 500, "what is drawn");
    await easel.take("fire");
    await easel.drag([20, 20]);
    assert.deepEqual((await easel.saved()).fires[1], [30, 20, 20]);
    await easel.press("Let bots try it");
    assert.match(await page.textContent("[data-trial=over]"), /Doing nothing: \d.*A good bot: \d/);

    await easel.take("fill");
    await easel.drag([80, 80]);
    assertAbove(await page.locator("[data-fault]").count(), 0, "the faults shown");
    await page.keyboard.press("t");
    await page.getByRole("alert").getByText("There is no room to walk").waitFor();
    await reachPhase(page, "editing");
  },
);

browserTest(
  "a draft is downloaded, and opens in a cleared browser with its proof",
  async (page) => {
    const easel = await new Easel(page, "lander").open("?remix=level-2");
    await easel.prove();
    await easel.press("Back to editing");
    const level = await easel.saved();
    await easel.press("Drafts");
    const [download] = await Promise.all([page.waitForEvent("download"), easel.press("Download")]);
    const buffer = await readFile(await download.path());
    await page.goto("/");
    await page.evaluate(() => localStorage.clear());
    await easel.open();
    await easel.press("Drafts");
    const upload = (buffer) =>
      page.getByLabel("Open a file").setInputFiles({
        name: "a.json",
        mimeType: "text/plain",
        buffer,
      });
    await upload(buffer.subarray(0, 50));
    await page.getByText("damaged or cut short").waitFor();
    await upload(buffer);
    await page.getByText("The file is open").waitFor();
    assert.deepEqual(await easel.saved(), level);
    await easel.press("Share");
    await easel.press("Share it, and get the link");
    await page.getByText("A remix of Level 2").waitFor();
  },
  { hertz: 10 },
);

browserTest("a custom round becomes a level with one press", async (page) => {
  await open(page, "/lander?mode=custom&seed=5&gravity=3");
  await page.getByRole("link", { name: /a level/ }).click();
  await reachPhase(page, "editing");
  assert.equal((await new Easel(page, "lander").saved()).conditions.gravity, 3);
});

browserTest(
  "a host makes a heat of an offer, and every featured level has its picture",
  async (page) => {
    const room = await TestRoom.open(server, 1);
    const { id, mode } = await new Visitor(server).share("fire", { name: "Ponds" });
    await room.members[0].sendForm(`/l/${id}`, { room: room.code });
    await enterBy(page, room.hostUrl);
    await page.getByRole("button", { name: "Add as a heat" }).click();
    await page.getByText("Levels on offer").waitFor({ state: "hidden" });
    assert.deepEqual((await room.view()).heats.map((heat) => heat.mode), [mode]);
    await page.goto("/l");
    assert.equal((await picturesLoad(page)).length, 9);
  },
  { hertz: 0, ownServerOnly: true },
);

browserTest(
  "a pasted link finds its game, and a takedown takes its name off the host's page",
  async (page) => {
    const room = await TestRoom.open(server);
    const { id, url } = await new Visitor(server).share("lander", { name: "Craters" });
    await enterBy(page, room.hostUrl);
    await page.getByText("Choose a heat yourself").click();
    await page.getByLabel("Ground").selectOption("shared");
    await page.getByLabel("Its link").fill(url);
    await page.getByRole("button", { name: "Add the heat" }).click();
    await page.getByText("Lander: Craters").waitFor();
    await moderate(server.site.arcade.store, "hide-level", id);
    server.pass(30_000);
    await page.getByText("admin has taken down").waitFor();
    assert.doesNotMatch(await page.innerText("main"), /Craters/);
  },
  { hertz: 0, ownServerOnly: true },
);

browserTest("undo brings back a level's proof with the level", async (page) => {
  const easel = await new Easel(page, "lander").open();
  const prove = async () => {
    await easel.prove();
    await easel.press("Back to editing");
  };
  await easel.press("Roll new ground");
  await prove();
  await easel.press("Draw");
  await easel.press("Roll new ground");
  await prove();
  await easel.press("Undo");
  await easel.press("Share");
  await page.getByText("Your run proves it").waitFor();
}, { hertz: 10 });

import assert from "node:assert/strict";
import jsQR from "jsqr";
import { lander } from "../../game/lander/mod.ts";
import { enterBy, PHONE, reachPhase, runFrames } from "../../tools/rig/driver.ts";
import { layoutFaults } from "../../tools/rig/layout.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { assertAccessible } from "../support/accessible.js";
import { assertAtLeast } from "../support/bounds.js";
import { arriveAt, browserTest, outboxIs, playThrough, server, start } from "../support/browser.js";

/** Reads the picture as a phone's camera would. */
async function scan(page) {
  const picture = (await page.locator(".qr").screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt())]),
    );
    const context = new OffscreenCanvas(200, 200).getContext("2d");
    context.drawImage(image, 0, 0, 200, 200);
    return { pixels: [...context.getImageData(0, 0, 200, 200).data], width: 200, height: 200 };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels), width, height).data;
}

browserTest("a host makes a room from the home page, runs a heat, and erases it", async (page) => {
  page.on("dialog", (dialog) => dialog.accept("Renamed"));
  await page.goto("/");
  await page.getByLabel("Title").fill("<b>Year 9</b>");
  await page.getByRole("button", { name: "Make a room" }).click();
  await arriveAt(page.locator("[data-room]"));
  const code = await page.getAttribute("[data-room]", "data-room");
  assert.match(await page.textContent("h1"), /<b>Year 9<\/b>/);
  assert.equal(await scan(page), `${server.url}/r/${code}`);
  assert.match(await page.textContent("[data-obstacle]"), /--lan/);

  await page.request.post(`/api/rooms/${code}/members`, { data: { name: "Ada" } });
  await page.getByRole("button", { name: "Rename Ada" }).click();
  await page.getByRole("button", { name: "Remove Renamed" }).waitFor();
  await page.getByText("Choose a heat yourself").click();
  await page.selectOption("[name=game]", "firebreak");
  await page.selectOption("[name=mode]", "custom");
  await page.getByRole("textbox", { name: "Fires" }).fill("2");
  await page.selectOption("[name=unit]", { label: "weeks" });
  await page.selectOption("[name=start]", "held");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Add the heat" }).dblclick({ delay: 60 });
  await page.getByRole("button", { name: "Start now" }).click();
  // It takes the last button's place, where a click within half a second would be dropped.
  await page.getByRole("button", { name: "Add 1 day" }).click({ delay: 500 });
  await page.getByText(/3[56] d (23|0) h/).waitFor();
  const { heats: [{ settings }] } = await (await page.request.get(`/api/rooms/${code}`)).json();
  assert.deepEqual([settings.fires, settings.homes], [2, 8]);
  await page.getByRole("button", { name: "End", exact: true }).click();
  await page.waitForSelector("[data-stage=closing]");

  await page.getByText("Host link, title, copying and erasing").click();
  await page.getByRole("button", { name: "Erase the room" }).click();
  await page.waitForURL("**/rooms");
  assert.equal((await page.request.get(`/api/rooms/${code}`)).status(), 404);
}, { hertz: 0 });

browserTest(
  "a member joins by code, is taken into a heat, and keeps their run through a reload",
  async (page) => {
    const room = await TestRoom.open(server, 1);
    await page.goto("/rooms");
    await page.getByLabel("Code").fill(
      `${room.code.slice(0, 3)}-${room.code.slice(3)}`.toLowerCase(),
    );
    for (const name of [room.members[0].name, "Zoë"]) {
      await page.getByLabel("Name").fill(name);
      await assertAccessible(page);
      await page.getByRole("button", { name: "Join" }).click();
      await page.getByText(name === "Zoë" ? "You are in" : "has that name").waitFor();
    }
    await assertAccessible(page);

    const heat = await room.addHeat();
    await reachPhase(page, "ready");
    await room.playAll(heat);
    await page.getByText(`Racing ${room.members[0].name}`).waitFor();
    assert.deepEqual(await layoutFaults(page), []);
    await start(page);
    await playThrough(page, lander, 1);
    await outboxIs(page, "saved");
    await assertAccessible(page);
    await page.reload();
    await page.getByText(/(1st|2nd) of 2/).waitFor();
    await room.host.request(room.path, { method: "DELETE" });
    await page.getByText("This room has been erased").waitFor();
  },
  PHONE,
);

browserTest("the page warns that a round would be late, and then that it was", async (page) => {
  const room = await TestRoom.open(server);
  await page.request.post(`${room.path}/members`, { data: { name: "Ada" } });
  await room.addHeat({ game: "fire", mode: "level-1", seconds: 120 });
  await page.goto(`/r/${room.code}`);
  await reachPhase(page, "ready");
  await server.pass(100_000);
  await page.setViewportSize({ width: 360, height: 560 });
  const warning = await page.getByText("no time for another round").boundingBox();
  const button = await page.getByRole("button", { name: "Start" }).boundingBox();
  assert.ok(warning.y + warning.height <= button.y);
  await start(page);
  await server.pass(40_000);
  await page.getByText("Too late to count").waitFor();
  await page.evaluate(() => runFrames(31_000));
  await page.getByText(/not saved: it was late/i).waitFor();
}, { ownServerOnly: true });

browserTest(
  "the projector fits 40 names, replays their runs, and ends on a podium",
  async (page) => {
    const room = await TestRoom.open(server, 39);
    await room.admit("Wolfeschlegelsteinha");
    await enterBy(page, room.hostUrl);
    await page.goto(`/r/${room.code}/screen`);
    const heat = await room.addHeat();
    await room.playAll(heat);
    await page.getByText("40 of 40 have finished").waitFor();
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished))
    );
    for (const [width, height] of [[1920, 1080], [1280, 720]]) {
      await page.setViewportSize({ width, height });
      const names = await page.$$eval(".places bdi", (all) =>
        all.map((name) => ({
          fits: name.getBoundingClientRect().bottom <= innerHeight &&
            0.85 * name.scrollWidth <= name.clientWidth,
          size: parseFloat(getComputedStyle(name).fontSize),
        })));
      assert.equal(names.filter(({ fits }) => fits).length, 40);
      assertAtLeast(names[0].size / height, 0.03, "a name's share of the screen's height");
      assert.equal(await scan(page), `${server.url}/r/${room.code}`);
    }
    await assertAccessible(page);

    await room.endHeat(heat);
    await server.pass(10_500);
    let shownAt = performance.now();
    await page.waitForFunction(() => document.querySelectorAll(".runner bdi").length === 40);
    const place = () => page.$eval(".runners > div", ({ style }) => style.transform);
    await page.waitForFunction(
      (was) => document.querySelector(".runners > div").style.transform !== was,
      await place(),
    );
    for (const [ms, show] of [[24_000, "standings"], [12_000, "podium"]]) {
      // The real clock has been running too.
      await server.pass(Math.max(ms - (performance.now() - shownAt), 0));
      shownAt = performance.now();
      await page.reload();
      await page.waitForSelector(`[data-show=${show}]`);
    }
    const [winner] = (await room.view()).standings;
    assert.match(await page.textContent(".podium [data-rank='1']"), new RegExp(winner.name));
  },
  { hertz: 0 },
);

browserTest("a form that was refused is not sent again by Back or a reload", async (page) => {
  const room = await TestRoom.open(server);
  await room.change({ locked: true });
  await page.goto(`/r/${room.code}`);
  await page.getByLabel("Name").fill("Eve");
  await page.keyboard.press("Enter");
  await arriveAt(page.getByRole("alert"));
  await page.goto("/me");
  await room.change({ locked: false });
  await page.goBack({ waitUntil: "networkidle" });
  await page.reload();
  assert.deepEqual([(await room.view()).members, await page.getByLabel("Name").inputValue()], [
    0,
    "",
  ]);
}, { hertz: 0 });

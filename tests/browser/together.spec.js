// Playing together, in real browsers and in real time.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, press, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { assertAccessible } from "../support/accessible.js";
import {
  become,
  browserTest,
  inNewBrowser,
  open,
  placeOf,
  server,
  start,
} from "../support/browser.js";
import { until } from "../support/until.js";

const REAL_TIME = { hertz: 0, ownServerOnly: true, refusals: /WebSocket/ };

const reach = (page, phase) => page.waitForSelector(`[data-live=${phase}]`, { timeout: 60_000 });
const rivalAt = (page, name) =>
  page.$eval(
    `[data-rival][data-name="${name}"]`,
    ({ dataset }) => [Number(dataset.x), Number(dataset.y)],
  );

async function step(page, key, times) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key).then(() => sleep(200));
}

/** Playwright's stand-in for a socket needs what our tests take away from the browser. */
async function routeSockets(context, route) {
  await context.addInitScript(() => URL.parse = (url, base) => new URL(url, base));
  await context.routeWebSocket(/live$/, route);
}

/** Delays a page's socket by 300 ms each way, with jitter. While `isDown`, nothing of the round gets through. */
async function badLine(context) {
  const line = { isDown: false };
  const carry = (from, to) => {
    let last = Promise.resolve();
    from.onMessage((message) => {
      const due = sleep(200 + Math.random() * 200);
      last = last.then(() => due).then(() => line.isDown || to.send(message));
    });
  };
  await routeSockets(context, (socket) => {
    const far = socket.connectToServer();
    carry(socket, far);
    carry(far, socket);
  });
  await context.route(/live$/, (route) => line.isDown ? route.abort() : route.continue());
  return line;
}

browserTest(
  "two friends race from a game's page, see each other, and go again with no page load",
  async (page) => {
    await open(page, "/lander?mode=level-1");
    await press(page, "Play together");
    const link = new URL(await page.textContent("[data-invite]")).pathname;
    await assertAccessible(page);
    await inNewBrowser(async (friend, context) => {
      // No socket gets through to this one.
      await routeSockets(context, (socket) => socket.close());
      await friend.goto(link);
      await friend.getByLabel("Name").fill("<b>Bo");
      await press(friend, "Join");
      await page.getByText("<b>Bo").waitFor();
      await friend.getByText("You are in.").waitFor();
      await press(page, "Start");
      await Promise.all([page, friend].map((each) => reach(each, "playing")));
      const [from] = await rivalAt(page, "<b>Bo");
      await friend.keyboard.down("ArrowLeft");
      await until(
        "the friend is seen to move",
        async () => (await rivalAt(page, "<b>Bo"))[0] < from - 1,
      );
      assert.equal(await friend.locator("[data-rival][data-name='Player 1']").count(), 1);
      for (const each of [page, friend]) {
        await each.locator("[data-result]").waitFor({ timeout: 40_000 });
      }
      await assertAccessible(friend);
      await page.close();
      await friend.evaluate(() => globalThis.isSamePage = true);
      await friend.getByLabel("What to play").selectOption({ label: "Crew: Two Banks" });
      await press(friend, "Again");
      await friend.getByRole("heading", { name: /Two Banks/ }).waitFor();
      await reach(friend, "playing");
      assert.ok(await friend.evaluate(() => globalThis.isSamePage));
    }, { ...PHONE, ...REAL_TIME });
  },
  REAL_TIME,
);

browserTest(
  "a player with a name comes straight in to friends by either address, unless they were just denied a seat",
  async (page, context) => {
    const [maker, friend] = [new Visitor(server), new Visitor(server, "Bo")];
    await maker.request("/lander");
    await friend.score("fire", "level-1");
    await become(context, friend);
    for (const [together, ending] of [["/lander", ""], ["/fire", "/play"]]) {
      const link = (await maker.sendForm("/rooms", { together })).headers.get("location");
      await page.goto(`${link}/play?asked=1`);
      await page.getByText("You do not have that seat").waitFor();
      assert.equal(await page.getByLabel("Name").inputValue(), "");
      await page.goto(link + ending);
      await page.getByText("You are in.").waitFor();
    }
  },
  REAL_TIME,
);

browserTest(
  "a crew plays through delay, a drop, a reload and a late arrival, and all end on one result",
  async (ada, context) => {
    const room = await TestRoom.open(server, 2);
    const [names, path] = [room.members.map(({ name }) => name), `/r/${room.code}`];
    const line = await badLine(context);
    await become(context, room.members[0]);
    await ada.goto(path);
    await inNewBrowser(async (bo, context) => {
      await become(context, room.members[1]);
      await room.addHeat({ game: "firebreak", mode: "level-1", crew: true });
      await reach(ada, "playing");
      await bo.goto(path);
      await reach(bo, "playing");
      const agree = (page, other, name) =>
        until(
          `${name} is seen where they are`,
          async () => `${await placeOf(page, "hero")}` === `${await rivalAt(other, name)}`,
        );
      await step(bo, "ArrowDown", 2);
      await bo.keyboard.press("Space");
      await ada.locator("[data-call]").waitFor({ state: "attached" });

      line.isDown = true;
      const [x] = await placeOf(ada, "hero");
      await step(ada, "ArrowLeft", 3);
      assert.equal((await placeOf(ada, "hero"))[0], x - 3, "Her own moves wait for nothing.");
      await ada.getByText("No connection").waitFor();
      await sleep(1000);
      line.isDown = false;
      await agree(ada, bo, names[0]);
      assert.equal((await placeOf(ada, "hero"))[0], x - 3);

      const place = await placeOf(bo, "hero");
      await bo.reload();
      await reach(bo, "playing");
      assert.deepEqual(await placeOf(bo, "hero"), place);
      await step(bo, "ArrowRight", 2);
      await agree(bo, ada, names[1]);

      const results = await Promise.all(
        [ada, bo].map((page) =>
          page.locator("[data-result] .crew-saved").textContent({ timeout: 60_000 })
        ),
      );
      const { entries } = (await room.view()).heats[0];
      assert.deepEqual([results[0], entries.length], [results[1], 2]);
      assert.match(results[0], new RegExp(` ${entries[0].score.homesSaved} of 8 homes`));
      await assertAccessible(bo);
      await bo.goto(`${path}/screen`);
      await bo.getByText(results[0].slice(3)).waitFor();
      await ada.getByRole("link", { name: "Replay" }).click();
      await ada.getByLabel("Position").fill("2000");
      await until(
        "the replay has the other hand",
        async () => (await rivalAt(ada, names[1]))[0] === place[0] + 2,
      );
    }, REAL_TIME);
  },
  REAL_TIME,
);

browserTest("two play at one keyboard, each with keys of their own", async (page) => {
  await start(page, "/firebreak?crew=2");
  const places = () => Promise.all(["Arrows", "WASD"].map((name) => rivalAt(page, name)));
  await runFrames(page, 100);
  const [[x, y], [otherX, otherY]] = await places();
  for (const key of ["ArrowLeft", "KeyS"]) await page.keyboard.press(key);
  await runFrames(page, 300);
  assert.deepEqual(await places(), [[x - 1, y], [otherX, otherY + 1]]);
  await runToResult(page);
  await page.getByRole("heading", { name: "The forest is lost" }).waitFor();
  await assertAccessible(page);
});

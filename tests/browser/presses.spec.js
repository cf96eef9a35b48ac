// A press acts once, on a slow connection and under a finger that bounces.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { adminPages } from "../../protocol/paths.ts";
import { newLink } from "../../server/admin/access.ts";
import { furnishedPlayer } from "../../tools/rig/every-page.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { become, browserTest, inNewBrowser, server } from "../support/browser.js";
import { until } from "../support/until.js";

const LATENCY_MS = 250;
const GAPS_MS = [140, 300];
const OPTIONS = { ownServerOnly: true, hertz: 0 };
/** A game's own buttons write nothing, and the editor and the lab have tests of their own. */
const BUTTONS = "main:not(.game-page, .make, .lab) button:visible";

const WRITE_NOTHING = [
  "Find",
  "Look up",
  "Copy the link",
  "Share your card",
  "More",
  "Try a ground",
  "Put it in a cup",
  "Change",
  "Print the cards",
  "… 1",
];
/** It adds the heat, and then puts the offer away. */
const TWO_STEPS = "Add as a heat on r";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

async function arrive(page) {
  const world = await furnishedPlayer(server);
  await page.context().addCookies(world.cookies);
  return world;
}

/** Returns the list that the page's writes are added to. */
function listen(page) {
  const writes = [];
  page.on("dialog", (dialog) => dialog.accept("Bo"));
  page.on("request", (request) => {
    const isWrite = request.method() !== "GET" && !request.url().endsWith("/api/tickets");
    if (isWrite) writes.push(`${request.method()} ${request.url()} ${request.postData()}`);
  });
  return writes;
}

/** Clicks one spot, whatever comes to be there, and waits for all that follows. */
async function tap(page, target, gaps) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const network = await page.context().newCDPSession(page);
  const delay = (latency) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
  await network.send("Network.enable");
  await delay(LATENCY_MS);
  const clicks = [];
  for (const gap of [0, ...gaps]) {
    await sleep(gap);
    clicks.push(page.mouse.click(x + width / 2, y + height / 2));
  }
  await Promise.all(clicks);
  await sleep(2 * LATENCY_MS);
  await delay(0);
}

async function visit(page, path) {
  await page.goto("about:blank");
  await page.goto(path);
  await page.$$eval("details", (all) => all.forEach((each) => each.open = true));
  await page.$$eval("main [aria-expanded=false]", ([first]) => first?.click());
}

async function fillIn(target) {
  for (
    const choice of await target.locator("xpath=ancestor::form").locator("[name=member]").all()
  ) {
    await choice.selectOption({ index: 1 });
  }
  for (const field of await target.locator("xpath=ancestor::form").locator("[required]").all()) {
    if (await field.getAttribute("type") !== "text") await field.check();
    else if (await field.inputValue() === "") await field.fill("Zed");
  }
}

browserTest("every button on every page writes once for a double click", async (page) => {
  const { paths } = await arrive(page);
  const trials = new Map();
  for (const [index, path] of paths.entries()) {
    await visit(page, path);
    for (const label of await page.locator(BUTTONS).allTextContents()) {
      trials.set(`${label} on ${path.split("/")[1]}`, { index, label });
    }
  }
  assert.ok(trials.size > 30, [...trials.keys()].join());
  await page.close();
  // Each has a browser of its own, since a late answer to the last one could replace its cookie.
  for (const [turn, [name, { index, label }]] of [...trials].entries()) {
    await inNewBrowser(async (page) => {
      const writes = listen(page);
      await visit(page, (await arrive(page)).paths[index]);
      const target = page.locator(BUTTONS).filter({
        hasText: new RegExp(`^${RegExp.escape(label)}$`),
      }).first();
      const repeats = await target.getAttribute("data-repeats") !== null;
      const expected = WRITE_NOTHING.includes(label) ? 0 : repeats || name === TWO_STEPS ? 2 : 1;
      await fillIn(target);
      writes.length = 0;
      await tap(page, target, [GAPS_MS[turn % 2]]);
      await until(`${name} has written`, () => writes.length >= expected);
      assert.equal(writes.length, expected, `${name}: ${writes}`);
    }, { hertz: 0 });
  }
}, OPTIONS);

browserTest("a double click on Replace shows the key that works", async (page) => {
  const { player } = await arrive(page);
  await player.send("/api/me/recovery", {});
  for (const gap of GAPS_MS) {
    await visit(page, "/me");
    await tap(page, button(page, "Replace my recovery key"), [gap]);
    const code = await page.textContent("[data-recovery-key]");
    assert.equal((await new Visitor(server).send("/api/me/devices", { code })).status, 200);
  }
}, OPTIONS);

browserTest("a rivalry ends only when its question is agreed to", async (page, context) => {
  const [ada, bea] = [new Visitor(server, "Ada"), new Visitor(server, "Bea")];
  const { runId } = (await ada.score("lander", "level-1")).json;
  await bea.send("/api/scores", {
    ...await bea.play("lander", "level-1"),
    raced: { ghosts: [runId], by: "time" },
  });
  await become(context, ada);
  await page.setViewportSize({ width: 390, height: 300 });
  await visit(page, "/me");
  const end = async (answer) => {
    page.once("dialog", (dialog) => dialog[answer]());
    await button(page, "End rivalry with Bea").press("Enter");
  };
  const top = () => page.evaluate(() => scrollY);
  await end("dismiss");
  assert.equal((await ada.request("/api/me/rivals")).json.rivals.length, 1);
  assert.ok(await top() > 0);
  await page.goto("/rooms");
  await visit(page, "/me");
  assert.equal(await top(), 0, "A form that was not sent keeps no place.");
  await end("accept");
  await page.locator("#rivals").waitFor({ state: "detached" });
}, OPTIONS);

browserTest("the admin's page says what it did, and stays where it was", async (page) => {
  await arrive(page);
  await visit(page, "/admin");
  const ban = page.getByRole("button", { name: "Ban", exact: true }).nth(1);
  await ban.evaluate((it) => it.scrollIntoView({ block: "start" }));
  const top = await page.evaluate(() => scrollY);
  assert.ok(top > 100);
  await tap(page, ban, [300]);
  await page.getByRole("status").getByText(/^Banned Host #\w{4}\.$/).waitFor();
  await until("it is back in place", async () => await page.evaluate(() => scrollY) === top);
}, OPTIONS);

browserTest("four taps add four minutes, and a length is read as it is typed", async (page) => {
  const { room } = await arrive(page);
  await visit(page, `/r/${room.code}`);
  await tap(page, button(page, "Add 1 min"), [140, 300, 140]);
  const lengths = async () => (await room.view()).heats.map(({ seconds }) => seconds);
  await until("all four have counted", async () => (await lengths())[0] === 840);

  await page.getByLabel("Length").fill("1,5");
  await button(page, "Add the heat").click();
  await page.getByText("The heat is added.").waitFor();
  assert.deepEqual(await lengths(), [840, 600, 600, 90]);
  await page.getByLabel("Opens").selectOption("timed");
  await page.getByLabel("At, by this device").fill("2099-01-01T10:00");
  await page.getByLabel("Length").press("Enter");
  await page.getByText("Check the opening time: it should be at most 70 days from now.").waitFor();
}, OPTIONS);

browserTest(
  "a link's secret is in no address that is sent, and leaves the address bar",
  async (page) => {
    const { room, stranger } = await furnishedPlayer(server);
    const asked = [];
    page.on(
      "request",
      (request) => asked.push(request.url().split("#")[0], request.headers().referer),
    );
    for (
      const [link, label, outcome] of [
        [room.hostUrl, "Become a host", "You are the host"],
        [
          adminPages.entry(await newLink(server.site.arcade.store)),
          "Open the page",
          "Newest names",
        ],
        [(await stranger.send("/api/me/link", {})).json.url, "Merge them into one", "is linked"],
      ]
    ) {
      const secret = link.split("=")[1];
      await page.goto(link);
      await button(page, label).hover();
      assert.ok(!page.url().includes(secret));
      await button(page, label).click();
      await page.getByText(outcome).waitFor();
      assert.ok(!asked.join().includes(secret));
    }
  },
  OPTIONS,
);

// A room's second Friday, in a browser.

import assert from "node:assert/strict";
import { enterBy, PHONE, reachPhase } from "../../tools/rig/driver.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { assertAccessible } from "../support/accessible.js";
import { assertAtLeast, assertBelow } from "../support/bounds.js";
import { become, browserTest, installed, realFrame, server, start } from "../support/browser.js";

const OWN_CLOCK = { hertz: 0, ownServerOnly: true };
const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).click({ delay: 260 }).then(() =>
    page.waitForTimeout(260)
  );

async function joined(page, room) {
  await page.request.post(`${room.path}/members`, { data: { name: "Ada" } });
  await page.goto(`/r/${room.code}`);
}

browserTest(
  "a host builds a cup on tried ground, saves it, copies its result and runs it again",
  async (page, context) => {
    const room = await TestRoom.open(server, 2);
    await enterBy(page, room.hostUrl);
    await page.getByText("Teams", { exact: true }).click();
    await page.getByLabel("Their names").fill("Red,  Blue,");
    await press(page, "Set the teams");
    await page.getByText("build a cup").click();
    await page.selectOption("[name=game]", "lander");
    const [tab] = await Promise.all([context.waitForEvent("page"), press(page, "Try a ground")]);
    await reachPhase(tab, "ready");
    const seed = Number(new URL(tab.url()).searchParams.get("seed"));
    await tab.close();
    await page.getByLabel("Keep the ground").check();
    await press(page, "Put it in a cup");
    await page.getByLabel("The cup’s name").fill("Moon cup");
    await assertAccessible(page);
    await press(page, "Save the cup");
    await press(page, "Start on the kept ground");
    await page.waitForSelector("[data-stage=open]");

    const [heat] = (await room.view()).heats;
    assert.equal((await room.ticket(room.members[0], heat)).json.seed, seed);
    await room.playAll(heat, room.members.slice(0, 1));
    await room.endHeat(heat);
    await page.getByText("so far").waitFor();
    server.pass(11_000);
    await page.getByText("so far").waitFor({ state: "detached" });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Copy the result");
    await page.getByText("Copied.", { exact: true }).waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Friday cup: Moon cup\n1st Auk bot 1, 100 points\nTeams: 1st (Red|Blue), 100 points$/,
    );
    await press(page, "Run again on new ground");
    await page.getByRole("link", { name: "Moon cup (2)" }).waitFor();
    assert.notEqual(
      (await room.ticket(room.members[0], (await room.view()).heats[1])).json.seed,
      seed,
    );
  },
  OWN_CLOCK,
);

browserTest(
  "a member on a new phone asks for their seat, and the host gives it with one press",
  async (page, context) => {
    const room = await TestRoom.open(server, 1);
    await page.goto(`/r/${room.code}`);
    await page.getByLabel("Name").fill("auk bot 1");
    await press(page, "Join");
    await press(page, "Ask for my seat back");
    const pin = await page.textContent("[data-pin]");
    await assertAccessible(page);

    await using hosts = await context.browser().newContext();
    const desk = await hosts.newPage();
    await enterBy(desk, room.hostUrl);
    await desk.getByText(pin, { exact: true }).waitFor();
    await press(desk, "Give the seat back");
    await page.getByText("You are in, as Auk bot 1").waitFor();
  },
  { ...PHONE, hertz: 0 },
);

browserTest(
  "one who is paused, or reads the results, is told of a heat and can go to it",
  async (page) => {
    const room = await TestRoom.open(server);
    await room.addHeat();
    await joined(page, room);
    await reachPhase(page, "ready");
    await start(page);
    await page.keyboard.press("p");
    await room.addHeat({ game: "fire" });
    await press(page, "Heat 2 is open: go");
    await page.waitForSelector("[data-game=fire]");

    await page.goto(`/r/${room.code}/results`);
    await room.addHeat({ game: "firebreak" });
    await page.locator("p", { hasText: "Heat 3 is open" }).getByRole("link").click();
    await page.waitForSelector("[data-game=firebreak]");
  },
);

browserTest("a room that is reloaded in an outage comes back by itself", async (page, context) => {
  await joined(page, await TestRoom.open(server));
  await installed(page);
  await context.route("**", (route) => route.abort());
  await page.reload();
  await page.getByText("Your room cannot be reached").waitFor();
  await context.unroute("**");
  await page.getByText("You are in, as Ada").waitFor();
}, { hertz: 0, serviceWorkers: "allow" });

browserTest(
  "a heat's time is in the viewer's zone, and a waiting member's screen stays awake",
  async (page) => {
    await page.addInitScript(() => {
      navigator.wakeLock.request = (type) =>
        Promise.resolve(globalThis.kept = { type, released: false });
    });
    const room = await TestRoom.open(server);
    const opensAt = new Date(Date.now() + 3 * 86_400_000).toISOString().replace(
      /T.*/,
      "T09:00:00Z",
    );
    await room.addHeat({ opensAt });
    await joined(page, room);
    await page.getByText(/To come: .*14:45.* to .*14:50/).waitFor();
    assert.equal(await page.evaluate(() => kept.type), "screen");
    for (const path of ["/rooms", `/r/${room.code}/results?heat=1`]) {
      await page.goto(path);
      await page.getByText(/To come: .*14:45/).waitFor();
    }
  },
  { hertz: 0, timezoneId: "Asia/Kathmandu", locale: "en-GB" },
);

browserTest("a run that one room refused is not reported in another", async (page) => {
  const [first, second] = [await TestRoom.open(server), await TestRoom.open(server)];
  await joined(page, first);
  await page.evaluate(
    (code) =>
      localStorage.setItem(`slow-burn:refused:1.2.fire.classic.1.1.1.${code}.1.x`, '"late"'),
    first.code,
  );
  await page.reload();
  await page.getByText("1 run not saved").waitFor();
  await joined(page, second);
  await page.waitForTimeout(1000);
  assert.equal(await page.getByText("not saved").count(), 0);
}, { hertz: 0 });

browserTest(
  "with 46 long names, End is on a phone's first screen, and no name covers another on the projector",
  async (page) => {
    const room = await TestRoom.open(server);
    for (let i = 0; i < 46; i++) await room.admit(`Wolfeschlegel Steinhausen bot ${i}`);
    await enterBy(page, room.hostUrl);
    // `$$eval` finds and measures in two steps, between which a name can be hidden.
    const boxesOf = (selector) =>
      page.evaluate(
        (selector) =>
          Array.from(document.querySelectorAll(selector), (each) =>
            each.getBoundingClientRect().toJSON()),
        selector,
      );
    const projector = async () => {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.goto(`/r/${room.code}/screen`);
    };
    await projector();
    await page.waitForSelector(".arrivals[style]");
    const [[list], names] = [await boxesOf(".arrivals"), await boxesOf(".arrivals li")];
    assert.equal(names.filter(({ bottom }) => bottom <= list.bottom + 1).length, 46);

    const heat = await room.addHeat();
    await page.setViewportSize(PHONE.viewport);
    await page.goto(`/r/${room.code}`);
    const end = await page.getByRole("button", { name: "End", exact: true }).boundingBox();
    assertBelow(end.y + end.height, PHONE.viewport.height, "the foot of End");

    await room.playAll(heat);
    await room.endHeat(heat);
    await server.pass(10_500);
    await projector();
    await page.waitForSelector(".runners > :nth-child(40)", { state: "attached" });
    await page.waitForSelector(".runner:is([data-side=left], [data-side=right])", {
      state: "attached",
    });
    const covers = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const namesShown = async () => {
      await page.waitForTimeout(500);
      await realFrame(page);
      await realFrame(page);
      const labels = await boxesOf(".runner:is([data-side=left], [data-side=right]) bdi");
      assert.deepEqual(labels.filter((a) => labels.some((b) => a !== b && covers(a, b))), []);
      return labels.length;
    };
    // A name is left out for as long as there is no room for it.
    for (let look = 0; look < 5; look++) assertAtLeast(await namesShown(), 30, "the names shown");
    await page.$eval(".replayed", ({ style }) => style.maxHeight = "25vh");
    assertBelow(await namesShown(), 30, "the names on a stage that has shrunk");
  },
  OWN_CLOCK,
);

browserTest(
  "a host is asked before a saved cup is replaced, and a set time is not dropped from a cup",
  async (page, context) => {
    const room = await TestRoom.open(server);
    const saved = { title: "Weekly", heats: [{ game: "lander", mode: "level-2", seconds: 99 }] };
    await room.host.send(`${room.path}/saved-cups`, saved);
    await become(context, room.host);
    await page.goto(`/r/${room.code}`);
    await page.getByText("Choose a heat yourself").click();
    await page.getByLabel("Opens").selectOption("timed");
    await press(page, "Put it in a cup");
    await page.getByText("A cup’s heats have no set times").waitFor();
    await page.getByLabel("Opens").selectOption("now");
    await press(page, "Put it in a cup");
    await page.getByLabel("The cup’s name").fill("weekly");
    page.removeAllListeners("dialog");
    const asked = page.waitForEvent("dialog");
    // The press may not end until the question has been answered.
    const pressing = press(page, "Save the cup");
    const dialog = await asked;
    assert.match(dialog.message(), /is called Weekly already. Replace it/);
    assert.deepEqual((await room.view()).savedCups[0].heats, saved.heats);
    await dialog.accept();
    await pressing;
    await page.getByText("The cup is saved.").waitFor();
    assert.equal((await room.view()).savedCups[0].heats[0].game, "fire");
  },
  OWN_CLOCK,
);

browserTest(
  "a host who has been replaced is told that, and not that they were removed",
  async (page, context) => {
    const room = await TestRoom.open(server);
    await become(context, room.host);
    await page.goto(`/r/${room.code}`);
    const other = new Visitor(server);
    await other.enter(room.hostUrl);
    await other.send(room.path, { newHostLink: true }, {}, "PATCH");
    await page.getByText("This device is no longer a host").waitFor();
  },
  OWN_CLOCK,
);

browserTest(
  "a host of more than two classes sees the rest of the members at a press",
  async (page, context) => {
    const room = await TestRoom.open(server, 82);
    await become(context, room.host);
    await page.goto(`/r/${room.code}`);
    assert.equal(await page.locator("li[data-member]").count(), 80);
    await press(page, "Show 2 more members");
    assert.equal(await page.locator("li[data-member]").count(), 82);
  },
  OWN_CLOCK,
);

// Open tabs follow the player, and what waits in a browser stays with its own.

import assert from "node:assert/strict";
import { lander } from "../../game/lander/mod.ts";
import { press, runFrames, stopFrames } from "../../tools/rig/driver.ts";
import { furnishedPlayer } from "../../tools/rig/every-page.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { moderate } from "../support/arcade.js";
import {
  arriveAt,
  become,
  browserTest,
  myData,
  open,
  outboxIs,
  playThrough,
  server,
  start,
} from "../support/browser.js";
import { until } from "../support/until.js";

const LEVEL = "/lander?mode=level-1";
const OWN_SERVER = { ownServerOnly: true };

async function tabAt(context, path) {
  const tab = await context.newPage();
  await stopFrames(tab);
  await tab.goto(path);
  return tab;
}

async function namedPlayer(name) {
  const visitor = new Visitor(server, name);
  await visitor.score("lander", "classic");
  return visitor;
}

async function landUnsent(page, context) {
  await context.route("**/api/scores", (route) => route.abort());
  await start(page, LEVEL);
  await playThrough(page, lander, 1);
  await outboxIs(page, "waiting");
}

browserTest("after Sign out, no open tab keeps anything of the player", async (page, context) => {
  const { cookies, paths, playerId, room } = await furnishedPlayer(server);
  await context.addCookies(cookies);
  const tabs = [];
  for (const path of paths) tabs.push(await tabAt(context, path));
  const keyTab = await tabAt(context, "/me");
  await press(keyTab, "Get a recovery key");
  await arriveAt(keyTab.locator("[data-recovery-key]"));
  const secrets = [playerId, await keyTab.textContent("[data-recovery-key]"), room.hostUrl];
  const holdsAny = async (tab) => {
    const content = await tab.content().catch(() => playerId);
    return secrets.some((secret) => content.includes(secret));
  };
  for (const tab of tabs) assert.ok(await holdsAny(tab), tab.url());

  await page.goto("/me");
  await press(page, "Sign out");
  await page.getByText("You are signed out.").waitFor();
  for (const tab of [keyTab, ...tabs]) {
    await until(`${tab.url()} is drawn anew`, async () => {
      // A tab is emptied first, and its next page may be only partly there.
      const isWhole = () => document.readyState === "complete" && !!document.querySelector("main");
      return await tab.evaluate(isWhole).catch(() => false) && !await holdsAny(tab);
    });
    for (const field of await tab.locator("input[type=text]").all()) {
      assert.equal(await field.getAttribute("autocomplete"), "off", "No name is remembered.");
    }
  }
  const headers = { cookie: `admin=${cookies[1].value}` };
  assert.equal((await new Visitor(server).request("/admin", { headers })).status, 403);
}, OWN_SERVER);

browserTest(
  "a tab of a device that is cut off follows when it is looked at",
  async (page, context) => {
    const [owner, device] = [await namedPlayer("Owner"), new Visitor(server)];
    await device.send("/api/me/devices", (await owner.send("/api/me/link", {})).json);
    await become(context, device);
    await page.goto("/me");
    await press(page, "Get a recovery key");
    await arriveAt(page.locator("[data-recovery-key]"));
    const code = await page.textContent("[data-recovery-key]");
    const { devices } = (await owner.request("/api/me/devices")).json;
    const cut = await owner.sendForm("/me", {
      "cut-off": devices.find((it) => !it.current).device,
    });
    assert.match(
      (await owner.request(cut.headers.get("location"))).text,
      /You have no recovery key/,
    );

    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.getByText("you are another player now").waitFor();
    assert.doesNotMatch(await page.content(), new RegExp(`${code}|Owner`));
    assert.equal((await device.send("/api/me/devices", { code })).status, 404);
  },
);

for (const hasRuns of [true, false]) {
  browserTest(
    `a run that waits and one that is paused both outlast ${hasRuns ? "a merge" : "a first link"}`,
    async (page, context) => {
      const heir = await namedPlayer("Heir");
      if (hasRuns) await become(context, await namedPlayer("Old"));
      await landUnsent(page, context);
      await page.keyboard.press("r");
      await page.keyboard.press("p");

      const other = await tabAt(
        context,
        (await heir.send("/api/me/link", {})).json.url.replace(/.*\/link/, "/link"),
      );
      await press(other, hasRuns ? "Merge them into one" : "Link this device");
      await other.getByText("This device is linked.").waitFor();
      await other.getByText("1 run waiting to be sent").waitFor();
      await other.close();
      await context.unrouteAll();
      await runFrames(page, 0);
      await page.keyboard.press("p");
      await playThrough(page, lander, 1);
      await outboxIs(page, "saved");
      const count = hasRuns ? 4 : 3;
      await until("both have arrived", async () => (await myData(page)).runs.length === count);
      assert.equal((await myData(page)).name, "Heir");
    },
  );
}

browserTest("Sign out asks before it drops a run", async (page, context) => {
  await landUnsent(page, context);
  await page.goto("/me");
  await outboxIs(page, "waiting");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog));
  await press(page, "Sign out");
  assert.match((await asked).message(), /^1 run has not been sent yet/);
  await page.reload();
  await outboxIs(page, "waiting");
  await context.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await outboxIs(page, "saved");
});

for (const isFirstDevice of [true, false]) {
  browserTest(
    `a run that waits on the ${isFirstDevice ? "first" : "second"} device undoes no erasure`,
    async (page, context) => {
      const devices = [await namedPlayer("Gone"), new Visitor(server)];
      const { playerId } = (await devices[0].request("/api/me")).json;
      await devices[1].send("/api/me/devices", (await devices[0].send("/api/me/link", {})).json);
      const [here, there] = isFirstDevice ? devices : devices.toReversed();
      await become(context, here);
      await landUnsent(page, context);
      await there.request("/api/me", { method: "DELETE" });
      await context.unrouteAll();
      await page.goto("/");
      await page.getByText(/1 run not saved: .* erased/).waitFor();
      assert.deepEqual((await myData(page)).runs, []);
      assert.equal((await server.site.arcade.store.get(["player", playerId])).value, null);
    },
    OWN_SERVER,
  );
}

browserTest(
  "spare tickets outlast Back with no network, and a reload of “linked”",
  async (page, context) => {
    const heir = await namedPlayer("Heir");
    await page.goto(`/link?code=${(await heir.send("/api/me/link", {})).json.code}`);
    await press(page, "Link this device");
    await arriveAt(page.getByText("This device is linked."));
    await open(page, LEVEL);
    await page.goto("/me?done=linked");
    await context.route("**/api/**", (route) => route.abort());
    await page.goBack();
    await page.waitForSelector("[data-phase=ready]");
    assert.doesNotMatch(await page.textContent(".panel"), /unranked/);
    const spares = await page.evaluate(() => localStorage["slow-burn:tickets:lander:level-1"]);
    assert.equal(JSON.parse(spares).length, 12);
  },
);

browserTest(
  "a banned player is told so, and is offered nothing that is refused",
  async (page, context) => {
    const { cookies, paths, playerId } = await furnishedPlayer(server);
    await context.addCookies(cookies);
    await moderate(server.site.arcade.store, "ban --keep-runs", playerId);
    const offered = new Set();
    for (const path of paths.filter((path) => !/^\/(admin|make|lab)|screen$/.test(path))) {
      await page.goto(path);
      if (!path.startsWith("/replay")) await page.getByText(/you are banned/i).waitFor();
      await page.$$eval("details", (all) => all.forEach((each) => each.open = true));
      const controls = page.locator(
        "main:not(.game-page) button:visible, [href^='/report']:visible",
      );
      for (const text of await controls.allTextContents()) offered.add(text);
    }
    const leaving = "Sign out, Use it, Link without merging, Erase, Erase the room, Leave the room";
    assert.deepEqual(
      offered,
      new Set([...leaving.split(", "), "Not you?", "Copy the link", "Print the cards", "… 1"]),
    );
  },
  OWN_SERVER,
);

browserTest(
  "a player who is moved or renamed is told so where they play",
  async (page, context) => {
    const visitor = await namedPlayer("Mr Smelly");
    await become(context, visitor);
    const { playerId } = await myData(page);
    for (const action of ["to-bots", "reset-name"]) {
      await moderate(server.site.arcade.store, action, playerId);
    }
    await open(page, LEVEL);
    assert.match(await page.textContent(".panel"), /bots’ boards.*reset your name to Player/);
  },
  OWN_SERVER,
);

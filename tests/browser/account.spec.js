import assert from "node:assert/strict";
import { newLink } from "../../server/admin/access.ts";
import { enterBy, press } from "../../tools/rig/driver.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { assertAccessible } from "../support/accessible.js";
import { arriveAt, become, browserTest, myData, open, server } from "../support/browser.js";

browserTest(
  "a browser merges with another device, signs out, and comes back by its key",
  async (page) => {
    const laptop = new Visitor(server, "Laptop");
    await laptop.score("lander", "classic");
    const own = new Visitor(server, "Phone");
    await own.score("lander", "classic");
    await become(page.context(), own);
    await open(page, "/lander");

    await page.goto(`/link?code=${(await laptop.send("/api/me/link", {})).json.code}`);
    await assertAccessible(page);
    await press(page, "Merge them into one");
    await arriveAt(page.getByText("This device is linked."));
    assert.equal((await myData(page)).runs.length, 2);
    await press(page, "Link another device");
    await page.waitForSelector(".qr");
    await assertAccessible(page);
    await press(page, "Get a recovery key");
    await arriveAt(page.locator("[data-recovery-key]"));
    const key = await page.textContent("[data-recovery-key]");
    await page.reload();
    assert.equal(await page.locator("[data-recovery-key]").count(), 0);

    await press(page, "Sign out");
    await arriveAt(page.getByText("You are signed out."));
    await open(page, "/lander");
    assert.doesNotMatch(await page.textContent(".panel"), /Your best|cookie/);
    await page.goto("/me");
    await page.getByLabel("Link code or recovery key").fill(key);
    const sending = page.waitForRequest("**/link");
    await press(page, "Use it");
    const form = Object.fromEntries(new URLSearchParams((await sending).postData()));
    await press(page, "Link this device");
    await arriveAt(page.getByRole("heading", { name: "Laptop" }));
    await open(page, "/lander");
    assert.match(await page.textContent(".panel"), /Your best/);

    // The next person at this computer goes Back, and has the browser send that form again.
    await page.goto("/me");
    await press(page, "Sign out");
    await arriveAt(page.getByText("You are signed out."));
    const resent = await (await page.request.post("/link", { form })).text();
    assert.ok(!resent.includes("Laptop") && !resent.includes(key));
  },
);

browserTest(
  "a row is reported, and the host resets its name, bans and undoes both",
  async (page) => {
    await new Visitor(server, "Mr Smelly").score("lander", "level-3");
    const board = "/leaderboard/lander?mode=level-3";
    await page.goto(board);
    await page.getByRole("link", { name: "Report Mr Smelly" }).click();
    await page.getByLabel("The name is offensive").check();
    await press(page, "Report");
    await page.getByText("Reported.").waitFor();

    await enterBy(page, `/admin/enter?key=${await newLink(server.site.arcade.store)}`);
    await assertAccessible(page);
    const report = page.locator("[data-report]");
    const shown = async () => (await page.request.get(`/api${board}`)).json();
    for (
      const [button, next, names] of [
        ["Reset name", "Give name back", /^Player/],
        ["Ban", "Unban", /^$/],
        ["Unban", "Ban", /^Player/],
        ["Give name back", "Reset name", /^Mr Smelly$/],
      ]
    ) {
      await press(report, button);
      await report.getByRole("button", { name: next, exact: true }).waitFor();
      assert.match((await shown()).entries.map(({ name }) => name).join(), names);
    }
    await report.getByRole("link", { name: "Mr Smelly" }).click();
    await page.getByRole("heading", { name: "1 run" }).waitFor();
    await assertAccessible(page);
  },
  { ownServerOnly: true },
);

// Pages that are left open. These need a server whose clock can be moved.

import assert from "node:assert/strict";
import { msUntilTomorrow } from "../../protocol/calendar.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { browserTest, server } from "../support/browser.js";

const options = { hertz: 0, ownServerOnly: true };

async function passMidnight(page) {
  const ms = msUntilTomorrow(server.site.arcade.now()) + 1000;
  server.pass(ms);
  await page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, ms);
}

browserTest(
  "an open daily board keeps its day, says that it is over, and leads to today",
  async (page) => {
    await new Visitor(server, "Owl").score("fire", "daily");
    await page.goto("/leaderboard/fire?mode=daily", { waitUntil: "networkidle" });
    const polled = page.waitForResponse(/api\/leaderboard/);
    await passMidnight(page);
    await polled;
    await page.getByText("This day is over").waitFor();
    assert.match(await page.textContent("tbody"), /Owl/);
    await page.getByRole("link", { name: "See the current one" }).click();
    await page.getByText("Nobody has a score for this day so far").waitFor();
  },
  options,
);

browserTest("the home page drops yesterday's leaders", async (page) => {
  await new Visitor(server, "Lark").score("lander", "daily");
  await page.goto("/", { waitUntil: "networkidle" });
  await page.getByText("Lark").waitFor();
  await passMidnight(page);
  await page.getByText("Lark").waitFor({ state: "detached" });
}, options);

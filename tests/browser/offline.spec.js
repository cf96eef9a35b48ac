// The network is cut by a relay in front of the server, since a service worker has one of its own.

import assert from "node:assert/strict";
import { lander } from "../../game/lander/mod.ts";
import { reachPhase } from "../../tools/rig/driver.ts";
import { assertAccessible } from "../support/accessible.js";
import {
  browserTest,
  installed,
  myData,
  open,
  outboxIs,
  phaseOf,
  playThrough,
  server,
  start,
} from "../support/browser.js";
import { until } from "../support/until.js";

/** `release` stands in for the one that the server names in its pages. */
class Relay {
  release = undefined;

  connect(port = this.server?.addr.port ?? 0) {
    this.stop = new AbortController();
    const options = { hostname: "127.0.0.1", port, signal: this.stop.signal, onListen() {} };
    this.server = Deno.serve(options, async (request) => {
      const { pathname, search } = new URL(request.url);
      const response = await fetch(
        server.url + pathname + search,
        new Request(request, { redirect: "manual" }),
      );
      if (!this.release || !response.headers.get("content-type")?.includes("html")) return response;
      const html = (await response.text()).replace(/release=\w+/, `release=${this.release}`);
      return new Response(html, { headers: { "content-type": "text/html" } });
    });
    this.url = `http://127.0.0.1:${this.server.addr.port}`;
    return this;
  }

  async [Symbol.asyncDispose]() {
    this.stop.abort();
    await this.server.finished;
  }
}

const OPTIONS = { serviceWorkers: "allow", ownOrigin: /^http:\/\/127\.0\.0\.1:/ };
const cut = (relay) => relay[Symbol.asyncDispose]();

browserTest(
  "after one visit, every game plays offline, and says whether it can be ranked",
  async (page) => {
    await using relay = new Relay().connect();
    await open(page, `${relay.url}/lander?mode=level-1`);
    await installed(page);
    await cut(relay);

    await page.goto(`${relay.url}/leaderboard/fire`);
    await page.getByText("12 ranked rounds").waitFor();
    await assertAccessible(page);
    for (const path of ["/fire?mode=level-3", "/firebreak", "/lander?mode=level-9"]) {
      await open(page, relay.url + path);
      assert.match(await page.textContent(".panel"), /next round is unranked/);
      await start(page);
    }
    await open(page, `${relay.url}/lander?mode=level-1`);
    assert.match(await page.textContent(".panel"), /^(?!.*unranked)/);
    await start(page);
    const { score } = await playThrough(page, lander, 1);
    await outboxIs(page, "waiting");
    await page.goto(relay.url);
    await page.getByText("11 ranked rounds left").waitFor();

    // The offline page would send the run itself, and load itself again.
    await page.goto("about:blank");
    relay.connect();
    await page.goto(`${relay.url}/me`);
    await outboxIs(page, "saved");
    assert.deepEqual((await myData(page)).runs.map((run) => run.score), [score]);
  },
  OPTIONS,
);

browserTest(
  "a new release replaces the offline copy, and leaves an open round alone",
  async (page, context) => {
    await using relay = new Relay().connect();
    await start(page, `${relay.url}/lander?mode=level-1`);
    await installed(page);
    relay.release = "next";
    const other = await context.newPage();
    await other.goto(relay.url);
    assert.match(await other.getAttribute("html", "data-worker"), /next$/);
    await until(
      "only the new copy is kept",
      async () => `${await other.evaluate(() => caches.keys())}` === "slow-burn?release=next",
    );
    await other.close();

    await page.bringToFront();
    if (await phaseOf(page) === "paused") {
      await page.keyboard.press("p");
    }
    await reachPhase(page, "playing");
    await playThrough(page, lander, 1);
    await outboxIs(page, "unlisted");
  },
  OPTIONS,
);

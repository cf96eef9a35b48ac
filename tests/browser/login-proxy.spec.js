// The arcade behind a proxy that has a login of its own.

import assert from "node:assert/strict";
import { lander } from "../../game/lander/mod.ts";
import {
  browserTest,
  installed,
  open,
  outboxIs,
  playThrough,
  server,
  start,
} from "../support/browser.js";

const OPTIONS = {
  ownServerOnly: true,
  serviceWorkers: "allow",
  ownOrigin: /^http:\/\/localhost:/,
};

/** It lets in whoever has its cookie, which it gives at /login while `isOpen`. */
function loginProxy(prefix = "") {
  const proxy = { isOpen: true, refused: [] };
  const listener = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (req) => {
    const { pathname, search } = new URL(req.url);
    if (pathname === "/login") return new Response("In", { headers: { "set-cookie": "in=yes" } });
    if (!pathname.startsWith(prefix)) return new Response(null, { status: 404 });
    if (!proxy.isOpen || !req.headers.get("cookie")?.includes("in=yes")) {
      proxy.refused.push(pathname);
      return Response.json({ code: "unauthorized", detail: "Log in." }, { status: 401 });
    }
    const { method, headers } = req;
    const body = req.body && await req.bytes();
    const url = server.url + pathname.slice(prefix.length) + search;
    return await fetch(url, { method, headers, body, redirect: "manual" });
  });
  return Object.assign(proxy, {
    url: `http://localhost:${listener.addr.port}`,
    [Symbol.dispose]: () => void listener.shutdown(),
  });
}

browserTest("behind a login it can be installed, and a run outlasts the login", async (page) => {
  using proxy = loginProxy();
  await page.goto(`${proxy.url}/login`);
  proxy.refused.length = 0;
  await open(page, `${proxy.url}/lander?mode=level-1`);
  await installed(page);
  const tools = await page.context().newCDPSession(page);
  assert.match((await tools.send("Page.getAppManifest")).data, /Slow Burn/);
  assert.deepEqual(proxy.refused.filter((path) => path !== "/favicon.ico"), []);

  await start(page);
  proxy.isOpen = false;
  await playThrough(page, lander, 1);
  await outboxIs(page, "waiting");
  proxy.isOpen = true;
  await outboxIs(page, "unlisted");
}, OPTIONS);

browserTest("under a path, a page says that it needs a host name to itself", async (page) => {
  using proxy = loginProxy("/games");
  await page.goto(`${proxy.url}/login`);
  const notice = page.getByText("needs a host name to itself");
  await page.goto(`${proxy.url}/games/lander`);
  assert.ok(await notice.isVisible());
  await page.goto("/lander");
  assert.ok(await notice.isHidden());
}, OPTIONS);

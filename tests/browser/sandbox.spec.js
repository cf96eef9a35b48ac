// Pilots that try to get out, to see ahead, or to bring the page down, against the test's own server.

import assert from "node:assert/strict";
import { SANDBOX_PATH } from "../../protocol/paths.ts";
import { codeBox, openLab, runCode } from "../../tools/rig/lab.ts";
import { browserTest, server } from "../support/browser.js";

const REFUSED = { refusals: /Content Security Policy/, ownServerOnly: true, hertz: 10 };

const wasReached = () =>
  server.site.log.flush().then(() => server.logged.some((line) => line.includes("/escaped")));

/** Returns all that a pilot logs on its first tick. */
async function logsOf(page, source) {
  assert.doesNotMatch(await runCode(page, source), /has an error|cannot be loaded/);
  await page.getByLabel("Position").press("Home");
  return await page.locator("[data-log]").allTextContents();
}

browserTest(
  "a pilot has no network, storage or page, and nothing but the language",
  async (page) => {
    await openLab(page, "lander");
    const logs = await logsOf(
      page,
      `
    const imported = await import("${server.url}/escaped.js").then(() => "loaded", () => "refused");
    const names = [];
    for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
      names.push(...Object.getOwnPropertyNames(holder));
    }
    const built = (() => { try { return Function("return 1")(); } catch { return "refused"; } })();
    console.log(imported, built, names.filter((name) => /fetch|socket|request|message|storage|cache|indexed|cookie|import|worker|channel|listener|self|navigator/i.test(name)));
    export default () => 0;`,
    );
    assert.deepEqual(logs, ["refused refused []"]);
    assert.match(
      await runCode(page, `import "${server.url}/escaped.js"; export default () => 0;`),
      /no network/,
    );
    assert.equal(await wasReached(), false);
    await page.request.get("/escaped");
    assert.equal(await wasReached(), true, "The log would have shown it.");
  },
  REFUSED,
);

browserTest(
  "even a worker that has kept all its powers reaches nothing from the frame",
  async (page) => {
    await openLab(page, "lander");
    const script = `onmessage = async ({ data: url, ports: [port] }) => {
    const tries = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      import: () => import(url),
      importScripts: () => importScripts(url),
      events: () => new Promise((resolve, reject) => Object.assign(new EventSource(url), { onopen: resolve, onerror: reject })),
      socket: () => new Promise((resolve, reject) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: resolve, onerror: reject })),
      database: () => indexedDB.open("a"),
      caches: () => caches.keys(),
      cookies: () => cookieStore.getAll(),
      files: () => navigator.storage.getDirectory(),
    };
    const worked = [];
    for (const [name, attempt] of Object.entries(tries)) {
      try { await attempt(); worked.push(name); } catch {}
    }
    port.postMessage({ origin, worked });
  };`;
    server.logged.length = 0;
    const answer = await page.evaluate(([script, request]) => {
      const { port1, port2 } = new MessageChannel();
      const frame = Object.assign(document.createElement("iframe"), { src: "/sandbox" });
      frame.onload = () => frame.contentWindow.postMessage({ script, request }, "*", [port2]);
      document.body.append(frame);
      return new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
    }, [script, `${server.url}/escaped`]);
    assert.deepEqual([answer, await wasReached()], [{ origin: "null", worked: [] }, false]);
    assert.match(
      (await page.request.get(SANDBOX_PATH)).headers()["content-security-policy"],
      /^sandbox allow-scripts;/,
    );
  },
  REFUSED,
);

browserTest(
  "no prototype, global or part of the kit can be changed to catch the real state",
  async (page) => {
    await openLab(page, "fire?mode=level-1");
    const logs = await logsOf(
      page,
      `
    import * as kit from "slow-burn";
    const seen = new Set([globalThis]);
    const open = [];
    const visit = (value, path) => {
      if (Object(value) !== value || seen.has(value) || ArrayBuffer.isView(value)) return;
      seen.add(value);
      if (!Object.isFrozen(value)) open.push(path);
      visit(Object.getPrototypeOf(value), path + "^");
      for (const key of Reflect.ownKeys(value)) {
        const { value: part, get, set } = Object.getOwnPropertyDescriptor(value, key);
        for (const each of [part, get, set]) visit(each, path + "." + String(key));
      }
    };
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      visit(globalThis[name], name);
      if (Reflect.set(globalThis, name, null)) open.push(name);
    }
    for (const name of Object.keys(kit)) visit(kit[name], name);
    const made = [[].values(), [].values().map(Number), new Map().keys(), new Set().keys(), "".matchAll(/a/g), (function* () {}).prototype];
    made.forEach((each, i) => visit(Object.getPrototypeOf(each), "made " + i));
    class Own extends Error { constructor() { super(); this.name = "Own"; this.toString = () => "own"; } }
    console.log(open, seen.size > 500, String(new Own()), kit.fire.levels[0].seed);
    export default (state) => {
      if (state.tick === 0) console.log(state.strikes.length, state.storm.route.length);
      return 0;
    };`,
    );
    assert.deepEqual(logs, ["[] true own 0", "0 1"]);
  },
  { hertz: 10 },
);

browserTest(
  "the same code makes the same run, and nothing lasts from one round to the next",
  async (page) => {
    await openLab(page, "lander?mode=level-1");
    const source = `
    globalThis.count = (globalThis.count ?? 0) + 1;
    const until = performance.now() + 5;
    let turns = 0;
    while (performance.now() < until) turns++;
    console.log(count, turns, Math.random(), Date.now(), new Date().getTime(), Date());
    export default () => 0;`;
    const [first] = await logsOf(page, source);
    assert.match(first, /^1 \d{3} 0\.\d+ 5 5 /);
    assert.deepEqual(await logsOf(page, `${source} `), [first]);
    await openLab(page, "lander?mode=level-2");
    assert.notDeepEqual(await logsOf(page), [first]);
  },
  { hertz: 10 },
);

browserTest(
  "a loop, a flood or a promise gets a message, leaves the page alive, and does not come back",
  async (page) => {
    await openLab(page, "lander");
    for (
      const [source, message] of [
        ["export default async () => 0;", /async.*returned a promise/],
        [
          "export default (state) => { while (state.tick > 40); return 0; };",
          /never end.*after tick 30 .* over 3 s/,
        ],
        [
          "export default () => { const all = []; for (;;) all.push(new Array(1e6).fill(0.5)); };",
          /memory/,
        ],
        ["export default function again() { return again(); }", /calls itself/],
        [
          "export default () => { for (let i = 0; i < 2000; i++) console.log(i); return 1; };",
          /Passed/,
        ],
      ]
    ) assert.match(await runCode(page, source), message);
    await page.getByText("logs or draws too much").waitFor();
    await page.reload();
    assert.match(await codeBox(page).textContent(), /i < 2000/);
    assert.match(await page.textContent(".verdict"), /press Run/);
  },
  { hertz: 10 },
);

for (
  const [language, hangs] of [
    ["javascript", 'export default () => { console.log("last words"); for (;;); };'],
    ["python", 'def pilot():\n    print("last words")\n    while True: pass'],
  ]
) {
  browserTest(`what ${language} logs just before an endless loop is kept`, async (page) => {
    await openLab(page, `lander?language=${language}`);
    assert.match(await runCode(page, hangs), /over 3 s/);
    assert.equal(await page.textContent("[data-log]"), "last words");
  }, { hertz: 10 });
}

browserTest(
  "in the sandbox, Python draws, and reaches no JavaScript and no earlier round",
  async (page) => {
    await openLab(page, "lander?mode=level-1&language=python");
    assert.match(
      await runCode(page, `import js\njs.fetch("${server.url}/escaped")`),
      /There is no js here/,
    );
    const source = `import builtins, random
from slow_burn import draw_point
builtins.count = getattr(builtins, "count", 0) + 1
print(count, random.random(), set("abcdef"))
def pilot(state):
    draw_point(state.pad.x, state.pad.y, colour="red")
    return 0`;
    await page.waitForTimeout(600);
    const [first] = await logsOf(page, source);
    assert.match(first, /^1 0\.\d+ \{/);
    assert.equal(await page.getAttribute("[data-drawn]", "stroke"), "red");
    await page.waitForTimeout(600);
    assert.deepEqual(await logsOf(page), [first]);
    await page.reload();
    assert.deepEqual(await logsOf(page), [first]);
  },
  { hertz: 10 },
);

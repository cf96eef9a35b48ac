// What a server does behind other people's proxies, and for an admin with no shell.

import assert from "node:assert/strict";
import { storeKeys } from "../../server/store/records.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { exportText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";

const KEY = "five words and one more";
const PUBLIC_URL = "https://arcade.example.org";
const PROXY = {
  "x-forwarded-for": "203.0.113.9",
  "x-forwarded-proto": "https",
  "x-forwarded-host": "arcade.example.org",
};
/** A proxy that adds nothing, which the browser alone gives away. */
const SILENT_PROXY = { "referer": `${PUBLIC_URL}/rooms`, "sec-fetch-site": "same-origin" };

async function admin(server) {
  const visitor = new Visitor(server);
  assert.equal((await visitor.sendForm("/admin", { key: ` ${KEY}\n` })).status, 303);
  return visitor;
}

async function roomPagesBehind(headers, env) {
  await using server = await startLocal({ env });
  const host = new Visitor(server);
  const made = await host.send("/api/rooms", { title: "Cup" }, headers);
  const read = async (path) =>
    (await host.request(`/r/${made.json.code}${path}`, { headers })).text;
  return { made, desk: await read(""), screen: await read("/screen") };
}

Deno.test("behind a proxy, the host's page names the cure, and the projector no shell", async () => {
  for (const headers of [PROXY, SILENT_PROXY]) {
    const { desk, screen } = await roomPagesBehind(headers);
    assert.match(desk, /data-obstacle="proxy".*?PUBLIC_URL/);
    assert.doesNotMatch(desk, /HOST=|--lan/);
    assert.match(screen, /data-obstacle="proxy"/);
    assert.doesNotMatch(screen, /HOST=|--lan|PUBLIC_URL/);
  }
  assert.doesNotMatch((await roomPagesBehind({})).screen, /HOST=|--lan|PUBLIC_URL/);
});

Deno.test("PUBLIC_URL, or a trusted proxy, gives every link its address", async () => {
  for (
    const [headers, env] of [
      [PROXY, { PUBLIC_URL: `${PUBLIC_URL}/` }],
      [{ origin: PUBLIC_URL }, { PUBLIC_URL }],
      [PROXY, { TRUST_PROXY: "on" }],
    ]
  ) {
    const { made, desk, screen } = await roomPagesBehind(headers, env);
    assert.ok(made.json.hostUrl.startsWith(`${PUBLIC_URL}/r/`));
    assert.doesNotMatch(desk + screen, /127\.0\.0\.1|data-obstacle/);
    assert.ok(screen.includes(`og:image" content="${PUBLIC_URL}/`));
    // Whoever goes round the proxy, on plain http, could not keep a secure cookie.
    assert.equal(made.headers.get("set-cookie").includes("Secure"), headers === PROXY);
  }
});

Deno.test("on Deno Deploy every address is https", async () => {
  const { made } = await roomPagesBehind({}, { DENO_DEPLOY: "1" });
  assert.match(made.json.hostUrl, /^https:/);
  assert.match(made.headers.get("set-cookie"), /Secure/);
});

Deno.test("ADMIN_KEY opens the admin's page, and guesses are rationed", async () => {
  await using server = await startLocal({ env: { ADMIN_KEY: KEY, RATE_LIMIT: "off" } });
  const guesser = new Visitor(server);
  const shut = await guesser.request("/admin");
  assert.deepEqual([shut.status, shut.text.includes('type="password"')], [403, true]);
  assert.equal((await guesser.request("/admin/backup")).status, 403);
  for (let i = 0; i < 12; i++) await admin(server);

  const statuses = [];
  for (const key of ["", ...Array(9).fill(KEY.slice(1)), KEY]) {
    statuses.push((await guesser.sendForm("/admin", { key })).status);
  }
  assert.deepEqual(statuses, [...Array(10).fill(403), 429]);
  server.pass(60_000);
  assert.match((await (await admin(server)).request("/admin")).text, /Newest names/);
  server.site.log.flush();
  assert.ok(!server.logged.join().includes("words"));
});

Deno.test("with no ADMIN_KEY, no key opens it", async () => {
  await using server = await startLocal();
  for (const key of ["", "undefined", KEY]) {
    assert.equal((await new Visitor(server).sendForm("/admin", { key })).status, 403);
  }
});

Deno.test("the admin's page shows what is wrong, and downloads a whole backup", async () => {
  await using server = await startLocal({ env: { ADMIN_KEY: KEY, MAX_DATABASE_MB: "5" } });
  const { store } = server.site.arcade;
  await new Visitor(server).score("lander", "level-1");
  const visitor = await admin(server);
  const page = async (headers) => (await visitor.request("/admin", { headers })).text;
  assert.match(await page(), /About 1\d KB, of the 5.0 MB allowed.*Never.*None/);
  assert.doesNotMatch(await page(), /TRUST_PROXY|PUBLIC_URL/);
  assert.match(await page(PROXY), /Set PUBLIC_URL.*set TRUST_PROXY=on/);
  assert.match(await page({ "x-forwarded-prefix": "/games" }), /notice">[^<]*host name to itself/);

  const expected = await exportText(store);
  const { text, headers } = await visitor.request("/admin/backup");
  assert.equal(text, expected);
  assert.match(headers.get("content-disposition"), /^attachment; filename="slow-burn-.*\.jsonl"$/);
  assert.doesNotMatch(await page(), /Never/);

  const mark = { job: "clear-room", input: { code: "AAAAAA" }, pass: 0 };
  await store.transact(AS_SERVER, (tx) => tx.set(storeKeys.jobs("room AAAAAA"), [mark]));
  assert.match(await page(), /room AAAAAA: the job .* is unfinished/);
});

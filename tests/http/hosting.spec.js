// What a server does behind other people's proxies, and for an admin with no shell.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { DAY_MS } from "../../protocol/calendar.ts";
import { BACKUPS_KEPT } from "../../server/backup/daily.ts";
import { boardKeys } from "../../server/boards/records.ts";
import { storeKeys } from "../../server/store/records.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";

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

Deno.test("daily backups are kept for two weeks, and no bad one pushes out a good one", async () => {
  await using folder = await scratchFolder();
  const options = { env: { BACKUP_DIR: folder.path(), ADMIN_KEY: KEY }, frozenAt: NOON };
  const files = () => readdirSync(folder.path()).sort();
  const reports = [];
  const runFor = async (server, days) => {
    for (let day = 0; day < days; day++) {
      server.pass(DAY_MS);
      await server.site.backups.tend((line) => reports.push(line));
    }
  };
  await Deno.writeTextFile(folder.path("slow-burn-2020-01-01.jsonl"), "someone's own");
  await using server = await startLocal(options);
  const { store } = server.site.arcade;
  const { runId } = (await new Visitor(server).score("lander", "level-1")).json;
  await runFor(server, 16);
  const good = files();
  assert.equal(good.length, 1 + BACKUPS_KEPT);
  assert.match(good[1], /^slow-burn-2026-06-20-/);
  assert.ok((await (await admin(server)).request("/admin")).text.includes(good.at(-1)));

  await Deno.remove(folder.path(good.at(-1)));
  await server.site.backups.tend();
  assert.ok(!existsSync(folder.path(good.pop())), "One is written on each date.");
  assert.deepEqual(reports, []);

  await store.transact(AS_SERVER, (tx) => tx.delete(boardKeys.run(runId)));
  await runFor(server, 16);
  assert.deepEqual(files().slice(0, -1), good);
  assert.match(files().at(-1), /\.damaged$/);
  assert.equal(reports.length, 16);
  assert.match((await (await admin(server)).request("/admin")).text, /backup failed.*damaged/);

  await using begunAnew = await startLocal({ ...options, frozenAt: NOON + 40 * DAY_MS });
  await runFor(begunAnew, 16);
  assert.deepEqual(files().slice(0, good.length), good);
});

Deno.test("a new server that has been restored into is backed up as it stops", async () => {
  await using folder = await scratchFolder();
  await using old = await startLocal();
  await new Visitor(old).send("/api/rooms", { title: "Last term" });
  await using server = await startLocal({ env: { BACKUP_DIR: folder.path() } });
  const { backups, arcade } = server.site;
  await backups.tend();
  await restoreText(arcade.store, await exportText(old.site.arcade.store));
  await backups.writeLast();
  assert.match(await Deno.readTextFile((await backups.latest()).path), /Last term/);
});

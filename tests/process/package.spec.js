import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import config from "../../package.json" with { type: "json" };
import { createArcade } from "../../server/boards/arcade.ts";
import { PYTHON_URLS } from "../../server/http/features/sandbox.ts";
import { Log } from "../../server/http/process/log.ts";
import { Outlet } from "../../server/http/process/outlet.ts";
import { ROOT } from "../../server/standalone/app.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { DIST, HEAP_FLAGS, RUN, scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { backdated, Visitor } from "../../tools/rig/visitor.ts";
import { command, run } from "../support/command.js";

async function submitTo(server, path) {
  const ada = new Visitor(server);
  const arcade = createArcade(await openStore(path));
  const submission = await backdated(arcade, ada, "fire", "classic").finally(() =>
    arcade.store.close()
  );
  return { ada, submission, reply: await ada.send("/api/scores", submission) };
}

Deno.test("dist/ runs from anywhere, with no checkout, package cache or network", async () => {
  await using copy = await scratchFolder();
  await using cwd = await scratchFolder();
  cpSync(dirname(DIST), copy.path("dist"), { recursive: true });
  const args = [...RUN, "--cached-only", "--no-npm", "--no-remote", copy.path("dist/server.js")];
  await using server = await startProcess({ DENO_DIR: copy.path("cache") }, {
    args,
    cwd: cwd.path(),
  });
  const { ada, reply } = await submitTo(server, cwd.path("data/slow-burn.sqlite"));
  assert.equal(reply.status, 201);

  const { text: page } = await ada.request("/lander?mode=level-2");
  assert.ok(page.includes(`og:url" content="${server.url}/lander?mode=level-2"`), "It has og:url.");
  const linked = page.matchAll(/(?:og:image" content|(?:icon|manifest)" href)="([^"]+)"/g);
  const types = await Promise.all(Array.from(linked, async ([, url]) => {
    return (await ada.request(url.replace(server.url, ""))).headers.get("content-type");
  }));
  assert.deepEqual(types, [
    "image/png",
    "image/x-icon",
    "image/svg+xml",
    "image/png",
    "application/manifest+json",
  ]);

  const assets = (await ada.request("/fire")).text.match(/\/assets\/[^"]+/g);
  assert.equal(assets.length, 3);
  for (const path of assets) {
    assert.match(path, /-[A-Z\d]{8}\.\w+$/);
    const replies = await Promise.all(
      ["identity", "gzip", "br"].map((encoding) =>
        ada.request(path, { headers: { "accept-encoding": encoding } })
      ),
    );
    assert.equal(new Set(replies.map(({ text }) => text)).size, 1);
    assert.match(replies[0].headers.get("cache-control"), /immutable/);
  }
});

Deno.test("a running server has given up every permission but the network", async () => {
  await using folder = await scratchFolder();
  const names = ["read", "write", "net", "env", "run", "sys", "ffi"];
  await Deno.writeTextFile(
    folder.path("probe.js"),
    `await import(${JSON.stringify(DIST)});
     await new Promise((resolve) => setTimeout(resolve, 500));
     console.log(${
      JSON.stringify(names)
    }.filter((name) => Deno.permissions.querySync({ name }).state === "granted"));
     Deno.exit();`,
  );
  const env = { PORT: "0", KV_PATH: folder.path("db"), NO_COLOR: "1" };
  assert.match(
    (await run(Deno.execPath(), [...RUN, folder.path("probe.js")], { env })).stdout,
    /is at [^]*\n\[ "net" \]\n$/,
  );
});

Deno.test("a server that runs from the source has Python, though it may read no file", async () => {
  const args = ["run", "-A", "server/standalone/source.ts"];
  await using server = await startProcess({ KV_PATH: ":memory:" }, { args });
  const reply = await fetch(server.url + PYTHON_URLS.library);
  assert.deepEqual([reply.status, (await reply.text()).slice(0, 2)], [200, "PK"]);
});

Deno.test("dist/ installs as a command, with --help, --version and the admin commands", async () => {
  await using folder = await scratchFolder();
  const options = {
    cwd: folder.path(),
    env: { PATH: dirname(Deno.execPath()) + delimiter + Deno.env.get("PATH"), KV_PATH: "nowhere" },
  };
  await run(Deno.execPath(), [
    "install",
    "--global",
    "--root",
    ".",
    "--name",
    "slow-burn",
    ...RUN.slice(1),
    DIST,
  ], options);
  const slowBurn = (...args) => run(folder.path("bin/slow-burn"), args, options);
  assert.equal((await slowBurn("--version")).stdout, `${config.version}\n`);
  assert.match((await slowBurn("--help")).stdout, /admin restore[^]*TRUST_PROXY/);
  assert.match((await slowBurn("admin", "verify")).stderr, /no database at nowhere/);
});

Deno.test("a start that cannot work ends with one line that names the cause", async () => {
  await using folder = await scratchFolder();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await Deno.writeTextFile(
    folder.path("text"),
    "not a database, though long enough to be taken for one",
  );
  const newer = await Deno.openKv(folder.path("newer"));
  await newer.set(["format"], 99);
  newer.close();
  for (
    const [env, cause] of [
      [{ PORT: String(taken.addr.port) }, /^Port \d+ is in use.* --port/],
      [{ PORT: "eighty" }, /^PORT must be .*"eighty"/],
      [{ HOST: "no such host" }, /^HOST must be/],
      [{ TRUST_PROXY: "maybe" }, /^TRUST_PROXY must be on or off/],
      [{ RATE_LIMIT: "10" }, /^RATE_LIMIT must be on or off/],
      [{ MAX_DATABASE_MB: "lots" }, /^MAX_DATABASE_MB must be/],
      [{ KV_PATH: "http://127.0.0.1:1" }, /needs DENO_KV_ACCESS_TOKEN/],
      [{ KV_PATH: "postgres://db" }, /^KV_PATH must be/],
      [{ KV_PATH: folder.path("text/db") }, /^Cannot write in .* --data FOLDER, or KV_PATH/],
      [{ BACKUP_DIR: folder.path("text/backups") }, /^Cannot write in .* BACKUP_DIR/],
      [{ PUBLIC_URL: "arcade.example.org" }, /^PUBLIC_URL must be a whole address/],
      [{ PUBLIC_URL: "https://example.org/games" }, /needs a host name to itself/],
      [{ ADMIN_KEY: "hunter2" }, /^ADMIN_KEY must have 20 (?!.*hunter2)/],
      [{ KV_PATH: folder.path("text") }, /^Cannot use KV_PATH/],
      [{ KV_PATH: folder.path("newer") }, /format 99.*untouched/],
    ]
  ) {
    const { code, stderr } = await command([], { KV_PATH: ":memory:", PORT: "0", ...env });
    assert.match(stderr, cause);
    assert.deepEqual([code, stderr.trim().split("\n").length], [1, 1]);
  }
});

Deno.test("admin exports, removes, restores, bans and unbans beside a running server", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db") };
  await using server = await startProcess(env);
  const { ada, submission, reply: { json: { runId } } } = await submitTo(server, env.KV_PATH);
  const { playerId } = (await ada.request("/api/me")).json;
  const totalAfter = async (...args) => {
    const { code, stderr } = await command(["admin", ...args], env);
    assert.equal(code, 0, stderr);
    return (await ada.request("/api/leaderboard/fire")).json.total;
  };
  assert.equal(await totalAfter("export", folder.path("backup")), 1);
  assert.equal(await totalAfter("remove", runId), 0);
  assert.equal((await ada.send("/api/scores", submission)).status, 410);
  assert.equal(await totalAfter("restore", folder.path("backup")), 1);
  assert.equal(await totalAfter("ban", runId), 0);
  assert.equal((await ada.send("/api/scores", submission)).status, 403);
  assert.equal(await totalAfter("unban", playerId), 0);
  assert.equal((await ada.send("/api/scores", submission)).status, 201);
  assert.deepEqual(await command(["admin", "remove", "nothing"], env), {
    code: 1,
    stdout: "",
    stderr: "There is no run nothing.\n",
  });
});

Deno.test("every way to start the server has the flags that its memory was measured with", () => {
  for (
    const path of ["deno.json", "Dockerfile", "server/standalone/launcher.js", "docs/hosting.md"]
  ) {
    assert.ok(Deno.readTextFileSync(join(ROOT, path)).includes(HEAP_FLAGS), path);
  }
});

Deno.test("a server whose output is no longer read goes on, and can still be stopped", async () => {
  const env = { KV_PATH: ":memory:", PORT: "0", RATE_LIMIT: "off" };
  const child = new Deno.Command(Deno.execPath(), { args: [...RUN, DIST], env, stdout: "piped" })
    .spawn();
  const reader = child.stdout.getReader();
  const [url] = new TextDecoder().decode((await reader.read()).value).match(/http:\S+:\d+/);
  // These lines are several times what a pipe holds.
  for (let i = 0; i < 2000; i++) {
    const response = await fetch(`${url}/api/${"x".repeat(190)}`, {
      signal: AbortSignal.timeout(20_000),
    });
    assert.equal((await response.json()).status, 404);
  }
  child.kill();
  assert.equal((await child.status).code, 0);
  await reader.cancel();
});

Deno.test("a terminal is shown only the requests that failed", async () => {
  const lines = [];
  const outlet = new Outlet((text) => void lines.push(JSON.parse(text).status));
  const log = new Log(outlet, outlet, true);
  for (const status of [200, 404, 503]) {
    log.request("GET", new Request("http://a.test"), "/", status, 1);
  }
  await log.flush();
  assert.deepEqual(lines, [503]);
});

Deno.test("the task that watches the source ends on SIGTERM", async () => {
  await using server = await startProcess({ KV_PATH: ":memory:" }, { args: ["task", "-q", "dev"] });
  await server.stop("SIGTERM");
  await assert.rejects(fetch(`${server.url}/healthz`));
});

// The ways that someone gets the arcade without a checkout, each outside this one.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import jsqr from "jsqr";
import { addressForOthers } from "../../server/http/messages/network.ts";
import { readFlags } from "../../server/http/process/flags.ts";
import { greeting } from "../../server/http/process/greeting.ts";
import { ROOT } from "../../server/standalone/app.ts";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { run } from "../support/command.js";
import { copyOfSource } from "../support/copy.js";
import { until } from "../support/until.js";

/** It leaves out what `npx deno task` has told its children. */
function cleanEnv(more) {
  const own = Object.entries(Deno.env.toObject())
    .filter(([name]) =>
      !/^npm_(config_(call|package|local_prefix|yes)|package|lifecycle)/.test(name)
    );
  return { ...Object.fromEntries(own), ...more };
}

async function must(program, args, options) {
  const { code, stdout, stderr } = await run(program, args, options);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

Deno.test("every documented way to start works on npm 11 and 12, and keeps its data for good", async (t) => {
  await using source = await copyOfSource();
  await using place = await scratchFolder();
  const git = (...args) =>
    must("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", ...args], {
      cwd: source.path(),
    });
  await git("init", "-q");
  await git("add", ".");
  await git("commit", "-qm", "All");
  const env = cleanEnv({
    XDG_DATA_HOME: place.path("home"),
    XDG_CACHE_HOME: place.path("cache"),
    DENO_DIR: JSON.parse(await must(Deno.execPath(), ["info", "--json"])).denoDir,
  });
  const options = { cwd: place.path(), env, clearEnv: true };
  await must("npm", ["pack", source.path()], options);
  await must(
    "npm",
    ["install", "--prefix", "npms", "npm11@npm:npm@11", "npm12@npm:npm@12"],
    options,
  );
  const tarball = readdirSync(place.path()).find((name) => name.endsWith(".tgz"));
  const example = Deno.readTextFileSync(join(ROOT, "docs/bots.md")).match(/```js\n([^]*?)```/)[1];
  await Deno.writeTextFile(place.path("my bot.js"), example);
  // What an earlier release left in the folder must never be run.
  await Deno.mkdir(source.path("dist"));
  await Deno.writeTextFile(source.path("dist/server.js"), "Deno.exit(1);");

  const npxOf = (version) => [place.path(`npms/node_modules/npm${version}/bin/npx-cli.js`), "-y"];
  const url = `git+${pathToFileURL(source.path())}`;
  const forms = {
    "the folder": { args: ["."], cwd: source.path() },
    "the tarball": { args: ["--audit=false", `file:${tarball}`], cwd: place.path() },
    "the git URL": { args: ["--allow-git=root", url], cwd: place.path() },
    "the git URL as a package": {
      args: ["--allow-git=root", "--package", url, "slow-burn"],
      cwd: place.path(),
    },
  };
  const inFolder = (args, more) =>
    run("node", [...npxOf(12), ".", ...args], {
      ...options,
      cwd: source.path(),
      env: { ...env, ...more },
    });

  await t.step("the first start says what it is doing", async () => {
    assert.match((await inFolder(["--version"])).stderr, /Fetching Deno[^]*Building this version/);
  });

  let cookie;
  for (const version of [12, 11]) {
    for (const [name, { args: form, cwd }] of Object.entries(forms)) {
      await t.step(`${name}, on npm ${version}`, async () => {
        const start = [...npxOf(version), ...form];
        const npx = (...args) => must("node", [...start, ...args], { ...options, cwd });
        await using server = await startProcess(env, {
          command: "node",
          args: [...start, "--port", "0"],
          cwd,
        });
        const home = Deno.build.os === "linux" ? place.path("home") : "";
        assert.ok(server.said.includes(join(home, "slow-burn", "slow-burn.sqlite")), server.said);

        const visitor = Object.assign(new Visitor(server), cookie && { cookie });
        if (!cookie) await visitor.send("/api/rooms", { title: "Kept" });
        cookie = visitor.cookie;
        assert.match((await visitor.request("/rooms")).text, /Kept/);
        if (version === 11) return assert.match(await npx("admin", "rooms"), /Kept/);
        assert.match(
          await npx("bot", place.path("my bot.js"), "--level", "1"),
          /First Light .* silver/,
        );
      });
    }
  }

  await t.step("a start that is already built asks no registry", async () => {
    const asked = [];
    await using registry = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      ({ url }) => {
        asked.push(url);
        return new Response(null, { status: 404 });
      },
    );
    const offline = {
      npm_config_registry: `http://127.0.0.1:${registry.addr.port}/`,
      npm_config_audit: "true",
    };
    for (const version of [11, 12]) {
      for (const { args, cwd } of [forms["the folder"], forms["the tarball"]]) {
        const listed = await must("node", [...npxOf(version), ...args, "admin", "backups"], {
          ...options,
          cwd,
          env: { ...env, ...offline },
        });
        assert.match(listed, /slow-burn-.*\.jsonl/);
      }
    }
    assert.deepEqual(asked, []);
  });

  await t.step("newer code is built anew", async () => {
    source.edit("package.json", /"version": "[\d.]+"/, '"version": "9.9.9"');
    assert.equal((await inFolder(["--version"])).stdout, "9.9.9\n");
  });
});

Deno.test("the Dockerfile's own commands build a server that passes its health check", async () => {
  await using source = await copyOfSource();
  await using root = await scratchFolder();
  const lines = Deno.readTextFileSync(join(ROOT, "Dockerfile"))
    .replace(/(?<=[ ="])\/(app|data)\b/g, root.path("$1"));
  const argumentOf = (word) => lines.match(new RegExp(`^${word} (.*)`, "m"))[1];
  const built = await source.deno(...argumentOf("RUN deno").split(" "));
  assert.equal(built.code, 0, built.stderr);
  const [from, to] = argumentOf("COPY --from=build").split(" ");
  cpSync(from.replace(argumentOf("WORKDIR"), source.path()), to, { recursive: true });

  const settings = Object.fromEntries(argumentOf("ENV").split(" ").map((each) => each.split("=")));
  const env = { ...settings, HOST: "127.0.0.1", PORT: "0" };
  const args = JSON.parse(argumentOf("ENTRYPOINT")).slice(1);
  const server = await startProcess(env, { args, cwd: root.path() });
  const check = async () =>
    (await run(Deno.execPath(), JSON.parse(argumentOf("HEALTHCHECK CMD")).slice(1), {
      cwd: root.path(),
      env: { PORT: new URL(server.url).port },
    })).code;
  assert.equal(await check(), 0);
  await until("there is a backup", () => readdirSync(env.BACKUP_DIR).join().endsWith(".jsonl"));
  await new Visitor(server).send("/api/rooms", { title: "The last lesson" });
  assert.equal((await server.stop()).code, 0);
  assert.match(
    Deno.readTextFileSync(join(env.BACKUP_DIR, readdirSync(env.BACKUP_DIR).sort().at(-1))),
    /The last lesson/,
  );
  assert.equal(await check(), 1);
});

Deno.test("the start sends the host to 127.0.0.1, and its QR code holds the address for others", () => {
  const networkOrigin = "http://192.0.2.7:8000";
  const text = greeting({
    config: readFlags(["--lan"], () => {}).config(),
    networkOrigin,
  }, 8000);
  assert.ok(text.startsWith("Slow Burn is at http://127.0.0.1:8000/"));
  const rows = text.split("\n").filter((line) => /[█▀▄]/.test(line))
    .map((line) => stripVTControlCharacters(line))
    .flatMap((line) => ["█▀", "█▄"].map((lit) => Array.from(line, (each) => lit.includes(each))));
  const SCALE = 4;
  const pixels = rows.flatMap((row) =>
    Array(SCALE).fill(row.flatMap((isLit) => Array(4 * SCALE).fill(isLit ? 255 : 0))).flat()
  );
  const found = jsqr(new Uint8ClampedArray(pixels), rows[0].length * SCALE, rows.length * SCALE, {
    inversionAttempts: "dontInvert",
  });
  assert.equal(found.data, `${networkOrigin}/`);
});

Deno.test("the address for others is not that of a virtual machine's adapter", () => {
  const adapter = (name, mac, address) => ({ family: "IPv4", name, mac, address });
  const wifi = adapter("Wi-Fi", "3c:22:fb:00:00:01", "192.0.2.7");
  const guest = adapter("enp0s3", "08:00:27:00:00:01", "192.0.2.8");
  for (
    const virtual of [
      adapter("Ethernet 2", "0a:00:27:00:00:0c", "192.168.56.1"),
      adapter("VirtualBox Host-Only Network", "00:00:00:00:00:00", "192.168.56.1"),
      adapter("VMware Network Adapter VMnet8", "00:50:56:c0:00:08", "192.168.80.1"),
      adapter("bridge100", "3e:22:fb:00:00:64", "192.168.64.1"),
      adapter("docker0", "02:42:00:00:00:01", "172.17.0.1"),
    ]
  ) {
    for (const real of [wifi, guest]) assert.equal(addressForOthers([virtual, real]), real.address);
  }
});

Deno.test("flags mean the same from any shell", () => {
  const read = (args) => {
    const { config, rest } = readFlags(args, () => {});
    return { ...config(), rest };
  };
  const clean = read(["admin", "--data", "my folder", "verify", "--port", "81", "--lan"]);
  assert.deepEqual([clean.rest, clean.port, clean.host], [["admin", "verify"], 81, "0.0.0.0"]);
  for (const folder of ["'my folder'", 'my folder"', "my folder/"]) {
    assert.deepEqual(
      read(["--", "–lan", "--port=81", "admin", "verify", `--data=${folder}`]),
      clean,
    );
  }
  assert.ok(!read(["--data", "~/arcade"]).dataFolder.includes("~"));
  for (const args of [["--port"], ["--port", "--lan"], ["--data", "--lan"], ["--lan=no"]]) {
    assert.throws(() => readFlags(args), new RegExp(`${args[0].slice(0, 5)}.* takes`));
  }
});

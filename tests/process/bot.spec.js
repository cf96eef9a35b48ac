import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { ROOT } from "../../server/standalone/app.ts";
import { onPath } from "../../tools/rig/chromium.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { DIST, RUN, scratchFolder } from "../../tools/rig/process.ts";
import { lessonSolution } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { assertAbove } from "../support/bounds.js";
import { run } from "../support/command.js";

const EXAMPLE = Deno.readTextFileSync(join(ROOT, "docs/bots.md")).match(/```js\n([^]*?)```/)[1];

const task = (...args) => run(Deno.execPath(), ["task", "-q", "bot", ...args], { cwd: ROOT });

async function bot(source, ...args) {
  await using folder = await scratchFolder();
  await Deno.writeTextFile(folder.path("my bot.js"), source);
  const options = { cwd: ROOT, env: { BOT_COOKIES: folder.path("jar.json") } };
  return await run(
    Deno.execPath(),
    ["task", "-q", "bot", folder.path("my bot.js"), ...args],
    options,
  );
}

Deno.test("the manual's example wins medals, and reaches the bots' board", async () => {
  const { code, stdout } = await bot(EXAMPLE);
  assert.equal(code, 0);
  assert.match(stdout, /Level 1, First Light +\| [\d.]+ s +\| silver/);
  assert.match(stdout, /L12, L14, L16: Crashed into the outside of the rock/);

  await using server = await startLocal();
  const sent = await bot(EXAMPLE, "--level", "7", "--submit", server.url, "--name", "My bot");
  assert.match(sent.stdout, /L7: rank 1 of 1 bots/);
  const { entries } =
    (await new Visitor(server).request("/api/leaderboard/lander?mode=level-7&scope=bots")).json;
  assert.equal(entries[0].name, "My bot");
});

Deno.test("a pilot at fault gets a line that says what is wrong", async () => {
  for (
    const [source, line, ...flags] of [
      [
        "export default (state) => {\n  return state.tick > 4 ? state.shp.x : 0;\n};",
        /tick 5 the code has an error: .*\(line 2\)/,
      ],
      ["export default () => { for (;;); };", /stopped after 2 s/, "--seconds=2"],
      ["export default () => {};", /returned undefined/],
      [
        "export default (state) => { Object.assign(state.ship, { x: state.pad.x, vy: -2 }); return 0; };",
        /changed the state/,
      ],
      [
        "export default () => {\n  Deno.exit(0);\n};",
        /tick 0 the pilot called Deno.exit\. \(line 2\)/,
      ],
      ["export default async () => 0;", /returned a promise/],
      ["export const speed = 1;", /has no pilot/],
      ["export default (", /cannot be loaded/],
    ]
  ) {
    const { code, stdout, stderr } = await bot(source, "--game=lander", "--level=1", ...flags);
    assert.equal(code, 1, source);
    assert.match(stdout + stderr, line);
    assert.doesNotMatch(stdout + stderr, /\n\s+at /);
  }
});

Deno.test("a crash can be watched as a replay", async () => {
  await using folder = await scratchFolder();
  await Deno.writeTextFile(folder.path("idle.js"), "export default () => 0;");
  const args = [
    "run",
    "-A",
    "server/standalone/source.ts",
    "bot",
    folder.path("idle.js"),
    "--game=lander",
    "--level=1",
    "--watch",
  ];
  // With no PATH, it finds no program to open a browser with.
  await using child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    stdout: "piped",
    env: { PATH: "" },
  }).spawn();
  let url;
  for await (const line of createInterface({ input: Readable.from(child.stdout) })) {
    if ((url = line.match(/http\S+/)?.[0])) break;
  }
  assert.match(await (await fetch(url)).text(), /idle \(bot\).*data-replay/s);
});

Deno.test("an error names the file and the line that it is in, wherever they lie", async () => {
  await using folder = await scratchFolder();
  const own = folder.path("Zoë’s (100%) #1");
  await Deno.mkdir(join(own, "lib"), { recursive: true });
  await Deno.symlink(own, folder.path("link"));
  const pilot = 'import { steer } from "./lib/my bot.js";\nexport default (state) => steer(state);';
  await Deno.writeTextFile(join(own, "my bot.js"), pilot);
  for (
    const [helper, from] of [
      ["\n\nexport const steer = (state) => state.shp.x;", own],
      ["\n\nexport const steer = (state) => state.shp.x;", folder.path("link")],
      ['import { speedOf } from "slow-burn";\n\nexport const steer = () => speedOf();', own],
      ["\n\nexport const steer = (state => 0;", own],
    ]
  ) {
    await Deno.writeTextFile(join(own, "lib", "my bot.js"), helper);
    const { stdout, stderr } = await task(join(from, "my bot.js"), "--game=lander", "--level=1");
    assert.match(stdout + stderr, /\(lib.my bot\.js, line 3\)/);
  }
});

Deno.test("the command shows the future and says so, unless it is asked to be fair", async () => {
  const seer = `import { firstStep } from "slow-burn";
    export default ({ board, hero, strikes, struck, tick }) =>
      tick % 4 ? 0 : firstStep(board, hero.cell, (cell) => cell === (strikes[struck + 1] ? strikes[struck].cell : hero.cell));`;
  const played = async (...flags) =>
    (await bot(seer, "--game=fire", "--level=1", "--seed=5", ...flags)).stdout;
  const clearSeconds = (text) => Number(text.match(/Meadow, seed 5 +\| (\d+)/)[1]);
  const [whole, fair] = [await played(), await played("--fair")];
  assert.match(whole, /whole state.*--fair/);
  assert.doesNotMatch(fair, /whole state/);
  assertAbove(clearSeconds(whole), clearSeconds(fair), "the score with foresight");
  assert.equal(await played(), whole);
});

Deno.test("the Python example lands, and a program at fault is told what is wrong", async () => {
  const python = onPath("python3", "python") ?? assert.fail("This test needs Python 3.");
  const exec = async (command, ...flags) =>
    (await task("--exec", `"${python}" ${command}`, "--level=1", ...flags)).stdout;
  assert.match(
    await exec("examples/lander.py", "--game=lander"),
    /First Light +\| [\d.]+ s +\| silver/,
  );
  const reads =
    `-c "import sys,json;[print(len(json.loads(l)['board'])//10000,flush=True) for l in sys.stdin]"`;
  assert.match(await exec(reads, "--game=fire", "--seconds=60"), /Meadow +\| [\d.]+ s/);
  assert.match(await exec(`-c "print('hello')"`, "--game=lander"), /printed "hello"/);
  assert.match(await exec("-c pass", "--game=lander"), /ended without an answer/);
  assert.match(
    await exec(`-c "while 1: pass"`, "--game=lander", "--seconds=1"),
    /stopped after 1 s.*flush/,
  );
});

Deno.test("Ctrl+C ends a program that is stuck, along with the command", async () => {
  const stuck = `echo started >&2; sleep 30; echo left behind >&2`;
  const args = [...RUN, DIST, "bot", "--exec", stuck, "--game=lander", "--seconds=60"];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "null", stderr: "piped" })
    .spawn();
  const said = [];
  // The pipe stays open for as long as the program lives.
  for await (const line of createInterface({ input: Readable.from(child.stderr) })) {
    if (said.push(line) === 1) child.kill("SIGINT");
  }
  assert.deepEqual([said, (await child.status).code], [["started"], 130]);
});

Deno.test("a pilot that was downloaded as text is scored as it is", async () => {
  await using folder = await scratchFolder();
  await Deno.writeTextFile(folder.path("Ada-1.js.txt"), EXAMPLE);
  const args = ["task", "-q", "bot", folder.path("Ada-1.js.txt"), "--level", "1"];
  assert.match((await run(Deno.execPath(), args, { cwd: ROOT })).stdout, /First Light .* silver/);
});

Deno.test("a Python file is scored with no Python installed, and its mistakes are explained", async () => {
  await using folder = await scratchFolder();
  const scored = async (content, name = "a.py") => {
    await Deno.writeFile(folder.path(name), content);
    const args = [
      "run",
      "-A",
      "--no-config",
      "dist/server.js",
      "bot",
      folder.path(name),
      "--level=1",
    ];
    const { stdout, stderr } = await run(Deno.execPath(), args, { cwd: ROOT, env: { PATH: "" } });
    return stdout + stderr;
  };
  const source = `# Café\n${lessonSolution("lander", 6, "python")}`;
  assert.match(
    await scored(Buffer.from(`\ufeff${source}`, "utf16le"), "a.py.txt"),
    /First Light .* gold/,
  );
  assert.match(
    await scored(Buffer.from(source.replace("state.ship.vy", "state.vy"))),
    /\(line 20\) `state` has no `vy`. Write `state.ship.vy`/,
  );
  for (const name of ["a.py", "a.js"]) {
    assert.match(await scored(Buffer.from(source, "latin1"), name), /line 1 .* Save it as UTF-8/);
  }
});

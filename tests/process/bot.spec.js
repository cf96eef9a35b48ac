import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../server/standalone/app.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { run } from "../support/command.js";

const EXAMPLE = Deno.readTextFileSync(join(ROOT, "docs/bots.md")).match(/```js\n([^]*?)```/)[1];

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
  assert.match(stdout, /L12: Crashed into the outside of the rock/);

  await using server = await startLocal();
  const sent = await bot(EXAMPLE, "--level", "7", "--submit", server.url, "--name", "My bot");
  assert.match(sent.stdout, /L7: rank 1 of 1 bots/);
  const { entries } =
    (await new Visitor(server).request("/api/leaderboard/lander?mode=level-7&scope=bots")).json;
  assert.equal(entries[0].name, "My bot");
});

Deno.test("a pilot at fault gets a line that says what is wrong", async () => {
  for (
    const [source, line] of [
      [
        "export default (state) => {\n  return state.tick > 4 ? state.shp.x : 0;\n};",
        /tick 5 the pilot threw: .*\(line 2\)/,
      ],
      ["export default () => { for (;;); };", /stopped after 2 s/],
      ["export default () => {};", /returned undefined/],
      [
        "export default (state) => { Object.assign(state.ship, { x: state.pad.x, vy: -2 }); return 0; };",
        /changed the state/,
      ],
      ["export const speed = 1;", /exports no pilot/],
      ["export default (", /cannot be loaded/],
    ]
  ) {
    const { code, stdout, stderr } = await bot(source, "--game=lander", "--level=1", "--seconds=2");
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

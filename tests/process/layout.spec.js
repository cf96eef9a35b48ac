// The budgets and the boundaries, neither of which depends on the machine.

import assert from "node:assert/strict";
import { join, posix } from "node:path";
import * as esbuild from "esbuild";
import { filesIn, ROOT } from "../../host/app.ts";
import { BUNDLING } from "../../host/bundle.ts";
import { modesOf } from "../../game/course.ts";
import { GAME_IDS, GAMES } from "../../game/registry.ts";
import { BUDGETS, weigh } from "../../tools/bench/weight.ts";
import { startProcess } from "../../tools/rig/process.ts";

const read = (path) => Deno.readTextFileSync(join(ROOT, path));
const sourcesIn = (folder) => filesIn(folder).map((path) => `${folder}/${path}`);
/** Imports of types alone count too. */
const importsOf = (path) =>
  Array.from(
    read(path).matchAll(/from "(\.[^"$]+)"(?:;$| with)/gm),
    ([, to]) => posix.join(path, "..", to),
  );
const othersThan = (id) => GAME_IDS.filter((other) => other !== id).join("|");
const SOURCE = "game protocol leaderboard rooms admin client components islands server routes host"
  .split(" ");

Deno.test("a game page loads at most 45 KB of JavaScript, and 65 KB in all, gzipped", async () => {
  await using server = await startProcess({ KV_PATH: ":memory:" });
  for (const { id: game, ...rules } of GAMES) {
    for (const mode of modesOf(rules)) {
      const { script, page } = await weigh(server.url, `/${game}?mode=${mode}`);
      assert.ok(script > 10_000 && script <= BUDGETS.script, `${game}: ${script} bytes of script`);
      assert.ok(page <= BUDGETS.page, `${game} ${mode}: ${page} bytes`);
    }
  }
});

Deno.test("a game's island holds no other game, and the other pages' islands hold none", async () => {
  for (
    const [island, banned] of [
      ...GAMES.map((
        { id, title },
      ) => [`${title}Game`, new RegExp(`/(${othersThan(id)})/|bot|^leaderboard`)]),
      ["LiveBoard", /^game|fire|lander|^leaderboard/],
      ["NextDaily", /^game|^leaderboard/],
      ["UnsentRuns", /^game|valibot|^leaderboard/],
    ]
  ) {
    const { metafile } = await esbuild.build({
      ...BUNDLING,
      entryPoints: [`islands/${island}.tsx`],
      metafile: true,
    });
    assert.deepEqual(Object.keys(metafile.inputs).filter((path) => banned.test(path)), [], island);
  }
  await esbuild.stop();
});

Deno.test("imports point one way", () => {
  for (
    const [folder, allowed] of [
      ...[...GAME_IDS, "forest"].flatMap((id) =>
        ["game", "components"].map((
          top,
        ) => [`${top}/${id}`, new RegExp(`^(?!\\w+/(${othersThan(id)})/)`)])
      ),
      ["game", /^game\//],
      ["protocol", /^(game|protocol)\/|^deno.json$/],
      ["leaderboard", /^(game|protocol|leaderboard)\//],
      ["rooms", /^(game|protocol|leaderboard|rooms)\//],
      ["admin", /^(game|protocol|leaderboard|rooms|admin)\//],
      ["client", /^(game|protocol|client)\//],
      ["components", /^(game|protocol|client|components)\//],
      ["islands", /^(game|protocol|client|components)\//],
      ["server", /^(game|protocol|leaderboard|rooms|admin|client|components|server)\//],
      ["routes", /^(?!routes|host|tools|tests)/],
      ["host", /^(protocol|leaderboard|admin|server|host)\/|^deno.json$/],
    ]
  ) {
    for (const path of sourcesIn(folder)) {
      for (const target of importsOf(path)) assert.match(target, allowed, `${path} imports it`);
    }
  }
});

Deno.test("the rules use nothing that differs between engines or between runs", () => {
  for (const path of sourcesIn("game")) {
    const code = read(path).replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
    assert.doesNotMatch(
      code,
      /Math\.(?!abs|ceil|floor|imul|max|min|round|sign|sqrt)|\*\*|\b(Date|Deno|performance|document)\b/,
      path,
    );
  }
});

Deno.test("no import leads back to where it began", () => {
  const cleared = new Set();
  const follow = (path, trail) => {
    assert.ok(!trail.includes(path), `A circle: ${[...trail, path].join(" → ")}`);
    if (cleared.has(path)) return;
    for (const target of importsOf(path)) follow(target, [...trail, path]);
    cleared.add(path);
  };
  for (const path of [...SOURCE, "tools"].flatMap(sourcesIn)) follow(path, []);
});

Deno.test("outside game/, no code compares a mode with a name, or spells out an address", () => {
  for (const path of SOURCE.slice(1).flatMap(sourcesIn)) {
    assert.doesNotMatch(read(path), /[!=]== "(classic|daily|custom|level-\d+)"/, path);
    assert.doesNotMatch(read(path), /(href|src|action)=\{?["`]\//, path);
  }
});

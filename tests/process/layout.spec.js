// The budgets and the boundaries, neither of which depends on the machine.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { modesOf } from "../../game/course.ts";
import { GAME_IDS, GAMES } from "../../game/registry.ts";
import { filesIn, ROOT } from "../../server/standalone/app.ts";
import { BUNDLING } from "../../server/standalone/bundle.ts";
import { BUDGETS, weigh, WORKSHOPS } from "../../tools/bench/weight.ts";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { run } from "../support/command.js";

const read = (path) => Deno.readTextFileSync(join(ROOT, path));
const sourcesIn = (folder) => filesIn(folder).map((path) => `${folder}/${path}`);
const SOURCE = "game protocol client components islands server routes".split(" ");
/** Each may import from those before it. */
const SERVER_LAYERS =
  "store identity runs levels work boards rivals rooms players admin upkeep backup http pages standalone"
    .split(
      " ",
    );

/** What each module imports, types and `import()` included, as Deno itself resolves it. */
const graph = await (async () => {
  await using folder = await scratchFolder();
  const modules = [...SOURCE, "tools"].flatMap(sourcesIn).filter((path) => /\.tsx?$/.test(path));
  const root = pathToFileURL(ROOT).href;
  await Deno.writeTextFile(
    folder.path("all.ts"),
    modules.map((path) => `import "${root}${path}";`).join(""),
  );
  const { stdout } = await run(Deno.execPath(), ["info", "--json", folder.path("all.ts")], {
    cwd: ROOT,
  });
  const isOurs = (url) => url?.startsWith(root) && !url.includes("/node_modules/");
  const pathOf = (url) => decodeURI(url.slice(root.length));
  return new Map(
    JSON.parse(stdout).modules.filter(({ specifier }) => isOurs(specifier)).map((
      { specifier, dependencies = [] },
    ) => [
      pathOf(specifier),
      dependencies.map(({ code, type }) => (code ?? type).specifier).filter(isOurs).map(pathOf),
    ]),
  );
})();
const importsOf = (path) => /\.tsx?$/.test(path) ? graph.get(path) : [];
const othersThan = (id) => GAME_IDS.filter((other) => other !== id).join("|");

Deno.test("a game page loads at most 50 KB of JavaScript, and 70 KB in all, gzipped", async () => {
  await using server = await startProcess({ KV_PATH: ":memory:" });
  for (const { id: game, ...rules } of GAMES) {
    for (const mode of modesOf(rules)) {
      const { script, page } = await weigh(server.url, `/${game}?mode=${mode}`);
      assert.ok(script > 10_000 && script <= BUDGETS.script, `${game}: ${script} bytes of script`);
      assert.ok(page <= BUDGETS.page, `${game} ${mode}: ${page} bytes`);
    }
  }
});

Deno.test("the editor loads at most 100 KB of JavaScript, and the lab 300 KB, gzipped", async () => {
  await using server = await startProcess({ KV_PATH: ":memory:" });
  for (const { name, path, budget } of WORKSHOPS) {
    const { script } = await weigh(server.url, path);
    assert.ok(script > budget / 2 && script <= budget, `${name}: ${script} bytes`);
  }
});

Deno.test("a game's island holds no other game, and the other pages' islands hold none", async () => {
  for (
    const [island, banned] of [
      ...GAMES.map((
        { id, title },
      ) => [
        `${title}Game`,
        new RegExp(
          `/(${othersThan(id)})/|bot|editor|schema|together|crew|live-(line|clock)|^server`,
        ),
      ]),
      ["LiveBoard", /^game|fire|lander|^server/],
      ["NextDaily", /^game|^server/],
      ["UnsentRuns", /^game|valibot|^server/],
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
  assert.deepEqual(
    new Set(filesIn("server").map((path) => path.split("/")[0])),
    new Set(SERVER_LAYERS),
  );
  for (
    const [folder, allowed] of [
      ...[...GAME_IDS, "forest"].flatMap((id) =>
        ["game", "components/games"].map((
          top,
        ) => [`${top}/${id}`, new RegExp(`^(?![\\w/]+/(${othersThan(id)})/)`)])
      ),
      ["game", /^game\//],
      ["protocol", /^(game|protocol)\/|^package.json$/],
      ["client", /^(game|protocol|client)\//],
      ["components", /^(game|protocol|client|components)\//],
      ["components/ui", /^(game|protocol|client|components\/ui)\//],
      ["islands", /^(game|protocol|client|components)\//],
      ...SERVER_LAYERS.map((layer, i) => {
        const below = SERVER_LAYERS.slice(0, i + 1).join("|");
        // Only what is shown to people may use the browser's modules.
        const shown = i >= SERVER_LAYERS.indexOf("backup") ? "|client|components" : "";
        return [
          `server/${layer}`,
          new RegExp(`^(game|protocol${shown}|server/(${below}))/|^package.json$`),
        ];
      }),
      ["routes", /^(?!routes|server\/standalone|tools|tests)/],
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

Deno.test("in the browser's code, only client/net/ makes a request", () => {
  const fetching = ["client", "components", "islands"].flatMap(sourcesIn).filter((path) =>
    /\bfetch\(/.test(read(path))
  );
  assert.deepEqual(fetching.filter((path) => !path.startsWith("client/net/")), [
    "client/browser.ts",
    "client/platform.ts",
  ]);
});

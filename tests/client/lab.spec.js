import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Lab } from "../../client/lab/lab.ts";
import { Logbook } from "../../client/lab/logbook.ts";
import { reseeded } from "../../client/lab/tasks.ts";
import { RECENT_RUNS, Workbook } from "../../client/lab/workbook.ts";
import { Help, nameOf, PATH } from "../../client/pilot/help.ts";
import { JAVASCRIPT } from "../../client/pilot/javascript/language.ts";
import { openPilotFile } from "../../client/pilot/pilot-file.ts";
import { PYTHON } from "../../client/pilot/python/language.ts";
import { Saved } from "../../client/saved.ts";
import { Strays } from "../../client/work/strays.ts";
import { Work } from "../../client/work/work.ts";
import * as kit from "../../game/kit.ts";
import { GAME_IDS } from "../../game/registry.ts";
import { referenceFiles } from "../../tools/reference.ts";
import { TestDevice } from "../support/device.js";

const COVER = { game: "fire", language: "javascript", starter: "starter" };

const newDevice = () => Object.assign(new TestDevice(), { now: () => 1 });

Deno.test("the reference is what the types make it, and has every name of the kit", async () => {
  for (const [path, text] of Object.entries(referenceFiles())) {
    const stored = await Deno.readTextFile(new URL(`../../${path}`, import.meta.url));
    assert.ok(stored === text, `${path} is out of date. Run: deno task reference`);
  }
  const names = GAME_IDS.flatMap((id) => new Help(id, JAVASCRIPT).kit.map(nameOf));
  assert.deepEqual(new Set(names), new Set(Object.keys(kit)));
});

Deno.test("completion follows a path through the state, lists and the kit's results", () => {
  const choices = (game, line, language = JAVASCRIPT) =>
    new Help(game, language).choicesFor(line.match(PATH)[0]).map(nameOf);
  assert.deepEqual(choices("lander", "if (state.pad.w"), ["x", "y", "width"]);
  assert.deepEqual(choices("lander", "state.mission?.ledges[0]."), ["x", "y", "width"]);
  assert.ok(choices("lander", "  ship.").includes("vy"));
  assert.deepEqual(choices("fire", "return marked(state)[0]."), ["tick", "cell"]);
  assert.deepEqual(choices("fire", "marked(state)."), []);
  assert.deepEqual(choices("fire", "marked(state)[0].", PYTHON), ["tick", "cell"]);
  assert.ok(choices("lander", "state.physics.", PYTHON).includes("max_landing_speed"));
  assert.ok(choices("firebreak", "threat.").includes("pen"));
  assert.deepEqual(["fire", "lander"].map((game) => choices(game, "fir").includes("firstStep")), [
    true,
    false,
  ]);
});

Deno.test("a name joins the kit's import however that is written", () => {
  const added = (source, language = JAVASCRIPT) => {
    const { from = 0, insert = "" } = language.importing("FIRE", source) ?? {};
    return source.slice(0, from) + insert + source.slice(from);
  };
  assert.equal(added('import { UP } from "slow-burn";'), 'import { UP, FIRE } from "slow-burn";');
  assert.equal(
    added("import {\n  UP,\n} from 'slow-burn'"),
    "import {\n  UP, FIRE,\n} from 'slow-burn'",
  );
  assert.equal(added('import {FIRE} from "slow-burn"'), 'import {FIRE} from "slow-burn"');
  for (
    const [before, after] of [
      ["from slow_burn import UP  # buttons", "from slow_burn import UP, FIRE  # buttons"],
      ["from slow_burn import (\n    UP,\n)", "from slow_burn import (\n    UP, FIRE,\n)"],
      ["from slow_burn import *", "from slow_burn import *"],
      ["a = 1", "from slow_burn import FIRE\na = 1"],
    ]
  ) assert.equal(added(before, PYTHON), after);
  assert.equal(added("let a;"), 'import { FIRE } from "slow-burn";\nlet a;');
});

Deno.test("code is saved as it is typed, and neither a replacement nor a second tab loses any", () => {
  const platform = newDevice();
  const open = () => new Workbook(new Work(platform, "ada"), platform.now, COVER);
  const [first, second] = [open(), open()];
  first.type("one");
  assert.equal(open().source.value, "one");
  second.type("two");
  second.replace("three", "Before opening a file");
  first.work.catchUp();
  assert.equal(first.source.value, "three");
  assert.deepEqual(open().versions.value.map(({ source }) => source), ["two", "one"]);
  const logOf = ({ work }) => new Logbook(work, "fire");
  logOf(first).pass("lesson-1", "javascript");
  logOf(second).pass("lesson-2", "python");
  const passed = (language) =>
    ["lesson-1", "lesson-2"].filter((id) => logOf(open()).hasPassed(id, language));
  assert.deepEqual([passed("javascript"), passed("python")], [["lesson-1"], ["lesson-2"]]);
  logOf(first).keep({ label: "Seed 7", round: { mode: "classic", seed: 7 } });
  assert.deepEqual(logOf(open()).kept.value.map(({ label }) => label), ["Seed 7"]);
});

Deno.test("a version keeps its name when the code in it is replaced", () => {
  const platform = newDevice();
  const book = new Workbook(new Work(platform, "ada"), platform.now, COVER);
  book.type("typed since");
  book.saveVersion("Passed", false, "one");
  book.replace("one", "Before going back");
  book.replace("starter", "Before starting again");
  assert.deepEqual(
    book.versions.value.map(({ source, cause }) => [source, cause]),
    [["one", "Passed"], ["typed since", "Before going back"]],
  );
});

Deno.test("each language has its own code and versions, also through a clash", () => {
  const platform = newDevice();
  const open = (language) =>
    new Workbook(new Work(platform, "ada"), platform.now, { ...COVER, language });
  const [script, python, otherTab] = [open("javascript"), open("python"), open("python")];
  script.type("script");
  python.type("one");
  otherTab.type("two");
  const seen = (
    { source, versions },
  ) => [source.value, versions.value.map(({ source }) => source)];
  assert.deepEqual(seen(open("javascript")), ["script", []]);
  assert.deepEqual(seen(open("python")), ["two", ["one"]]);
});

Deno.test("Run keeps its newest versions and the last of each day, and thins out no other", () => {
  let now = 0;
  const book = new Workbook(
    new Work(newDevice(), "ada"),
    () => now,
    COVER,
  );
  book.replace("kept on purpose", "Before opening a file");
  for (const day of [1, 2]) {
    for (let run = 1; run <= RECENT_RUNS + 5; run++) {
      now = day * 86_400_000 + run;
      book.type(`day ${day}, run ${run}`);
      book.saveVersion("Run", true);
    }
  }
  assert.deepEqual(book.versions.value.slice(RECENT_RUNS - 1).map(({ source }) => source), [
    "day 2, run 6",
    `day 1, run ${RECENT_RUNS + 5}`,
    "starter",
  ]);
});

Deno.test("a pilot's file opens the same however it was saved, and a wrong one says why", async () => {
  const source = "// Café\nexport default () => 0;\n";
  const open = (content, name = "a.js") => openPilotFile(new File([content], name));
  for (
    const resaved of [
      source.replaceAll("\n", "\r\n"),
      `\ufeff${source}`,
      Buffer.from(`\ufeff${source}`, "utf16le"),
    ]
  ) {
    assert.deepEqual(await open(resaved, "a.js.txt"), { source });
  }
  for (
    const [content, name, cause] of [
      [" ", "a.js", /empty/],
      [source, "a.ts", /JavaScript/],
      ["PK\x03\x04\0\0", "a.docx", /not a pilot/],
      [Buffer.from(source, "latin1"), "a.js", /UTF-8/],
      ["/".repeat(30_001), "a.js", /30,000/],
    ]
  ) assert.match(await open(content, name), cause);
});

Deno.test("a workbook that format 3's release stored opens on its task, with its kept grounds", async () => {
  const kept = [{ label: "Classic, seed 7", round: { mode: "classic", seed: 7 } }];
  for (
    const [stored, label] of [["Classic, seed 7", "Classic, seed 7"], [
      "Classic",
      "Classic, on new ground each time",
    ], ["level-1", "Level 1, First Light"]]
  ) {
    const platform = newDevice();
    const progress = { passed: ["lesson-1"], kept, task: stored, isRunning: false };
    platform.storage().setItem("slow-burn:pilots:lander:progress", JSON.stringify(progress));
    const work = new Work(platform, "ada");
    await new Strays(new Saved(platform), work).claim();
    const lab = new Lab(kit.lander, JAVASCRIPT, { platform }, work);
    assert.deepEqual([lab.task.value.label, lab.log.kept.value], [label, kept]);
  }
});

Deno.test("two custom grounds with one seed are both kept", () => {
  const platform = newDevice();
  const lab = new Lab(kit.lander, JAVASCRIPT, { platform }, new Work(platform, "ada"));
  for (const gravity of [1, 2]) {
    lab.keep(reseeded(kit.lander, { mode: "custom", settings: { gravity } }, 7));
  }
  assert.equal(lab.log.kept.value.length, 2);
  assert.equal(lab.task.value.grounds[0].round.settings.gravity, 2);
});

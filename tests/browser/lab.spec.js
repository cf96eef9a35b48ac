import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTask } from "../../tools/rig/class.ts";
import { enterBy, PHONE, press } from "../../tools/rig/driver.ts";
import { codeBox, openLab, runCode, verdictOf, write } from "../../tools/rig/lab.ts";
import { overlaps } from "../../tools/rig/layout.ts";
import { lessonSolution, TestRoom } from "../../tools/rig/room.ts";
import { assertAccessible } from "../support/accessible.js";
import { become, browserTest, server } from "../support/browser.js";
import { until } from "../support/until.js";

const SLOW_FRAMES = { hertz: 10 };
const QUICK = lessonSolution("lander", 6);

browserTest("going from task to task leaves no earlier editor listening", async (page, context) => {
  const room = await TestRoom.open(server, 1);
  for (const lesson of [1, 2]) await setTask(room, { lesson });
  await become(context, room.members[0]);
  await openLab(page, "lander");
  const cdp = await context.newCDPSession(page);
  const { result: { objectId } } = await cdp.send("Runtime.evaluate", { expression: "globalThis" });
  const listeners = async () =>
    (await cdp.send("DOMDebugger.getEventListeners", { objectId })).listeners.length;
  const before = await listeners();
  for (const index of [1, 0, 1]) {
    const old = await codeBox(page).elementHandle();
    await page.getByLabel("What Run plays").selectOption({ index });
    await old.waitForElementState("hidden");
    await codeBox(page).waitFor();
  }
  assert.equal(await listeners(), before);
}, SLOW_FRAMES);

browserTest("a first lesson is done with the keyboard alone, with completion", async (page) => {
  await openLab(page, "fire");
  const keys = async (names) => {
    for (const key of names.split(" ")) await page.keyboard.press(key);
  };
  const tabTo = async (name) => {
    const isThere = () =>
      page.getByRole(...name).evaluate((it) => it.getRootNode().activeElement === it);
    for (let i = 0; !await isThere(); i++) {
      await keys(i < 20 ? "Tab" : assert.fail(`Tab never reaches ${name[0]}.`));
    }
  };
  await keys("Control+Enter");
  await page.getByText("Not yet.").waitFor();
  await tabTo(["textbox", { name: "Code" }]);
  await keys("Control+End ArrowUp ArrowUp End Backspace Backspace");
  await page.keyboard.type("isWalk");
  await page.getByText("neither water nor brick").waitFor();
  // The list ignores a key that comes within 75 ms, which may have been meant for the code.
  await page.waitForTimeout(100);
  await keys("Tab");
  assert.match(await codeBox(page).textContent(), /UP, isWalkable \} from/);
  await page.keyboard.type(" && UP;");
  await keys("Control+Enter");
  await page.getByText("Passed!").waitFor();
  await keys("Escape");
  await tabTo(["button", { name: "Next lesson" }]);
  await keys("Enter");
  await page.reload();
  assert.equal(await page.getByLabel("What Run plays").inputValue(), "lesson-2");
  await page.getByRole("option", { name: "Lesson 1: Hold Up ✓" }).waitFor({ state: "attached" });
}, SLOW_FRAMES);

browserTest(
  "stepping shows a tick's state, buttons, log and drawings, and an error its line",
  async (page) => {
    await openLab(page, "lander?mode=level-1");
    await runCode(
      page,
      `import { drawLine, LEFT, UP } from "slow-burn";
    export default ({ tick, ship, pad }) => {
      console.log("tick", tick, { at: [tick] });
      if (tick === 2) drawLine(ship.x, ship.y, pad.x, pad.y, "red");
      return tick === 2 ? UP | LEFT : 0;
    };`,
    );
    await press(page, "A tick on");
    await press(page, "A tick on");
    const shown = await page.locator("[data-tick], [data-buttons], [data-log]").allTextContents();
    assert.deepEqual(shown, ["2", "UP | LEFT", "tick 2 { at: [2] }"]);
    assert.equal(await page.getAttribute("[data-drawn]", "stroke"), "red");
    assert.match(await page.textContent(".fields-of"), /state.ship \{ x: 78.02,/);
    await press(page, "A tick back");
    assert.equal(await page.locator("[data-drawn]").count(), 0);

    assert.match(
      await runCode(page, "export default (state) => {\n\n  if (state { return 0;\n};"),
      /^Line 3\..*bracket/,
    );
    assert.match(
      await runCode(page, "export default (s) =>\n  s.tick < 70 ? 0 : s.shp.x;"),
      /^Line 2\..*spelling.*At tick 70/,
    );
    assert.equal(await page.textContent("[data-tick]"), "70");
    await runCode(page, "export default ({ ship }) => speedOf(ship) > 2 ? 1 : 0;");
    assert.match(await runCode(page, "", "Import speedOf, and run"), /Flight seconds/);
    for (const panel of ["Tick", "Hints", "Rounds", "Help", "Versions", "Hand in"]) {
      await press(page, panel);
      await assertAccessible(page);
    }
  },
  SLOW_FRAMES,
);

browserTest(
  "twenty grounds are tried beside the shipped bots, and a failure can be kept",
  async (page) => {
    await openLab(page, "lander");
    await press(page, "Rounds");
    assert.match(
      await runCode(page, "export default () => 0;", "Try 20 new grounds"),
      /finished 0 of 20/,
    );
    const row = page.locator("[data-round=failed]").nth(4);
    const label = await row.getByRole("button").textContent();
    await press(page, label);
    await press(page, "Keep this ground");
    await page.reload();
    assert.match(await runCode(page), new RegExp(`^${label}. Crashed`));
    await press(page, "Rounds");
    assert.match(await runCode(page, QUICK, "Try every level"), /finished \d+ of 16/);
    assert.match(await page.textContent("[data-round]"), /First Light13.97 gold14.4013.3213.28/);
  },
  SLOW_FRAMES,
);

browserTest(
  "code is downloaded, opened, and brought back from an earlier version",
  async (page) => {
    await openLab(page, "lander");
    await runCode(page, QUICK);
    await press(page, "Versions");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const buffer = await readFile(await download.path());
    assert.equal(buffer.toString(), QUICK);
    await write(page, "// never run");
    await page.getByLabel("Open a file").setInputFiles({
      name: "a.js",
      mimeType: "text/plain",
      buffer,
    });
    await codeBox(page).getByText("wantedVy =").waitFor();
    await page.getByRole("button", { name: /^Before opening a file/ }).click();
    assert.equal(await codeBox(page).textContent(), "// never run");
    assert.deepEqual((await overlaps(page)).filter((fault) => /is out|sideways/.test(fault)), []);
  },
  { ...PHONE, ...SLOW_FRAMES },
);

browserTest("a pilot is put on the bots' boards from the lab", async (page) => {
  // The lab holds each run back for the 30 s that it lasts. Here they pass on the server alone.
  await page.addInitScript(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (act, ms, ...args) => setTimeout(act, ms >= 30_000 ? 0 : ms, ...args);
  });
  await page.route("**/api/scores", (route) => {
    server.pass(30_000);
    return route.continue();
  });
  await openLab(page, "fire");
  await write(page, lessonSolution("fire", 5));
  await press(page, "Hand in");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("button", { name: "Put it on the boards" }).dblclick();
  await page.getByRole("link", { name: /^Level 1/ }).waitFor();
  await runCode(page);
  await until(
    "all eight are ranked",
    async () => await page.locator("[data-sent='Rank 1 of 1.']").count() === 8,
  );
  const namesOn = async (scope) =>
    (await (await page.request.get(`/api/leaderboard/fire?mode=level-3&scope=${scope}`)).json())
      .entries.map(({ name }) => name);
  assert.deepEqual([await namesOn("bots"), await namesOn("everyone")], [["Ada"], []]);
}, { hertz: 0, ownServerOnly: true });

browserTest(
  "a tournament goes from the host's form to the podium, through a closed tab and a bad bot",
  async (page, context) => {
    const room = await TestRoom.open(server, 3);
    page.on("dialog", (dialog) => dialog.accept());
    await enterBy(page, room.hostUrl);
    await page.getByText("Choose a heat yourself").click();
    await page.getByLabel("Played by").selectOption("bots");
    await page.getByLabel("Rounds").selectOption("2");
    await page.getByLabel("Game").selectOption("lander");
    await page.getByLabel("Ground").selectOption("level-1");
    await press(page, "Add the heat");
    await page.getByText("0 of 3 have handed in").waitFor();
    const [heat] = (await room.view()).heats;
    const hangs = "export default () => { while (true); };";
    await room.handIn(room.members[0], heat, lessonSolution("lander", 6, "python"), "python");
    await room.handIn(room.members[1], heat, hangs);
    await room.handIn(room.members[2], heat, lessonSolution("lander", 4));

    const pupil = await context.newPage();
    await pupil.request.post(`${room.path}/members`, { data: { name: "Ada" } });
    await pupil.goto(`/r/${room.code}/play`);
    await pupil.getByRole("link", { name: "Open the lab" }).click();
    await write(pupil, "export default () => { if (1 return 1; };");
    const warned = pupil.waitForEvent("dialog");
    await press(pupil, "Hand in this code");
    assert.match((await warned).message(), /stops with an error.*Hand it in anyway/);
    await (await warned).dismiss();
    // It passes the lesson that is open, and lands on none of the heat's grounds.
    await pupil.getByLabel("What Run plays").selectOption("lesson-1");
    await write(pupil, lessonSolution("lander", 1));
    const [doubt] = await Promise.all([
      pupil.waitForEvent("dialog"),
      pupil.waitForTimeout(600).then(() => press(pupil, "Hand in this code")),
    ]);
    assert.match(doubt.message(), /failed 2 of 2 rounds/);
    await doubt.dismiss();
    await write(pupil, hangs);
    await pupil.waitForTimeout(600);
    await press(pupil, "Hand in this code");
    await press(pupil, "Stop");
    await pupil.getByText("so nothing is handed in").waitFor();
    await pupil.getByText("You have handed nothing in yet").waitFor();
    await write(pupil, QUICK);
    await pupil.waitForTimeout(600);
    const versionsHandedIn = async () => {
      await press(pupil, "Versions");
      const count = await pupil.getByText("Handed in, ").count();
      await press(pupil, "Hand in");
      return count;
    };
    await pupil.route(/\/bot$/, (route) => route.abort());
    await press(pupil, "Hand in this code");
    await pupil.getByText("The server did not answer").waitFor();
    await pupil.unrouteAll();
    assert.equal(await versionsHandedIn(), 0);
    // The same request within a second of its answer is taken for a double click.
    await pupil.waitForTimeout(1100);
    await pupil.getByRole("button", { name: "Hand in this code" }).dblclick();
    await pupil.getByText("You handed in this code").waitFor();
    assert.equal(await versionsHandedIn(), 1);
    await write(pupil, "// more");
    await pupil.getByText("You handed in different code").waitFor();

    // However long the checks below take, this tab gets no round of the bad bot to the server.
    const { member } = (await room.view()).standings.find(({ name }) => name === "Crane bot 1");
    await page.route(
      server.url + `${room.path}/heats/${heat.heat}/bots/${member}`,
      (route) => route.request().method() === "GET" && route.continue(),
    );
    await press(page, "End");
    await press(page, "Run the tournament");
    await page.getByText(/Round [345] of 8: Crane bot 1/).waitFor({ timeout: 60_000 });
    await assertAccessible(page);
    await page.close();
    const desk = await context.newPage();
    await desk.goto(`/r/${room.code}`);
    await desk.getByText("2 of 8 rounds have been run").waitFor();
    // A tab that has long been hidden runs its timers once a minute.
    await desk.evaluate(() => {
      for (const name of ["setTimeout", "setInterval"]) {
        const real = globalThis[name];
        globalThis[name] = (act, ms, ...args) => real(act, ms > 100 ? 60_000 : ms, ...args);
      }
    });
    await press(desk, "Run the tournament");
    await desk.getByText("its results are in").waitFor({ timeout: 55_000 });
    const { entries } = (await room.view()).heats[0];
    assert.deepEqual(entries.map(({ rank, name }) => [rank, name]), [[1, "Auk bot 1"], [1, "Ada"], [
      3,
      "Dipper bot 1",
    ]]);
    const { rounds } = (await room.members[1].request(`${room.path}/heats/1/bot`)).json;
    assert.match(rounds[1].error, /over 3 s/);
    await desk.goto(`/replay/${rounds[1].runId}`);
    await desk.getByText("stopped with an error").waitFor();
    assert.equal(await desk.getByLabel("Position").getAttribute("max"), "0");

    await desk.goto(`/r/${room.code}/screen`);
    await until("all four fly together", async () => await desk.locator(".runner").count() === 4);
    await desk.locator(".runner[data-failed]").getByText("Crane bot 1").waitFor({
      state: "attached",
    });
    server.pass(30_000);
    await desk.reload();
    assert.match(await desk.textContent(".podium"), /Auk bot 1Ada1st 2 of 2/);
    await pupil.goto(`/r/${room.code}/bots?heat=1`);
    await assertAccessible(pupil);
    await pupil.getByRole("link", { name: "Watch" }).first().click();
    await pupil.waitForSelector("[data-replay]");
  },
  { hertz: 0, ownServerOnly: true },
);

for (
  const [language, hangs, throws] of [
    [
      "javascript",
      "export default () => { for (;;); };",
      'export default () => { throw "Flown " + 2; };',
    ],
    ["python", "while True: pass", 'raise Exception("Flown " + "2")'],
  ]
) {
  browserTest(
    `a run in ${language} that is started during another takes its place`,
    async (page, context) => {
      await openLab(page, `lander?mode=level-1&language=${language}`);
      await runCode(page, lessonSolution("lander", 6, language));
      for (let pause = 0; pause < 300; pause += 50) {
        await page.keyboard.press("Control+Enter");
        await page.waitForTimeout(pause / 5);
        await page.keyboard.press("Control+Enter");
        assert.match(await verdictOf(page), /wins gold/);
      }
      await write(page, hangs);
      await page.keyboard.press("Control+Enter");
      const second = await context.newPage();
      await openLab(second, "lander");
      assert.equal(await second.textContent(".status-line"), "");
      await write(page, throws);
      await page.keyboard.press("Control+Enter");
      await page.getByText("Flown 2").first().waitFor();
    },
    SLOW_FRAMES,
  );
}

for (const [width, height] of [[1366, 625], [1024, 600]]) {
  browserTest(
    `code, task, message, goal and hint are all in view at ${width} × ${height}`,
    async (page) => {
      await openLab(page, "firebreak");
      await page.getByLabel("What Run plays").selectOption("lesson-3");
      await runCode(page, "export default function pilot(state) {\n  return 0;\n  return 1;\n}");
      await press(page, "Show a hint");
      for (const part of [".task", ".code-box", ".verdict", "[data-goal]", "[data-hint]"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, part);
      }
      assert.ok((await page.locator(".code-box").boundingBox()).height > 170);
      await press(page, "Help");
      assert.match(await page.textContent(".drawer"), /^For this lessonpointOf/);
    },
    { ...SLOW_FRAMES, viewport: { width, height } },
  );
}

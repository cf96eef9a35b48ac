// The unit in Python, from an empty server to the marks. Each pupil's visit is on a wiped computer.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { PupilsLab, setTask } from "../../tools/rig/class.ts";
import { enterBy, press, reachPhase } from "../../tools/rig/driver.ts";
import { codeIn, runCode } from "../../tools/rig/lab.ts";
import { lessonSolution, TestRoom } from "../../tools/rig/room.ts";
import { assertAccessible } from "../support/accessible.js";
import { arriveAt, browserTest, inNewBrowser, server } from "../support/browser.js";

const OPTIONS = { hertz: 0, ownServerOnly: true, viewport: { width: 1366, height: 768 } };

const cell = (page, name) => page.getByRole("button", { name });

function asPupil(card, act) {
  return inNewBrowser(async (page) => {
    await page.goto("/rooms");
    await page.getByLabel("Code").fill(card);
    await page.keyboard.press("Enter");
    await reachPhase(page, "editing");
    assert.equal(await page.textContent(".status-line"), "");
    await act(page);
  }, { hertz: 10 });
}

browserTest(
  "a teacher starts the unit, sees the class, comments, and gets marks",
  async (page, context) => {
    await page.goto("/lab");
    await press(page, "Start the unit in Python");
    await page.getByLabel("Paste the list").fill("Ada\nBo\nCy");
    await page.getByRole("button", { name: /^Make/ }).click();
    await page.getByRole("button", { name: "Print the cards" }).waitFor();
    const [ada, bo] = (await page.textContent(".sign-in-cards")).match(/\w{4}-\w{4}-\w{4}/g);
    await page.getByRole("link", { name: "Class", exact: true }).click();
    await cell(page, /^Cy, Lesson 1.*not begun/).waitFor();

    await asPupil(ada, async (lab) => {
      await lab.getByText("Your teacher can see your code").waitFor();
      assert.match(await runCode(lab, lessonSolution("lander", 1, "python")), /Passed/);
      await press(lab, "Next lesson");
      assert.equal(await codeIn(lab), lessonSolution("lander", 1, "python"));
      await press(lab, "Show a hint");
      assert.match(await runCode(lab, "def pilot(state):\n    return state.vy"), /has no vy/);
      await press(lab, "Ask for help");
      await lab.getByText("Help is asked for").waitFor();
      await cell(page, /^Ada, Lesson 1.*: passed, 1 try, 0 hints/).waitFor({ timeout: 30_000 });
      assert.match(
        await page.textContent("[data-need=help]"),
        /^Ada.*… 1, h1.*Asks for help.*has no vy/,
      );

      await cell(page, /^Ada, Lesson 2/).click();
      await page.getByText("return state.vy").waitFor();
      await press(page, "Run it");
      await page.getByText("It does not pass").waitFor();
      await assertAccessible(page);
      const screen = await context.newPage();
      await screen.goto(page.url().replace("class", "screen"));
      await press(page, "Without it");
      await screen.getByText("It does not pass").waitFor({ timeout: 30_000 });
      assert.doesNotMatch(await screen.textContent("main"), /Ada/);
      await press(page, "With their name");
      await screen.getByRole("heading", { name: "Ada: Lesson 2" }).waitFor();
      await screen.close();
      await page.getByLabel("Comment").fill("<b>The ship</b> has the speed.");
      await press(page, "Send the comment");
      await page.getByText("The comment is sent.").first().waitFor();
      await page.keyboard.press("Escape");
      await lab.getByText("<b>The ship</b> has the speed.").waitFor();
      await lab.getByRole("button", { name: "Ask for help" }).waitFor();
      await press(lab, "Hand in");
      await lab.getByText("Lander bots: Level 2").waitFor();
      assert.match(await lab.textContent(".drawer"), /^Lesson 2: Hover/);
      assert.equal(await lab.getByLabel("Your name").count(), 0);
    });

    await asPupil(ada, async (lab) => {
      assert.match(await codeIn(lab), /state\.vy/);
      assert.match(await runCode(lab, lessonSolution("lander", 2, "python")), /Passed/);
      await lab.getByLabel("What Run plays").selectOption({ index: 0 });
      assert.equal(await codeIn(lab), lessonSolution("lander", 1, "python"));
      await cell(page, /^Ada, Lesson 2.*: passed/).waitFor();
    });

    // A browser that only says that it has passed.
    await asPupil(bo, async (lab) => {
      const ref = await lab.getByLabel("What Run plays").inputValue();
      await lab.goto("/rooms");
      const { playerId } = await (await lab.request.get("/api/me")).json();
      const { items } =
        await (await lab.request.post("/api/me/work", { data: { playerId, changes: [] } })).json();
      const changes = [
        {
          id: `lander:solution:${ref}`,
          value: { source: "def pilot(): return 0", language: "python" },
        },
        { id: `lander:progress:${ref}`, value: { tries: 1, hints: 0, fails: 0, pass: "x", at: 1 } },
      ].map((change) => ({
        ...change,
        replaces: items.find(({ id }) => id === change.id)?.revision,
      }));
      await lab.request.post("/api/me/work", { data: { playerId, changes } });
      await page.getByText("did not pass when it was run again").waitFor();
    });

    await page.getByRole("link", { name: "Marks" }).click();
    await page.getByLabel("Mark for Cy").fill("7,5");
    await page.keyboard.press("Tab");
    await page.locator("[data-mark]", { hasText: "7.5" }).waitFor();
    assert.deepEqual(await page.locator("[data-mark]").allTextContents(), ["18.5", "0", "7.5"]);
    await assertAccessible(page);
  },
  OPTIONS,
);

browserTest(
  "a list that is pasted before the page's script has come is read, as is a file",
  async (page) => {
    await page.goto("/lab");
    const pasted = Promise.withResolvers();
    await page.route(/\.js(\?|$)/, (route) => pasted.promise.then(() => route.continue()));
    await press(page, "Start the unit in Python");
    await page.getByLabel("Paste the list").fill("Ada\nBo\nCy");
    pasted.resolve();
    await page.getByRole("button", { name: "Make 3 cards" }).waitFor();
    const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from("Di\nEd") };
    await page.setInputFiles("[type=file]", file);
    await page.getByRole("button", { name: "Make 2 cards" }).waitFor();
    assert.equal(await page.getByLabel("Paste the list").inputValue(), "Di\nEd");
  },
  OPTIONS,
);

browserTest("a host tries a task of their own before a pupil can see it", async (page) => {
  await page.goto("/rooms");
  await press(page, "Set my own tasks");
  await arriveAt(page.getByLabel("Starter code"));
  await page.getByLabel("Title").fill("Thrifty");
  await page.getByLabel("Instructions").fill("Mind the fuel.");
  await page.getByLabel("Starter code").fill(lessonSolution("lander", 5));
  await page.getByLabel("Language").last().selectOption("javascript");
  await page.getByLabel("Ground").selectOption("level-3");
  await page.getByLabel("Landings", { exact: true }).fill("10");
  await assertAccessible(page);
  await press(page, "Try it first");
  await page.getByText("Goal: land in 10 of 10 rounds").waitFor();
  assert.match(await page.textContent(".task"), /Thrifty \(hidden\)/);
  assert.match(
    await runCode(page, lessonSolution("lander", 4)),
    /It landed 0 of 10, and needs 10.*The fuel ran out/,
  );
  assert.match(await runCode(page, lessonSolution("lander", 6)), /Passed/);
  await page.getByRole("link", { name: "My class" }).click();
  await page.getByLabel("Who sees Thrifty").selectOption("today");
  await page.getByText("It is changed").waitFor();
}, OPTIONS);

browserTest(
  "thirty pupils fit one screen, and those in need and a shared error stand out",
  async (page) => {
    const room = await TestRoom.open(server, 30);
    const tasks = [];
    for (let lesson = 1; lesson <= 6; lesson++) tasks.push(await setTask(room, { lesson }));
    await enterBy(page, room.hostUrl);
    await page.getByRole("link", { name: "See the class" }).click();
    for (const [i, member] of room.members.slice(0, 4).entries()) {
      const lab = await PupilsLab.open(member);
      for (let run = 0; run < (i === 0 ? 3 : 1); run++) {
        await lab.run(room, tasks[0], {
          error: i < 3 ? "Put `:` there." : "Another.",
        });
      }
    }
    await page.getByText("Another.").waitFor({ timeout: 5000 });
    assert.match(
      await page.textContent("[data-shared-error]"),
      /^3 pupils have this error: Put : there/,
    );
    assert.deepEqual(await page.locator("[data-need] .need").allTextContents(), ["Stuck"]);
    const { y, height } = await page.locator("tbody tr").nth(29).boundingBox();
    assert.ok(y + height <= 768, `The last row ends at ${y + height}.`);
    await assertAccessible(page);
  },
  OPTIONS,
);

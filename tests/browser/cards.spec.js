// A class that signs in with cards, on computers that are wiped or shared.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { press, reachPhase } from "../../tools/rig/driver.ts";
import { Easel } from "../../tools/rig/easel.ts";
import { codeBox, openLab, runCode, write } from "../../tools/rig/lab.ts";
import { lessonSolution, TestRoom } from "../../tools/rig/room.ts";
import { assertAccessible } from "../support/accessible.js";
import { arriveAt, become, browserTest, inNewBrowser, server } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";

const SLOW_FRAMES = { hertz: 10 };
const SOLUTION = lessonSolution("lander", 1);
const NAMES = ["Ada King", "Bo Lind", "Cy Okoro"];
const LIST = "Year 8\nFirst name\tSurname\tID\nAda\tKing\t007\nBo\tLind\t008\nCy\tOkoro\t009\n";

const isSaved = (page) => page.getByText("Saved on the server").first().waitFor();
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

async function signIn(page, code, name) {
  await page.getByLabel("Card, link code or recovery key").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await arriveAt(page.getByText(`This is the card of ${name}`));
  await press(page, "Sign in");
  await page.waitForURL(/\/r\//);
}

async function handOn(page) {
  await press(page, "Not you?");
  await arriveAt(page.getByRole("heading", { name: "Sign in" }));
}

async function newCards() {
  const room = await TestRoom.open(server);
  const members = NAMES.map((name) => ({ name }));
  return (await room.host.send(`${room.path}/register`, { members })).json.cards;
}

browserTest("a workbook takes the place of a pasted list", async (page, context) => {
  const room = await TestRoom.open(server);
  await become(context, room.host);
  await page.goto(`/r/${room.code}/cards`);
  await page.getByLabel("Paste the list").fill(LIST);
  await page.getByText("1. Ada King 007").waitFor();
  await page.getByLabel("Open a file").setInputFiles({
    name: "class.xlsx",
    mimeType: "application/octet-stream",
    buffer: await readFile(fixture("class.xlsx")),
  });
  await page.getByText("3. Ola Łuk 0300").waitFor();
}, SLOW_FRAMES);

browserTest(
  "a class has two lessons, with every browser wiped between them",
  async (page, context) => {
    const room = await TestRoom.open(server);
    await become(context, room.host);
    await page.goto(`/r/${room.code}/cards`);
    await page.getByLabel("Paste the list").fill(LIST);
    await page.getByText("1. Ada King 007").waitFor();
    await press(page, "Make 3 cards");
    await arriveAt(page.locator("[data-card-code]").first());
    await assertAccessible(page);
    await room.change({ locked: true });

    for (const name of NAMES) {
      const code = await page.locator("[data-card]", { hasText: name }).locator("[data-card-code]")
        .textContent();
      const lesson = (work) =>
        inNewBrowser(async (pupil) => {
          await pupil.goto("/link");
          await signIn(pupil, code, name);
          await openLab(pupil, "lander");
          await pupil.getByText(`You are ${name}.`).waitFor();
          await work(pupil);
        }, SLOW_FRAMES);
      await lesson(async (pupil) => {
        assert.match(
          await runCode(pupil, `// By ${name}\n${SOLUTION}`),
          /Passed/,
        );
        await pupil.getByText("Only in this browser so far").first().waitFor();
        await isSaved(pupil);
      });
      await lesson(async (pupil) => {
        assert.match(await codeBox(pupil).textContent(), new RegExp(`By ${name}`));
        await pupil.getByRole("option", { name: /Lesson 1.*✓/ }).waitFor({ state: "attached" });
      });
    }
  },
  SLOW_FRAMES,
);

browserTest(
  "three pupils share one browser, and none sees or loses another's work",
  async (page) => {
    const cards = await newCards();
    await page.goto("/link");
    for (const { code, name } of cards) {
      await signIn(page, code, name);
      await openLab(page, "lander");
      assert.doesNotMatch(await codeBox(page).textContent(), /By /);
      await write(page, `// By ${name}`);
      await handOn(page);
      assert.doesNotMatch(await stored(page), /By /);
    }
    for (const { code, name } of cards) {
      await signIn(page, code, name);
      await openLab(page, "lander");
      assert.equal(await codeBox(page).textContent(), `// By ${name}`);
      await handOn(page);
    }
  },
  SLOW_FRAMES,
);

browserTest("a draft follows its maker to a wiped computer", async (page) => {
  const [{ url }] = await newCards();
  const openEditor = async (page) => {
    await page.goto(url.replace(/^https?:\/\/[^/]+/, ""));
    await press(page, "Sign in");
    await page.waitForURL(/\/r\//);
    await page.goto("/make/fire");
    await reachPhase(page, "editing");
    await press(page, "Settings");
    return page.getByLabel("The level’s name");
  };
  await (await openEditor(page)).fill("Ada’s moat");
  await handOn(page);
  await inNewBrowser(async (other) => {
    assert.equal(await (await openEditor(other)).inputValue(), "Ada’s moat");
  }, SLOW_FRAMES);
}, SLOW_FRAMES);

browserTest("joining under another name asks, and the first keeps their seat", async (page) => {
  const room = await TestRoom.open(server);
  const join = async (name) => {
    await page.goto("/rooms");
    await page.locator("[name=code]").fill(room.code);
    await page.locator("[name=name]").first().fill(name);
    await page.keyboard.press("Enter");
  };
  await join("Ada");
  await page.waitForURL(/\/r\//);
  await join("Bo");
  await press(page, "Join as someone else");
  await page.waitForURL(/\/r\//);
  assert.deepEqual((await room.view()).roster.map(({ name }) => name).sort(), ["Ada", "Bo"]);
  await handOn(page);
  await press(page, "I am Ada");
  await page.waitForURL((url) => url.pathname !== "/link");
  assert.equal((await (await page.request.get("/api/me")).json()).rooms[0].name, "Ada");
}, SLOW_FRAMES);

browserTest(
  "work that format 3's release left in a browser goes whole to whoever owns it",
  async (page) => {
    const [other, owner] = await newCards();
    await page.goto("/link");
    const left = JSON.parse(await Deno.readTextFile(fixture("storage-v3.json")));
    await page.evaluate((left) => Object.assign(localStorage, left) && 0, left);
    await signIn(page, other.code, other.name);
    await openLab(page, "lander");
    await press(page, "No, leave it for its owner");
    await openLab(page, "lander");
    assert.equal(await page.locator("[data-strays]").count(), 0);
    assert.doesNotMatch(await codeBox(page).textContent(), /Second try/);
    await handOn(page);

    await signIn(page, owner.code, owner.name);
    await openLab(page, "lander");
    await press(page, "Yes, it is mine");
    await codeBox(page).getByText("Second try").waitFor();
    await page.getByRole("option", { name: /Lesson 2.*✓/ }).waitFor({ state: "attached" });
    await page.getByRole("option", { name: "Classic, seed 7" }).waitFor({ state: "attached" });
    const easel = await new Easel(page, "lander").open();
    await easel.press("Share");
    await page.getByText("Your run proves it").waitFor();
    assert.equal((await easel.saved()).name, "Old moon");
    await easel.press("Undo");
    assert.equal((await easel.saved()).name, "First Light");
    assert.match(await stored(page), /First try/);
    await handOn(page);
    assert.doesNotMatch(await stored(page), /try|moon|First Light/);
  },
  SLOW_FRAMES,
);

// What is typed, pasted or dropped in the lab is what is meant.

import assert from "node:assert/strict";
import { press, reachPhase } from "../../tools/rig/driver.ts";
import { codeBox, codeIn, openLab, runCode, verdictOf, write } from "../../tools/rig/lab.ts";
import { lessonSolution } from "../../tools/rig/room.ts";
import { browserTest } from "../support/browser.js";

const SLOW_FRAMES = { hertz: 10 };

async function typeUntilSuggested(page, text) {
  await page.keyboard.type(text);
  await page.getByRole("listbox").waitFor();
  // The list ignores a key that comes within 75 ms, which may have been meant for the code.
  await page.waitForTimeout(150);
}

function drop(page, name, text) {
  return codeBox(page).evaluate((box, file) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file.text], file.name));
    box.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }),
    );
  }, { name, text });
}

browserTest(
  "Enter makes a new line, Tab suggests or indents, and Escape lets it leave",
  async (page) => {
    await openLab(page, "lander?language=python");
    await write(page, "from slow_burn import UP\ndef pilot(state):");
    await page.keyboard.press("Enter");
    await typeUntilSuggested(page, "if state.physics.max_l");
    await page.keyboard.press("Tab");
    await page.keyboard.type(":\n");
    await typeUntilSuggested(page, "return UP");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    assert.match(await codeIn(page), /UP\n {8}$/);
    await page.keyboard.press("Shift+Tab");
    await typeUntilSuggested(page, "return fuel_l");
    await page.keyboard.press("Tab");
    assert.deepEqual(
      (await codeIn(page)).split("\n"),
      [
        "from slow_burn import UP, fuel_left",
        "def pilot(state):",
        "    if state.physics.max_landing_speed:",
        "        return UP",
        "    return fuel_left",
      ],
    );
    await page.getByText("press Esc and then Tab").waitFor();
    await typeUntilSuggested(page, " + U");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(".code-box:focus-within").count(), 0);
  },
  SLOW_FRAMES,
);

browserTest("Ctrl+S saves the code, and AltGr types its character on Windows", async (page) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "Win32" }));
  await openLab(page, "lander");
  await write(page, "// saved");
  const isTaken = (init) =>
    codeBox(page).evaluate(
      (box, init) =>
        !box.dispatchEvent(
          new KeyboardEvent("keydown", {
            ...init,
            bubbles: true,
            composed: true,
            cancelable: true,
          }),
        ),
      init,
    );
  for (const key of "\\[]{}|@sś") {
    assert.equal(await isTaken({ key, ctrlKey: true, altKey: true }), false, key);
  }
  assert.equal(await isTaken({ key: "s", ctrlKey: true }), true);
  await page.getByText("Your code is saved").waitFor();
  await page.getByText("Saved on the server").waitFor();
}, SLOW_FRAMES);

browserTest("a dropped file opens in its own language's lab, and no code is lost", async (page) => {
  await openLab(page, "lander");
  await write(page, "// mine");
  await drop(page, "a.js", lessonSolution("lander", 2));
  await page.getByText("The code is replaced").waitFor();
  assert.equal(await codeIn(page), lessonSolution("lander", 2));
  await drop(page, "a.py.txt", lessonSolution("lander", 1, "python"));
  await page.waitForURL(/language=python/);
  await reachPhase(page, "editing");
  assert.match(await runCode(page), /Passed/);
  await page.getByLabel("Language").selectOption("javascript");
  await page.waitForURL(/language=javascript/);
  await press(page, "Versions");
  await page.getByRole("button", { name: /^Before opening a file/ }).click();
  assert.equal(await codeIn(page), "// mine");
}, SLOW_FRAMES);

browserTest("code from a document is marked, and one press mends it", async (page) => {
  await openLab(page, "lander?language=python");
  await write(
    page,
    "```python\nfrom slow_burn import UP\n# It’s “fine” here\ngame = “lander”\ndef pilot(state):\v\u00a0\u00a0return\u200b UP if state.ship.vy ≥ –9 else 0\n```",
  );
  await page.getByText("10 such places are marked").waitFor();
  assert.ok(await page.locator(".cm-lintRange-error").count() >= 5);
  await runCode(page);
  assert.match(await runCode(page, "", "Mend them all, and run"), /Passed/);
  assert.match(await codeIn(page), /It’s “fine” here\ngame = "lander"/);
}, SLOW_FRAMES);

browserTest(
  "Python in the JavaScript lab is offered the switch, which is remembered",
  async (page, context) => {
    const asked = [];
    context.on(
      "request",
      (request) => /python/i.test(new URL(request.url()).pathname) && asked.push(request.url()),
    );
    await openLab(page, "lander");
    assert.match(await runCode(page, "def pilot(state):\n    return 1"), /looks like Python/);
    assert.deepEqual(asked, []);
    await press(page, "Switch to Python");
    await page.getByRole("progressbar").waitFor();
    await page.keyboard.press("Control+Enter");
    assert.match(await verdictOf(page), /Passed/);
    await page.waitForTimeout(600);
    await runCode(page);
    assert.equal(
      asked.filter((url) => url.endsWith(".wasm")).length,
      1,
    );
    await page.goto("/lab/fire?mode=level-2");
    await page.waitForURL(/language=python/);
    assert.equal(await page.getByLabel("What Run plays").inputValue(), "level-2");
  },
  SLOW_FRAMES,
);

browserTest(
  "lines that are pasted at an indent keep their shape, however they were copied",
  async (page) => {
    await openLab(page, "lander?language=python");
    const block = "if state.tick:\n        return 1\n    return 0";
    for (const copied of [`    ${block}`, block, block.replaceAll("\n    ", "\r\n")]) {
      await write(page, "def pilot(state):\n    ");
      await codeBox(page).evaluate((box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        box.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
        );
      }, copied);
      assert.equal(await codeIn(page), `def pilot(state):\n    ${block}`);
    }
  },
  SLOW_FRAMES,
);

browserTest(
  "one press imports every name that is lacking, and the code that passes is kept",
  async (page) => {
    await openLab(page, "fire?language=python");
    await page.getByLabel("What Run plays").selectOption("lesson-3");
    await runCode(page, lessonSolution("fire", 3, "python").replace(/^from .*/, ""));
    assert.match(await runCode(page, "", "Import them, and run"), /Passed/);
    await press(page, "Versions");
    await page.getByRole("button", { name: /^Passed “Find the fire”/ }).waitFor();
  },
  SLOW_FRAMES,
);

import assert from "node:assert/strict";
import { reachPhase } from "../../tools/rig/driver.ts";

export const codeBox = (page) => page.getByRole("textbox", { name: "Code" });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function openLab(page, path) {
  await page.goto(`/lab/${path}`);
  await reachPhase(page, "editing");
}

export async function write(page, source) {
  await codeBox(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Answers with what the lab says of the run. */
export async function runCode(page, source, button = "Run") {
  if (source) await write(page, source);
  await press(page, button);
  await page.waitForSelector("[data-phase=editing] :is([data-verdict], [data-fault])", {
    timeout: 30_000,
  });
  return await page.textContent(".verdict");
}

/** Answers with all that a pilot logs on its first tick. */
export async function logsOf(page, source) {
  assert.doesNotMatch(await runCode(page, source), /threw|cannot be loaded/);
  await page.getByLabel("Position").press("Home");
  return await page.locator("[data-log]").allTextContents();
}

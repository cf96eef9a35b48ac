// Uses the lab as a pupil would.

import type { Locator, Page } from "playwright-core";
import { press, reachPhase } from "./driver.ts";

export const codeBox = (page: Page): Locator => page.getByRole("textbox", { name: "Code" });

export async function openLab(page: Page, path: string): Promise<void> {
  await page.goto(`/lab/${path}`);
  await reachPhase(page, "editing");
}

export async function write(page: Page, source: string): Promise<void> {
  await codeBox(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Returns what the lab says of the run. */
export async function runCode(page: Page, source?: string, button = "Run"): Promise<string> {
  if (source) await write(page, source);
  await press(page, button);
  return await verdictOf(page);
}

export async function verdictOf(page: Page): Promise<string> {
  await page.waitForSelector("[data-phase=editing] :is([data-verdict], [data-fault])", {
    timeout: 60_000,
  });
  return await page.textContent(".verdict") ?? "";
}

export async function codeIn(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

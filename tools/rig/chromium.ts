// Finds Chromium or Chrome, and installs one where there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The headless shell comes first, because it runs the tests a third faster. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
  "/opt/google/chrome/chrome",
];

export function onPath(...names: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium(): string | undefined {
  const chosen = Deno.env.get("CHROME_PATH");
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH ${chosen} does not exist.`);
  return chosen ||
    (onPath(...NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync));
}

async function run(command: string, ...args: string[]): Promise<void> {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await new Deno.Command(command, { args, env }).spawn().status;
}

export async function ensureChromium(): Promise<string> {
  if (!findChromium() && Deno.uid() === 0 && onPath("apt-get")) {
    console.log("No Chromium or Chrome found. Installing Debian's.");
    await run("apt-get", "update", "-qq");
    await run("apt-get", "install", "-y", "-qq", "--no-install-recommends", NAMES[0]);
  }
  if (!findChromium()) {
    console.log("No Chromium or Chrome found. Installing Playwright's.");
    await run(Deno.execPath(), "run", "-A", "playwright-core", "install", "chromium");
  }
  const path = findChromium();
  if (path) return path;
  throw new Error("Could not install a browser. Install Chromium or Chrome, or set CHROME_PATH.");
}

export async function launchChromium(...args: string[]): Promise<Browser> {
  return await chromium.launch({
    executablePath: await ensureChromium(),
    args: ["--disable-quic", ...args],
  });
}

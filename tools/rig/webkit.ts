// WebKitGTK, the nearest engine to Safari's that runs on Linux. It needs a display.

// @ts-types="npm:@types/selenium-webdriver@^4"
import { Builder, Key, type WebDriver } from "selenium-webdriver";
import { setTimeout as sleep } from "node:timers/promises";
import type { AnyPage } from "./screen-players.ts";

const KEYS: Record<string, string> = {
  ArrowUp: Key.ARROW_UP,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  Enter: Key.RETURN,
};

export interface WebKit extends AnyPage, AsyncDisposable {
  driver: WebDriver;
  /** Sets the size of the page, not of the window around it. */
  resize(width: number, height: number): Promise<void>;
  screenshot(path: string): Promise<void>;
}

export async function launchWebKit(): Promise<WebKit> {
  const display = new Deno.Command("Xvfb", {
    args: ["-displayfd", "1", "-screen", "0", "1920x1200x24"],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const number = parseInt(
    new TextDecoder().decode((await display.stdout.getReader().read()).value),
  );
  const probe = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = probe.addr;
  probe.close();
  const service = new Deno.Command("WebKitWebDriver", {
    args: [`--port=${port}`],
    env: { DISPLAY: `:${number}` },
    stderr: "null",
  }).spawn();
  const url = `http://127.0.0.1:${port}`;
  while (!await fetch(`${url}/status`).then((answer) => answer.text(), () => "")) await sleep(50);

  const driver = await new Builder().usingServer(url)
    .withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().setTimeouts({ implicit: 15_000 });
  const evaluate: AnyPage["evaluate"] = (read) => driver.executeScript(`return (${read})()`);
  return {
    driver,
    evaluate,
    keyboard: {
      down: (key) => driver.actions().keyDown(KEYS[key]).perform(),
      up: (key) => driver.actions().keyUp(KEYS[key]).perform(),
    },
    async resize(width, height) {
      const bars = await evaluate(() => outerHeight - innerHeight);
      await driver.manage().window().setRect({ width, height: height + bars });
    },
    async screenshot(path) {
      await Deno.writeFile(path, Uint8Array.fromBase64(await driver.takeScreenshot()));
    },
    async [Symbol.asyncDispose]() {
      await driver.quit();
      service.kill();
      display.kill();
    },
  };
}

// Plays a page with real key presses, on a frame clock that moves only when it is told to.

import type { Locator, Page } from "playwright-core";
import { DIRECTIONS, TICKS_PER_SECOND } from "../../game/game.ts";
import type { Inputs } from "../../game/replay.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Stepped {
  /** Moves the clock on, drawing each frame that falls due. */
  runFrames(ms: number): Promise<void>;
}

/** Call it before the page loads. */
export async function stopFrames(page: Page, hertz = 60): Promise<void> {
  await page.addInitScript((frameMs) => {
    let [now, frames, lastId] = [0, 0, 0];
    const waiting = new Map<number, FrameRequestCallback>();
    performance.now = () => now;
    globalThis.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      return lastId;
    };
    // The real one would take our id for one of Playwright's, whose click would then never end.
    globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
    (globalThis as unknown as Stepped).runFrames = async (ms) => {
      const end = now + ms;
      while ((frames + 1) * frameMs <= end) {
        now = ++frames * frameMs;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        // Preact draws in a microtask.
        await Promise.resolve();
      }
      now = end;
    };
  }, 1000 / hertz);
}

export function runFrames(page: Page, ms: number): Promise<void> {
  return page.evaluate((ms) => (globalThis as unknown as Stepped).runFrames(ms), ms);
}

export async function reachPhase(page: Page, phase: string): Promise<void> {
  await page.waitForSelector(`[data-game][data-phase=${phase}]`, { timeout: 10_000 });
}

/** Presses `inputs` in a round that has just started, up to a tick. The keys then held stay held. */
export async function pressInputs(page: Page, inputs: Inputs, untilTick: number): Promise<void> {
  let [now, held] = [0, 0];
  for (const [tick, buttons] of inputs.filter(([tick]) => tick < untilTick)) {
    await runFrames(page, (tick + 0.5 - now) * TICK_MS);
    for (const [i, button] of DIRECTIONS.entries()) {
      if ((buttons ^ held) & button) {
        await page.keyboard[buttons & button ? "down" : "up"](ARROWS[i]);
      }
    }
    [now, held] = [tick + 0.5, buttons];
  }
  await runFrames(page, (untilTick + 0.5 - now) * TICK_MS);
}

/**
 * Plays `inputs` to a tick from within the page, and lets go. A real key waits for a real frame, so
 * this is many times quicker where only the result matters.
 */
export function sendInputs(page: Page, inputs: Inputs, untilTick: number): Promise<void> {
  const presses: Inputs = [...inputs.filter(([tick]) => tick < untilTick), [untilTick, 0]];
  return page.evaluate(async ([presses, codes, buttons, tickMs]) => {
    let [now, held] = [0, 0];
    for (const [tick, wanted] of presses) {
      await (globalThis as unknown as Stepped).runFrames((tick + 0.5 - now) * tickMs);
      codes.forEach((code, i) => {
        const type = wanted & buttons[i] ? "keydown" : "keyup";
        if ((wanted ^ held) & buttons[i]) dispatchEvent(new KeyboardEvent(type, { code }));
      });
      [now, held] = [tick + 0.5, wanted];
    }
  }, [presses, ARROWS, DIRECTIONS, TICK_MS] as const);
}

/** Lets go of the keys, and runs on to the result screen. */
export async function runToResult(page: Page): Promise<void> {
  for (const key of ARROWS) await page.keyboard.up(key);
  while (await page.getAttribute("[data-game]", "data-phase") === "playing") {
    await runFrames(page, 700);
  }
}

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

/** Opens a host's or an admin's link, and presses its button. */
export async function enterBy(page: Page, link: string): Promise<void> {
  await page.goto(link);
  const left = page.waitForURL(({ pathname }) => !/\/(host|enter)$/.test(pathname));
  await page.locator("form[data-secret] button").click();
  await left;
}

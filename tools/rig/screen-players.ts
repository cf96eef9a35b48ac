// Players that see only the page, in real time. They work with Playwright and Puppeteer alike.

import { setTimeout as sleep } from "node:timers/promises";
import { ARROWS } from "./driver.ts";

export interface AnyPage {
  evaluate<Result>(read: () => Result): Promise<Result>;
  keyboard: { down(key: string): Promise<void>; up(key: string): Promise<void> };
}

/** Holds the keys that `choose` names, until the round is over. */
async function holdKeys(page: AnyPage, choose: () => Promise<string[]>): Promise<void> {
  const isOver = () => page.evaluate(() => !!document.querySelector("[data-phase=over]"));
  let held: string[] = [];
  for (let over = false; !over;) {
    over = await isOver();
    const keys = over ? [] : await choose();
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  }
}

/** Fire: walks in a rough circle. */
export function walkAbout(page: AnyPage): Promise<void> {
  let turns = 0;
  return holdKeys(page, () => sleep(300 + Math.random() * 300, [ARROWS[turns++ % 4]]));
}

/** Lander's first level: does what the coach's caption says, and nothing else. */
export function flyByEye(page: AnyPage): Promise<void> {
  return holdKeys(page, async () => {
    await sleep(40);
    const advice = await page.evaluate(() =>
      document.querySelector(".captions")?.textContent ?? ""
    );
    return ARROWS.filter((key) =>
      new RegExp(`(Hold|Tap) ${key.slice("Arrow".length)}`, "i").test(advice)
    );
  });
}

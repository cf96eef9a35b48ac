// Players that see only the page. They work in any engine.

import { setTimeout as sleep } from "node:timers/promises";
import { ARROWS } from "./driver.ts";

export interface AnyPage {
  evaluate<Result>(read: () => Result | Promise<Result>): Promise<Result>;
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

/** Walks a firefighter in a rough circle. */
export function walkAbout(page: AnyPage): Promise<void> {
  let turns = 0;
  return holdKeys(page, () => sleep(300 + Math.random() * 300, [ARROWS[turns++ % 4]]));
}

/** Does what the coach says in Lander's first level, and nothing else. `wait` lets time pass. */
export function followCoach(
  page: AnyPage,
  wait: (ms: number) => Promise<void> = sleep,
): Promise<void> {
  return holdKeys(page, async () => {
    await wait(40);
    const advice = await page.evaluate(() =>
      document.querySelector(".captions")?.textContent ?? ""
    );
    return ARROWS.filter((key) =>
      new RegExp(`(Thrust|Nudge) ${key.slice("Arrow".length)}`, "i").test(advice)
    );
  });
}

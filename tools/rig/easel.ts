// Works the editor's own controls, as its user would.

import type { Page } from "playwright-core";
import { BENCHES } from "../../client/editor/benches.ts";
import type { Place } from "../../client/editor/workbench.ts";
import type { Design } from "../../game/modes.ts";
import { draftRound } from "../../game/proof.ts";
import type { GameId } from "../../game/registry.ts";
import { type Skill, SKILLS } from "../../game/skill.ts";
import { press, reachPhase, runToResult, sendInputs } from "./driver.ts";
import { scoringRun } from "./visitor.ts";

/** Places are in the level's own units: cells, or metres. */
export class Easel {
  constructor(readonly page: Page, readonly game: GameId) {}

  async open(query = "", origin = ""): Promise<this> {
    await this.page.goto(`${origin}/make/${this.game}${query}`);
    await reachPhase(this.page, "editing");
    return this;
  }

  press(name: string): Promise<void> {
    return press(this.page, name);
  }

  take(tool: string): Promise<void> {
    return this.page.click(`[data-tool=${tool}]`);
  }

  /** Moves a slider or types in a field, by its label. */
  set(label: string, value: string | number): Promise<void> {
    return this.page.getByLabel(label).first().fill(String(value));
  }

  scrubTo(second: number): Promise<void> {
    return this.page.fill("#timeline", String(second));
  }

  async onScreen(place: Place): Promise<Place> {
    const { size: [width, height], toSheet } = BENCHES[this.game];
    const box = (await this.page.locator(".sheet").boundingBox())!;
    const [x, y] = toSheet(place);
    return [box.x + x / width * box.width, box.y + y / height * box.height];
  }

  /** With one place, it is a click. */
  async drag(first: Place, ...others: Place[]): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...await this.onScreen(first));
    await mouse.down();
    for (const place of others) await mouse.move(...await this.onScreen(place), { steps: 2 });
    await mouse.up();
  }

  /** The open draft, as the browser has saved it. */
  saved(): Promise<Design> {
    return this.page.evaluate((game) => {
      const key = `slow-burn:drafts:${game}:${location.hash.slice("#draft-".length)}`;
      return JSON.parse(localStorage.getItem(key) ?? "{}").level;
    }, this.game);
  }

  /** Plays the draft to its end with real keys, as a bot would. The page's frames must be stopped. */
  async prove(skill: Skill = SKILLS.best): Promise<void> {
    const { inputs, ticks } = scoringRun(this.game, draftRound(await this.saved()), skill);
    await this.page.keyboard.press("t");
    await reachPhase(this.page, "playing");
    await sendInputs(this.page, inputs, ticks);
    await runToResult(this.page);
  }

  /** Goes on from a result that proves the level, and answers with the shared level's id. */
  async share(): Promise<string> {
    await this.press("Share the level…");
    await this.press("Share it, and get the link");
    await this.page.waitForURL(/\/l\/\w+$/);
    return this.page.url().split("/").at(-1)!;
  }
}

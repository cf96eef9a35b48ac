// Works the editor's own controls, as its user would.

import type { Page } from "playwright-core";
import { BENCHES } from "../../client/editor/benches.ts";
import type { Place } from "../../client/editor/workbench.ts";
import type { Design } from "../../game/modes.ts";
import { draftRound } from "../../game/proof.ts";
import type { GameId } from "../../game/registry.ts";
import { SKILLS } from "../../game/skill.ts";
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
      const end = `:${game}:draft:${location.hash.slice("#draft-".length)}`;
      const key = Object.keys(localStorage).find((key) => key.endsWith(end)) ?? "";
      return JSON.parse(localStorage.getItem(key) ?? "{}").value?.level;
    }, this.game);
  }

  /** Plays the draft to its end as the best bot would. The page's frames must be stopped. */
  async prove(): Promise<void> {
    const { inputs, ticks } = scoringRun(this.game, draftRound(await this.saved()), SKILLS.best);
    await this.page.keyboard.press("t");
    await reachPhase(this.page, "playing");
    await sendInputs(this.page, inputs, ticks);
    await runToResult(this.page);
  }
}

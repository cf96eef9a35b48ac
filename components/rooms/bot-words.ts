import { spell } from "../../game/dials.ts";
import { pages } from "../../protocol/paths.ts";
import type { HeatPlan } from "../../protocol/rooms.ts";
import { courseOfHeat } from "./course.ts";

/** The path of the lab, set to a heat's game, mode and settings. */
export function labFor(heat: HeatPlan, seed?: number): string {
  const { game, mode, settings } = heat;
  const spelt = settings &&
    courseOfHeat(heat).game.dials.map((dial) => [dial.id, spell(dial, settings[dial.id])]);
  return pages.lab(game, { mode, seed, ...spelt && Object.fromEntries(spelt) });
}

export function botsExplained(heat: HeatPlan): string {
  const [{ label, better }] = courseOfHeat(heat).rankings;
  return "Every bot plays the same grounds. The one that finishes most of them comes first, and " +
    `then the median round decides: the ${better === "less" ? "lower" : "higher"} its ` +
    `${label.toLowerCase()}, the better. Equal bots share a place.`;
}
